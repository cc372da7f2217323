"""Follows a value back through a recorded run, to the place where it was made."""

import ast
from bisect import bisect
from collections import defaultdict
from typing import Any, Dict, Iterator, List, Tuple

from ..syntax import Syntax, ancestors, index_of, inside
from .tape import NEVER, Event, first, giving, last, times

Key = Tuple[str, str]  # a variable's function ("" for a global, "." for an attribute), and its name

_LONGEST_SLICE = 300


class Flow(Syntax):
    def __init__(self, text: str, tree: Any, side: int) -> None:
        super().__init__(text, tree=tree)
        self.side = side  # how many rows the exercise's board has
        self.functions = {node.name: node for node in self.of(ast.FunctionDef)}
        self._local = {(node.owner, self.name(node)) for node in self.of(ast.Name, ast.arg)
                       if is_store(node)} - {
            (node.owner, name) for node in self.of(ast.Global, ast.Nonlocal) for name in node.names}
        self.stores: Dict[Key, List[Any]] = defaultdict(list)  # those of all elements are ("", "")
        self.loads: Dict[Key, List[Any]] = defaultdict(list)
        for node in self.of(ast.Name, ast.arg, ast.Attribute, ast.Subscript):
            (self.stores if is_store(node) else self.loads)[self.key(node)].append(node)
        self.adds = [node for name in ("append", "add") for node in self.loads[".", name]
                     if isinstance(node.up, ast.Call) and node.up.args]

    def key(self, node: Any) -> Key:
        name = self.name(node)
        if isinstance(node, ast.Attribute):
            return ".", name
        return next(((up.name, name) for up in ancestors(node, ast.FunctionDef)
                     if (up.name, name) in self._local), ("", name))

    def calls_of(self, *names: str) -> List[Any]:
        return [call for call in self.of(ast.Call) if self.name(call.func) in names]

    def calls_in(self, function: str, *names: str) -> List[Any]:
        return [call for call in self.calls_of(*names) if call.owner == function]

    def entered(self, function: str, end: int) -> int:
        """Return the time at which a function was last called."""
        return last([call.func for call in self.calls_of(function)], end).at

    def asks(self, node: Any) -> bool:
        return isinstance(node, ast.Call) and self.name(node.func).endswith("input")

    def question(self, event: Event) -> Event:
        """Return the question whose answer a value was made from, if there is one."""
        made = self.origin(event)
        while isinstance(made.node, ast.Call) and not (self.asks(made.node) or self.callee(made)):
            function = made.node.func  # as in int(answer), or answer.strip()
            given = getattr(function, "value", [*made.node.args, function][0])
            made = self.origin(made.part(given))
        return made if self.asks(made.node) else NEVER

    def is_loops(self, event: Event) -> bool:
        """Report whether an event gave a for's variable its next value."""
        return is_store(event.node) and isinstance(next(ancestors(
            event.node, ast.comprehension, ast.stmt)), (ast.For, ast.comprehension))

    def chain(self, event: Event) -> List[Event]:
        """Return an event, and each earlier one that its value was only copied from."""
        chain = [event]
        while source := len(chain) < _LONGEST_SLICE and self.source(chain[-1]):
            chain.append(source)
        return chain

    def origin(self, event: Event) -> Event:
        return self.chain(event)[-1]

    def slice(self, event: Event, start: int = 0) -> List[Event]:
        """Return the events since start that a value was worked out from, the nearest first."""
        found, seen = [event], set()
        for one in found:
            source = self.source(one)
            for earlier in [source] if source else self.operands(one):
                if start < earlier.at and (earlier.at, earlier.node) not in seen:
                    seen.add((earlier.at, earlier.node))
                    found += [earlier] if len(found) < _LONGEST_SLICE else []
        return found

    def operands(self, event: Event) -> List[Event]:
        node = event.node
        if is_store(node) and isinstance(node.up, ast.AugAssign):
            return [self.stored(event, event.at - 1), event.part(node.up.value)]
        if is_store(node):
            loop = next(ancestors(node, ast.comprehension, ast.stmt))
            return [event.part(loop.iter)] if self.is_loops(event) else []
        return self.parts(event)

    def parts(self, event: Event) -> List[Event]:
        node = event.node
        parts = [index_of(node), node.value] if isinstance(node, ast.Subscript) else [
            getattr(child, "value") if isinstance(child, ast.keyword) else child
            for child in ast.iter_child_nodes(node)]
        return [event.part(part) for part in parts if isinstance(part, ast.expr)]

    def source(self, event: Event) -> Event:
        """Return the event that a value was copied from, if it was."""
        node = event.node
        if isinstance(node, ast.arg):
            return self._argument(event)
        if is_store(node):
            return self._assigned(event)
        if isinstance(node, (ast.Name, ast.Attribute, ast.Subscript)):
            return self.stored(event, event.at) or self._element(event)
        if isinstance(node, ast.IfExp):
            return event.part(node.body if event.part(node.test).value else node.orelse)
        left = self.way_out(event).node
        return event.part(left.value) if isinstance(left, ast.Return) and left.value else NEVER

    def callee(self, call: Event) -> Any:
        """Return the def of the program's own function that an event called, or None."""
        function = isinstance(call.node, ast.Call) and call.part(call.node.func).value
        return self.functions.get(getattr(function, "__name__", ""))

    def way_out(self, call: Event) -> Event:
        """Return the last statement that a call of one of the program's functions came to."""
        function = self.callee(call)
        return last([node for node in self.of(ast.stmt) if node.owner == function.name],
                    call.at, call.part(call.node.func).at) if function else NEVER

    def stored(self, place: Event, end: int) -> Event:
        """Return the last store, up to end, in the same variable, attribute or element."""
        node, stores = place.node, self.stores[self.key(place.node)]
        if isinstance(node, ast.Name):
            return last(stores, end)
        box, key = place.part(node.value).value, index(place)
        for held in reversed(giving([store.value for store in stores], box, end)):
            store = first([held.node.up], held.at, end)
            if store and index(store) == key:
                return store
        return NEVER

    def _assigned(self, store: Event) -> Event:
        up = store.node.up
        if isinstance(up, (ast.Assign, ast.AnnAssign)):
            return store.part(up.value)
        if isinstance(up, ast.Tuple) and isinstance(getattr(up, "up"), ast.Assign):
            whole = self.origin(store.part(getattr(up, "up").value))
            if len(getattr(whole.node, "elts", ())) == len(up.elts):
                return whole.part(whole.node.elts[up.elts.index(store.node)])
        return NEVER

    def _argument(self, parameter: Event) -> Event:
        name, names = parameter.node.owner, parameter.node.up.args
        called = last([call.func for call in self.of(ast.Call)
                       if getattr(last([call.func], parameter.at).value, "__name__", "") == name],
                      parameter.at)
        if not called:
            return NEVER
        given = dict(zip(names[hasattr(called.value, "__self__"):], called.node.up.args))
        given.update((one, named.value) for named in called.node.up.keywords for one in names
                     if one.arg == named.arg)
        return parameter.part(given[parameter.node]) if parameter.node in given else NEVER

    def _element(self, load: Event) -> Event:
        """Return the event that put an item in its list, as the list was made or grew."""
        key = index(load)
        if type(key) is not int:
            return NEVER
        return self._item(load, load.part(load.node.value).value, key)

    def given_in_loop(self, event: Event) -> Event:
        """Return the event that put in a list the item which a for's variable has now taken."""
        if not self.is_loops(event):
            return NEVER
        box = self.operands(event)[0]
        return self._item(event, box.value, times(event.node, box.at, event.at) - 1)

    def _item(self, load: Event, box: Any, key: int) -> Event:
        if type(box) not in (list, tuple):
            return NEVER
        made, item = self.making(box), NEVER
        grown = self.additions(box, load.at)
        elt: Any = getattr(made.node, "elt", None)
        if elt and not grown:  # of a comprehension
            n = bisect(elt.times, made.at) - len(box) + key
            item = Event(elt.times[n], elt, elt.results[n]) if 0 <= n < len(elt.times) else NEVER
        elif key < len(getattr(made.node, "elts", ())):
            item = made.part(made.node.elts[key])
        elif key < len(grown):
            item = self.added(grown[key])
        return item if item.value is load.value else NEVER

    def making(self, box: object) -> Event:
        """Return the event that made a list, or another such object."""
        makers = self.of(ast.List, ast.Tuple, ast.ListComp, ast.Dict, ast.DictComp, ast.Set)
        return next(iter(giving(makers, box) or giving(self.of(ast.BinOp, ast.Call), box)), NEVER)

    def additions(self, box: object, end: int) -> List[Event]:
        """Return the events that named a list in order to add to it, since it was last cleared."""
        cleared = [NEVER, *giving([node.value for node in self.loads[".", "clear"]], box, end)]
        return [event for event in giving([node.value for node in self.adds], box, end)
                if event.at > cleared[-1].at]

    def added(self, addition: Event) -> Event:
        call = first([addition.node.up.up], addition.at)
        return call.part(call.node.args[0]) if call else NEVER

    def would_be(self, node: Any, time: int) -> object:
        """Work out some arithmetic that did not run, from what its variables held."""
        names = {name.id: last(self.stores[self.key(name)], time).value
                 for name in inside(node, ast.Name)}
        if inside(node, ast.Call, ast.Subscript, ast.Attribute) or any(
                type(value) is not int for value in names.values()):
            return None
        return eval(compile(ast.Expression(node), "", "eval"), names)

    def uses(self, key: Key) -> List[Any]:
        """Return the places that read a variable, unless only to print it or add to it."""
        return [node for node in self.loads[key] if node.up not in self.adds and not any(
            self.name(call.func) == "print" for call in ancestors(node, ast.Call))]

    def builds_on(self, store: Any) -> bool:
        """Report whether a store's new value is made from its old one."""
        value = store.up.value if isinstance(store.up, ast.Assign) else None
        return isinstance(store.up, ast.AugAssign) or isinstance(value, ast.BinOp) and any(
            self.text(part) == self.text(store) for part in inside(value, type(store)))

    def containers(self, event: Event) -> Iterator[Event]:
        """Yield cells[i][j], cells[i] and cells, for an event such as cells[i][j].state."""
        while isinstance(event.node, (ast.Subscript, ast.Attribute)):
            event = event.part(event.node.value)
            yield event


def is_store(node: Any) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Store) or isinstance(node, ast.arg)


def index(event: Event) -> Any:
    """Return the plain index or key of an element, counted from the start; or else None."""
    if not isinstance(event.node, ast.Subscript):
        return None
    box, key = event.part(event.node.value).value, event.part(index_of(event.node)).value
    if type(key) is int and key < 0 and type(box) is list:
        return key + len(box)
    return key if type(key) in (int, str, tuple) else None
