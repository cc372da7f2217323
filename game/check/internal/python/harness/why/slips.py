"""Finds the lines that ran, and did not do what they seem to. Each is a fault wherever it is."""

import ast
from typing import Any, Callable, Dict, Iterable, List

from ..syntax import block_of, inside, is_stub
from .clues import Clue, Clues, clue, kind_of, shown
from .flow import Flow, is_store
from .tape import END, NEVER, Event, first, last, times


def between(code: Flow, start: int, end: int = END) -> Clues:
    return among(code, (last([node], end, start) for node in code.of(*_FINDERS)))


def among(code: Flow, turns: Iterable[Event]) -> Clues:
    for event in sorted(filter(None, turns), key=lambda event: event.line):
        if type(event.node) in _FINDERS:
            yield from _FINDERS[type(event.node)](code, event)


def stubs(code: Flow, start: int, end: int) -> Clues:
    for node in code.of(ast.Pass, ast.Expr):
        if is_stub(node) and times(node, start, end):
            yield clue("unwritten", node)


def _does_nothing(code: Flow, event: Event) -> Clues:
    value = event.node.value
    if isinstance(value, ast.Compare):
        yield clue("compares-only", value)
    elif isinstance(value, (ast.Name, ast.Attribute)) and callable(first([value], event.at).value):
        yield clue("not-called", value, code.name(value))
    elif isinstance(value, (ast.BinOp, ast.Name, ast.Attribute)):
        yield clue("no-effect", value)
    elif isinstance(value, ast.Call) and code.name(value.func).startswith("on") and value.args:
        handler = code.name(getattr(value.args[0], "func", None))
        if handler in code.functions and first(value.args[:1], event.at).value is None:
            yield clue("handler-called", value, handler)


def _assignment(code: Flow, event: Event) -> Clues:
    node, target, value = event.node, event.node.targets[0], event.node.value
    if isinstance(value, ast.UnaryOp) and isinstance(value.op, ast.UAdd):
        yield clue("sign-for-sum", node, code.text(target), code.text(value.operand))
    elif isinstance(target, ast.Attribute) and target.attr in ("color", "fillcolor"):
        if kind_of(last([target.value]).value) == "turtle":
            yield clue("color-assigned", node, target.attr)
    elif isinstance(target, ast.Attribute) and not code.uses((".", target.attr)):
        read = {load.attr: load for load in code.of(ast.Attribute)
                if not is_store(load) and load.attr not in (*code.called, target.attr)}
        for other in spelt_like(target.attr, read):
            yield clue("other-spelling", node, target.attr, other, read[other].lineno)


def spelt_like(name: str, others: Iterable[str]) -> List[str]:
    import difflib  # which is slow to import

    spelt = {other.lower(): other for other in others}
    return [spelt[close] for close in difflib.get_close_matches(name.lower(), spelt, 1, 0.8)]


def _never_equal(code: Flow, test: Event) -> Clues:
    """Find a test whose two sides were always of kinds that are never equal."""
    node = test.node
    alike = [other for other in getattr(node.up, "values", [node])  # as in x == 1 or x == "1"
             if hasattr(other, "ops") and code.text(other.left) == code.text(node.left)]
    if not isinstance(node.ops[0], (ast.Eq, ast.NotEq)) or len(
            {repr(result) for other in alike for result in other.results[:2000]}) > 1:
        return
    left, right = sorted(code.operands(test)[:2], key=lambda side: type(side.node) is ast.Constant)
    kinds = kind_of(left.value), kind_of(right.value)
    if kinds == ("string", "number") and code.question(left):
        yield clue("keeps-text", code.question(left).node, shown(left.value), node.lineno)
    elif kinds[0] not in (kinds[1], "NoneType") and kinds[1] in ("number", "string"):
        yield clue("never-equal", node, shown(left.value), shown(right.value), *kinds)


def _or_constant(code: Flow, event: Event) -> Clues:
    test, rest = event.node.values[-2:]
    if isinstance(event.node.op, ast.Or) and isinstance(test, ast.Compare):
        if isinstance(rest, ast.Constant) and rest.value:
            yield clue("or-constant", event.node, code.text(test), code.text(rest))


def _jump(code: Flow, event: Event) -> Clues:
    node, block = event.node, block_of(event.node)
    if isinstance(node.up, ast.For) and block is node.up.body and not inside(node.up, ast.Continue):
        yield clue("leaves-loop", node, node.up.lineno)


def _no_value(code: Flow, call: Event) -> Clues:
    """Find a function that returns a value on some ways through it, and gave None on this."""
    function = call.value is None and code.callee(call)
    is_kept = isinstance(call.node.up, (ast.Assign, ast.Call, ast.ListComp))
    if function and is_kept and any(left.value for left in inside(function, ast.Return)):
        if not isinstance(code.way_out(call).node, ast.Return):  # or it is meant
            yield gives_none(function, code.way_out(call).node)


def gives_none(function: Any, left: Any) -> Clue:
    """left is the last statement that the function came to."""
    for one, other in zip(inside(function, ast.Return), inside(function, ast.Return)[1:]):
        if other in block_of(one):
            return clue("unreachable", other, one.lineno)
    ends = is_stub(left) or isinstance(left, ast.Return) or isinstance(left.up, ast.ExceptHandler)
    return clue("gives-none", function, function.name,
                line=left.lineno if ends else function.end_lineno)


def _not_reset(code: Flow, began: Event) -> Clues:
    """Find a while that does not go round at all, since a loop has used up its counter."""
    loop = began.node
    for name in [] if times(loop.body[0], began.at) else inside(loop.test, ast.Name):
        stores = code.stores[code.key(name)]
        step = last(stores, began.at)
        if step and code.builds_on(step.node) and isinstance(step.node.up.up, ast.While):
            start = last([node for node in stores if not code.builds_on(node)], began.at)
            is_own_step = step.node.up.up is loop
            yield clue("not-reset", start.node if is_own_step else loop, name.id, loop.lineno)


def _lost_store(code: Flow, load: Event) -> Clues:
    """Find a store to a function's own name, which was meant for a global or an attribute."""
    scope, name = code.key(load.node)
    if scope not in ("", ".") or is_store(load.node):
        return
    stores = [node for function in code.functions for node in code.stores[function, name]
              if isinstance(node.up, ast.Assign) and not (scope and code.uses((function, name)))]
    source = last(code.stores[scope, name], load.at) if stores else NEVER
    lost = last(stores, load.at, source.at)
    if lost and lost.value is not load.value and not isinstance(source.node.up, ast.For):
        yield stays_local(code, lost.node, load.node)


def stays_local(code: Flow, store: Any, load: Any) -> Clue:
    if isinstance(load, ast.Attribute):
        return clue("not-attribute", store, store.id, code.text(load), load.lineno)
    return clue("stays-local", place_for_global(code, store), store.id, load.lineno, store.lineno)


def place_for_global(code: Flow, name: Any) -> Any:
    function = code.functions[name.owner]
    return [*inside(function, ast.Global), function][0]


def _same_rows(code: Flow, element: Event) -> Clues:
    row, rows, *_ = [box.value for box in code.containers(element)] + [None]
    if type(rows) is list and len(rows) > 3 and rows[0] is rows[1] is row and code.making(row):
        if is_store(element.node) or code.additions(row, element.at):
            yield clue("same-rows", code.making(row).node, code.text(element.node.value.value))


_FINDERS: Dict[type, Callable[[Flow, Event], Clues]] = {
    ast.Expr: _does_nothing, ast.Assign: _assignment, ast.Compare: _never_equal,
    ast.BoolOp: _or_constant, ast.Return: _jump, ast.Break: _jump, ast.Call: _no_value,
    ast.While: _not_reset, ast.Name: _lost_store, ast.Attribute: _lost_store,
    ast.Subscript: _same_rows,
}
