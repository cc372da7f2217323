"""Finds, by what they do, the parts of a recorded step that belong to one cell."""

import ast
from bisect import bisect
from typing import Any, Dict, Iterator, List, NamedTuple, Optional, Tuple

from harness.origins import Origins
from harness.syntax import ancestors, index_of, inside
from harness.tape import END, NEVER, Event, events, first, last, times

from .cells import SIZE, Cells, identity

Span = Tuple[int, int]  # two times
Pair = Tuple[int, int]

BLACKS = "gray0", "grey0", "black"
_PLAIN = int, bool, str, type(None)


class Touch(NamedTuple):
    """An event that read or wrote something about a cell."""

    event: Event
    cell: int
    outside: bool  # it went to a border round a copy of the grid
    value: Any
    indexes: List[Event]  # that led to the cell, where they are known


class Pass(NamedTuple):
    """A loop that goes through the cells, or the inner of two that do."""

    loop: Any
    body: Any  # a node that has an event as each turn begins
    work: List[Any]  # all that a turn may run
    width: int  # its turns each time that it is reached
    by_columns: bool


class Turns:
    def __init__(self, code: Origins, cells: Cells, start: int, end: int) -> None:
        self._code, self._cells, self._start, self._end = code, cells, start, end
        self.indexes = cells.indexes()
        self._cell_at = {pair: cell for cell, pair in enumerate(self.indexes)}
        self.passes: List[Pass] = []
        for loop in code.of(ast.For, ast.While, ast.comprehension):
            body = inside(loop.target, ast.Name)[:1] if hasattr(loop, "target") else loop.body
            head = loop if isinstance(loop, ast.stmt) else loop.iter
            turns = times(body[0], start, end) if body else 0
            if turns > 900 and turns >= (SIZE - 5) * times(head, start, end):
                begun = first([head], start).at - 1 if times(head, start, end) else 0
                width = times(body[0], begun, first([head], begun + 1).at or end)
                parts = loop.body if isinstance(loop, ast.stmt) else [*loop.ifs, *(
                    part for part in ast.iter_child_nodes(loop.up) if isinstance(part, ast.expr))]
                work = [node for part in parts for node in inside(part)]
                self.passes.append(self._oriented(Pass(loop, body[0], work, width, False)))
        self.begins = first([one.body for one in self.passes], start).at or start

    def _oriented(self, one: Pass) -> Pass:
        """Tell a pass by rows from one by columns, by the cells that one of its turns touches."""
        n = bisect(one.body.times, self._start) + 5 * SIZE + 20
        near = [self.indexes[touch.cell] for touch in self.touches(self._span(one, n))]
        return one._replace(by_columns=sum(i > j for i, j in near) > len(near) / 2)

    def _span(self, one: Pass, n: int) -> Span:
        began, following = [*one.body.times[n:n + 2], END][:2]
        return began - 1, last(one.work, following - 1).at

    def _whole_passes(self) -> List[Pass]:
        return [one for one in self.passes if one.width in (SIZE, SIZE * SIZE)]

    def _cell(self, one: Pass, n: int) -> int:
        i, j = divmod(n % (SIZE * SIZE), SIZE)
        return self._cell_at.get((j, i) if one.by_columns else (i, j), n % (SIZE * SIZE))

    def of(self, cell: int) -> List[Span]:
        """Return each turn that a cell has in the step, in order."""
        return sorted(self._span(one, n) for one in self._whole_passes() for n in range(
            bisect(one.body.times, self._start), bisect(one.body.times, self._end))
            if self._cell(one, n) == cell)

    def at(self, time: int) -> Tuple[Optional[int], Span, Any]:
        """Return the cell whose turn it was at some time, that turn, and its loop."""
        for one in self._whole_passes():
            n = bisect(one.body.times, time) - 1
            if n >= 0 and time <= self._span(one, n)[1]:
                return self._cell(one, n), self._span(one, n), one.loop
        return None, (time, time), None

    def short_loop(self) -> Optional[Tuple[Any, int]]:
        """Return a loop that leaves out some rows or columns, and its number of turns."""
        for one in self.passes:
            for outer in list(ancestors(one.loop, ast.For))[:1]:
                began = last([outer], first([one.body], self._start).at).at
                rows = times(outer.body[0], began, first([outer], began).at or END)
                if SIZE - 5 < rows < SIZE:
                    return outer, rows
            if one.width < SIZE and isinstance(one.loop, ast.stmt):
                return one.loop, one.width
        return None

    def touches(self, span: Span) -> List[Touch]:
        nodes = self._code.of(ast.Attribute, ast.Subscript, ast.Compare, ast.Call)
        return [touch for event in events(nodes, *span) for touch in self._touches(event)]

    def links(self, span: Span) -> Tuple[Span, List[Touch]]:
        """Return the time in which a list of cells was filled, if a turn only goes through it."""
        for loop in self._code.of(ast.For, ast.comprehension):
            box = last([loop.iter], span[1], span[0]).value
            made = self._code.making(box) if type(box) is list and len(box) < 12 else NEVER
            if 0 < made.at < span[0] and times(made.node) > 1000:
                added = [*self._code.additions(box, span[0]), made][0]
                cell, filling, _ = self.at(added.at)
                if cell is None:
                    filling = made.at, first([made.node], made.at).at or made.at + 500
                return filling, [touch for event in events(self._code.of(ast.Subscript), *filling)
                                 if any(event.value is one for one in box)
                                 for touch in self._held(event, event, None)]
        return span, []

    def _touches(self, event: Event) -> Iterator[Touch]:
        node, value = event.node, event.value
        method = self._code.name(getattr(node, "func", None))
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
            yield from self._by_pair(event, event.part(node.left),
                                     value == isinstance(node.ops[0], ast.In))
        elif method in ("get", "add", "append") and node.args:
            yield from self._by_pair(event, event.part(node.args[0]), value)
        elif method in ("color", "fillcolor") and isinstance(node.func, ast.Attribute):
            yield from self._held(event, event.part(node.func.value), value and (
                value in BLACKS or value[-1] in BLACKS))
        elif isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
            yield from self._sliced(event)
        elif isinstance(node, (ast.Subscript, ast.Attribute)) and type(value) in _PLAIN:
            yield from self._held(
                event, event.part(node.value) if isinstance(node, ast.Attribute) else event, value)

    def _by_pair(self, event: Event, key: Event, value: Any) -> Iterator[Touch]:
        if type(key.value) is tuple and [*map(type, key.value)] == [int, int] and (
                key.value in self._cell_at):
            keys = self._code.operands(self._code.origin(key))[:2]
            yield self._at(event, key.value, SIZE, value, keys)

    def _at(self, event: Event, pair: Pair, size: int, value: Any, keys: List[Event]) -> Touch:
        i, j = (n - (size > SIZE) for n in pair)
        return Touch(event, self._cell_at.get((i % SIZE, j % SIZE), 0),
                     not (0 <= i < SIZE > j >= 0), value, keys)

    def _element(self, event: Event) -> Event:
        """Return the event, or the variable's source, that took a value out of a list."""
        while event and not isinstance(event.node, (ast.Subscript, ast.Attribute)):
            event = self._code.source(event)
        return event

    def _row(self, box: Event) -> Event:
        """Return the index by which a row was taken out of a grid."""
        row = self._element(box) if type(box.value) is list and len(box.value) in (
            SIZE, SIZE + 2) else NEVER
        key = row.part(index_of(row.node)) if isinstance(row.node, ast.Subscript) else NEVER
        return key if type(key.value) is int else NEVER

    def _sliced(self, event: Event) -> Iterator[Touch]:
        box, cut = event.part(event.node.value), event.node.slice
        row = self._row(box)
        if row and event.value and type(event.value[0]) in _PLAIN:
            low = event.part(cut.lower) if cut.lower else Event(event.at, cut, 0)
            for n, value in enumerate(event.value, low.value % len(box.value)):
                yield self._at(event, (row.value % len(box.value), n), len(box.value), value, [])

    def _held(self, event: Event, thing: Event, value: Any) -> Iterator[Touch]:
        """Yield the cell that a turtle is, or that an element of a grid stands for."""
        cell, element, found = self._cells.number_of(thing.value), self._element(thing), []
        if isinstance(element.node, ast.Subscript):
            box, key = element.part(element.node.value), element.part(index_of(element.node))
            row, size = self._row(box), len(box.value) if type(box.value) is list else 0
            found = [*self._by_pair(event, key, value)]
            if type(key.value) is int and size == SIZE * SIZE:
                found = [self._at(event, divmod(key.value % size, SIZE), SIZE, value, [])]
            elif type(key.value) is int and row:
                found = [self._at(event, (row.value % size, key.value % size), size, value,
                                  [row, key])]
        if cell is None:
            yield from found
        else:
            yield Touch(event, cell, False, value, found[0].indexes if found else [])

    def counter(self) -> str:
        """Return the function that is called about once a cell, and answers like a count."""
        answers: Dict[str, List[Any]] = {}
        for call in self._code.of(ast.Call):
            function = self._code.callee(last([call], self._end, self._start))
            if function and times(call, self._start, self._end):
                answers.setdefault(function.name, []).extend(
                    call.results[bisect(call.times, self._start):bisect(call.times, self._end)])
        return next((name for name, values in answers.items() if len(values) > 1000
                     and all(type(value) is int for value in values)
                     and 2 <= max(values) <= 9 and len(set(values)) > 2 and self._takes_a_cell(name)), "")

    def _takes_a_cell(self, name: str) -> bool:
        """Report whether a function is told its cell by two indexes, or by the cell itself."""
        given = [node.results[-SIZE * SIZE:] for node in self._code.functions[name].args.args]
        numbers = [set(values) for values in given if {*map(type, values)} == {int}][:2]
        return [*map(len, numbers)] == [SIZE, SIZE] or any(
            len({*map(self._cells.number.get, map(identity, values))}) > SIZE for values in given)
