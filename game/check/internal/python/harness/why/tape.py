"""Records a run: when each statement began, and each value that was worked out or stored."""

import ast
import itertools
from array import array
from bisect import bisect
from typing import Any, Callable, Dict, Iterable, Iterator, List, Tuple

from ..syntax import Syntax

Span = Tuple[int, int]  # after one time, and up to another

END = 1 << 30  # a time after all others
_LONGEST, _LONGEST_STEP = 4_000_000, 1_500_000  # events; a generation has a few hundred thousand
_LOAD = ast.Load()
_UNWATCHED = {"annotation", "returns", "decorator_list", "pattern", "type_params", "bases"}


class Event:
    """One node's turn. A target's or a parameter's comes once it has its new value."""

    __slots__ = "at", "node", "value"

    def __init__(self, at: int, node: Any, value: Any = None) -> None:
        self.at, self.node, self.value = at, node, value

    def __bool__(self) -> bool:
        return self.at > 0

    @property
    def line(self) -> int:
        return int(self.node.lineno)

    def part(self, node: Any) -> "Event":
        """Return the latest turn of another node, such as one of this one's operands."""
        if isinstance(node, ast.Constant):
            return Event(self.at, node, node.value)
        return last([node], self.at)


NEVER = Event(0, ast.Pass(lineno=0, col_offset=0))
vars(NEVER.node).update(up=None, owner="", times=(), results=())


def events(nodes: Iterable[Any], start: int = 0, end: int = END) -> List[Event]:
    """Return the turns of some nodes, after start and up to end, in order."""
    return sorted((Event(node.times[n], node, node.results[n]) for node in nodes
                   for n in range(bisect(node.times, start), bisect(node.times, end))),
                  key=lambda event: event.at)


def last(nodes: Iterable[Any], end: int = END, start: int = 0) -> Event:
    found = NEVER
    for node in nodes:
        n = bisect(node.times, end) - 1
        if n >= 0 and node.times[n] > max(start, found.at):
            found = Event(node.times[n], node, node.results[n])
    return found


def first(nodes: Iterable[Any], start: int = 0, end: int = END) -> Event:
    found = NEVER
    for node in nodes:
        n = bisect(node.times, start)
        if n < len(node.times) and node.times[n] <= (found.at or end):
            found = Event(node.times[n], node, node.results[n])
    return found


def times(node: Any, start: int = 0, end: int = END) -> int:
    return bisect(node.times, end) - bisect(node.times, start)


def giving(nodes: Iterable[Any], thing: object, end: int = END) -> List[Event]:
    """Return the turns in which some nodes gave this very object, in order."""
    return sorted((Event(at, node, thing) for node in nodes for at, value in zip(
        node.times, node.results) if value is thing and at <= end), key=lambda event: event.at)


class _Results(list):  # type: ignore[type-arg]
    """No plain list, so that it is never taken for one of the program's own."""


class Tape:
    """Gives each node of a program its times and results, and fills them as a copy runs."""

    def __init__(self, code: Syntax, overflow: Callable[[], object]) -> None:
        self.now = itertools.count(1).__next__
        self.watchers: Dict[str, Callable[..., Any]] = {}  # for the copy's globals
        self._overflow, self._deadline = overflow, _LONGEST_STEP
        for node in code.nodes:
            node.times, node.results = array("i"), _Results()
        self.copy = self._copy(code.nodes[0])

    def note_progress(self) -> None:
        self._deadline = min(self.now() + _LONGEST_STEP, _LONGEST)

    def lift_limits(self) -> None:
        self._deadline = END

    def _copy(self, node: Any) -> Any:
        if isinstance(node, list):
            return [twin for one in node for twin in (
                self._statements(one) if isinstance(one, ast.stmt) else [self._copy(one)])]
        if not isinstance(node, ast.AST) or not node._fields or isinstance(node, ast.Constant):
            return node
        if isinstance(node, ast.JoinedStr):
            return self._see(node, node)
        twin: Any = ast.copy_location(type(node)(**{
            name: field if name in _UNWATCHED else self._copy(field)
            for name, field in ast.iter_fields(node)}), node)
        if isinstance(node, ast.comprehension):
            twin.ifs.insert(0, _at(node.target, ast.List, [*self._stores([node.target])], _LOAD))
        is_value = isinstance(node, ast.expr) and not isinstance(node, (ast.Starred, ast.Slice))
        if is_value and isinstance(getattr(node, "ctx", _LOAD), ast.Load) and not (
                isinstance(node, ast.Tuple) and any(isinstance(n, ast.Slice) for n in node.elts)):
            return self._see(node, twin)
        return twin

    def _statements(self, node: Any) -> List[Any]:
        is_text = isinstance(node, ast.Expr) and type(getattr(node.value, "value", 0)) is str
        if is_text or getattr(node, "module", "") == "__future__":  # these must stay first
            return [node]
        twin, nothing = self._copy(node), _at(node, ast.Constant, None)
        targets = getattr(node, "targets", None) or [getattr(node, "target", None)]
        if isinstance(node, ast.FunctionDef):
            targets = node.args.args
        stores = [_at(node, ast.Expr, store) for store in self._stores(targets)]
        if isinstance(node, (ast.For, ast.While)):
            stores.append(_at(node, ast.Expr, self._call(self._go_round, node, nothing)))
        if isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            twin.body, stores = stores + twin.body, []
        elif getattr(node, "value", None) is None:  # as in "del x" and "x: int"
            stores = []
        return [_at(node, ast.Expr, self._see(node, nothing)), twin, *stores]

    def _stores(self, targets: List[Any]) -> Iterator[Any]:
        for node in targets:
            name = getattr(node, "id", "") or getattr(node, "arg", "")
            if isinstance(node, (ast.Tuple, ast.List)):
                yield from self._stores(node.elts)
            elif node:
                yield self._see(node, _at(node, ast.Name, name, _LOAD) if name
                                else _at(node, ast.Constant, None))

    def _see(self, node: Any, value: Any) -> Any:
        now, add_time, add_value = self.now, node.times.append, node.results.append

        def see(value: Any) -> Any:
            add_time(now())
            add_value(value)
            return value
        return self._call(see, node, value)

    def _go_round(self, _: None) -> None:
        if self.now() > self._deadline:
            self._overflow()

    def _call(self, watcher: Callable[..., Any], node: Any, value: Any) -> Any:
        name = f"__see{len(self.watchers)}__"
        self.watchers[name] = watcher
        return _at(node, ast.Call, _at(node, ast.Name, name, _LOAD), [value], [])


def _at(node: Any, kind: Any, *fields: Any) -> Any:
    """Make a node in the place of another."""
    return kind(*fields, lineno=node.lineno, col_offset=node.col_offset,
                end_lineno=node.end_lineno, end_col_offset=node.end_col_offset)
