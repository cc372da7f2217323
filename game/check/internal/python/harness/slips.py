"""Finds the lines that ran, and did not do what they seem to. Each is a fault wherever it is."""

import ast
from typing import Any, Dict, Iterable, Iterator, List

from .flow import Flow, is_store
from .syntax import inside, is_stub
from .tape import END, NEVER, Event, first, last, times

Clue = Dict[str, Any]  # the Go side's Slip
Clues = Iterator[Clue]


def clue(kind: str, node: Any, *values: object, line: int = 0) -> Clue:
    return {"ID": kind, "Line": line or node.lineno, "Function": node.owner,
            "Values": [str(value) for value in values]}


def shown(value: object) -> str:
    """Return a value as a program would write it, or else its kind."""
    if value is None or isinstance(value, (int, float, str)):
        return repr(value).replace("'", '"')[:40]
    return "a " + kind_of(value)


def kind_of(value: object) -> str:
    if hasattr(type(value), "screens"):
        return "turtle"
    if isinstance(value, (int, float)):
        return "number"
    return "function" if callable(value) else {"str": "string"}.get(
        type(value).__name__, type(value).__name__)


class Slips(Flow):
    def slips(self, start: int, end: int = END) -> Clues:
        """Yield the slips in all that ran between two times."""
        return self.slips_in(last([node], end, start) for node in self.nodes)

    def slips_in(self, turns: Iterable[Event]) -> Clues:
        for event in sorted(filter(None, turns), key=lambda event: event.line):
            node = event.node
            if isinstance(node, ast.Expr):
                yield from self._does_nothing(event, node.value)
            elif isinstance(node, ast.Assign):
                yield from self._assignment(node, node.targets[0], node.value)
            elif isinstance(node, ast.Compare):
                yield from self._never_equal(event)
            elif isinstance(node, (ast.Return, ast.Break)) and isinstance(node.up, ast.For):
                if node in node.up.body and not inside(node.up, ast.Continue):
                    yield clue("leaves-loop", node, node.up.lineno)
            elif isinstance(node, ast.Call) and event.value is None and self.callee(event):
                if not isinstance(node.up, (ast.Expr, ast.Lambda, ast.Return, ast.If, ast.BoolOp)) and any(
                        left.value for left in inside(self.callee(event), ast.Return)):
                    yield self.gives_none(event)
            elif isinstance(node, ast.While):
                yield from self._not_reset(event)
            elif isinstance(node, (ast.Name, ast.Attribute)) and not is_store(node):
                yield from self._lost_store(event)
            elif isinstance(node, ast.Subscript) and is_store(node):
                yield from self._elements(event)
            elif isinstance(node, ast.BoolOp) and isinstance(node.op, ast.Or):
                test, rest = node.values[-2:]
                if isinstance(test, ast.Compare) and isinstance(rest, ast.Constant) and rest.value:
                    yield clue("or-constant", node, self.text(test), self.text(rest))

    def gives_none(self, call: Event) -> Clue:
        function, left = self.callee(call), self.way_out(call).node
        ends = is_stub(left) or isinstance(left, ast.Return) or isinstance(left.up, ast.ExceptHandler)
        return clue("gives-none", function, function.name,
                    line=left.lineno if ends else function.end_lineno)

    def stubs(self, start: int, end: int) -> Clues:
        for node in self.of(ast.Pass, ast.Expr):
            if is_stub(node) and times(node, start, end):
                yield clue("unwritten", node)

    def _does_nothing(self, event: Event, value: Any) -> Clues:
        got = first([value], event.at)
        if isinstance(value, ast.Compare):
            yield clue("compares-only", value)
        elif isinstance(value, (ast.Name, ast.Attribute)) and callable(got.value):
            yield clue("not-called", value, self.name(value))
        elif isinstance(value, (ast.BinOp, ast.Name, ast.Attribute)):
            yield clue("no-effect", value)
        elif isinstance(value, ast.Call) and self.name(value.func).startswith("on") and value.args:
            handler = first(value.args[:1], event.at)
            if handler.value is None and self.name(
                    getattr(value.args[0], "func", None)) in self.functions:
                yield clue("handler-called", value, self.name(getattr(value.args[0], "func")))

    def _assignment(self, node: Any, target: Any, value: Any) -> Clues:
        if isinstance(value, ast.UnaryOp) and isinstance(value.op, ast.UAdd):
            yield clue("sign-for-sum", node, self.text(target), self.text(value.operand))
        elif isinstance(target, ast.Attribute) and target.attr in ("color", "fillcolor"):
            if kind_of(last([target.value]).value) == "turtle":
                yield clue("color-assigned", node, target.attr)
        elif isinstance(target, ast.Attribute) and not self.uses((".", target.attr)):
            for other in self.spelt_like(target.attr, [
                    name for scope, name in list(self.loads) if scope == "." and self.uses((scope, name))
                    and name not in self.called]):
                yield clue("other-spelling", node, target.attr, other, self.loads[".", other][0].lineno)

    @staticmethod
    def spelt_like(name: str, others: Iterable[str]) -> List[str]:
        import difflib  # which is slow to import

        spelt = {other.lower(): other for other in others}
        return [spelt[near] for near in difflib.get_close_matches(name.lower(), spelt, 1, 0.8)]

    def _never_equal(self, test: Event) -> Clues:
        """Find a test whose two sides were always of kinds that are never equal."""
        node = test.node
        if not isinstance(node.ops[0], (ast.Eq, ast.NotEq)):
            return
        left, right = sorted((test.part(side) for side in (node.left, node.comparators[0])),
                             key=lambda side: isinstance(side.node, ast.Constant))
        kinds = kind_of(left.value), kind_of(right.value)
        if kinds[0] == kinds[1] or "NoneType" in kinds or not all(map(is_plain, kinds[1:])) or len(
                set(node.results)) > 1 or isinstance(node.up, ast.BoolOp) and any(
                    self.text(getattr(other, "left", node)) == self.text(node.left) and len(
                        {*other.results, *node.results}) > 1 for other in node.up.values):
            return
        typed = self.typed(left)
        if typed and kinds == ("string", "number"):
            yield clue("keeps-text", typed.node, shown(left.value), node.lineno)
        else:
            yield clue("never-equal", node, *(shown(side.value) for side in (left, right)), *kinds)

    def typed(self, event: Event) -> Event:
        """Return the question whose answer a value was made from, if there is one."""
        made = self.origin(event)
        while isinstance(made.node, ast.Call) and not self.name(made.node.func).endswith("input"):
            made = self.origin(made.part(made.node.func.value if isinstance(
                made.node.func, ast.Attribute) else [*made.node.args, made.node.func][0]))
        return made if isinstance(made.node, ast.Call) else NEVER

    def _not_reset(self, began: Event) -> Clues:
        """Find a while that does not go round at all, since a loop has used up its counter."""
        loop = began.node
        for name in [] if times(loop.body[0], began.at) else inside(loop.test, ast.Name):
            stores = self.stores[self.key(name)]
            step = last(stores, began.at)
            if step and self.builds_on(step.node) and isinstance(step.node.up.up, ast.While):
                start = last([node for node in stores if not self.builds_on(node)], began.at)
                yield clue("not-reset", start.node if step.node.up.up is loop else loop, name.id,
                           loop.lineno)

    def _lost_store(self, load: Event) -> Clues:
        """Find a store to a function's own name, which was meant for a global or an attribute."""
        scope, name = self.key(load.node)
        stores = [node for (owner, other), nodes in self.stores.items() for node in nodes
                  if other == name and owner not in ("", ".") and isinstance(node.up, ast.Assign)
                  and (not scope or scope == "." and not self.uses((owner, name)))]
        source = last(self.stores[scope, name], load.at) if stores else NEVER
        lost = last(stores, load.at, source.at)
        if lost and lost.value is not load.value and not isinstance(source.node.up, ast.For):
            yield self.stays_local(lost.node, load.node)

    def stays_local(self, store: Any, load: Any) -> Clue:
        if isinstance(load, ast.Attribute):
            return clue("not-attribute", store, store.id, self.text(load), load.lineno)
        return clue("stays-local", store, store.id, load.lineno, store.lineno,
                    line=self.place_for_global(store))

    def place_for_global(self, store: Any) -> int:
        lines: List[int] = [node.lineno for node in self.of(ast.Global) if node.owner == store.owner]
        return lines[0] if lines else int(self.functions[store.owner].lineno)

    def _elements(self, store: Event) -> Clues:
        row, rows, *_ = [event.value for event in self.containers(store)] + [None]
        if type(rows) is list and len(rows) > 3 and rows[0] is rows[1] is row and self.making(row):
            yield clue("same-rows", self.making(row).node, self.text(store.node.value.value))


def is_plain(kind: str) -> bool:
    return kind in ("number", "string")
