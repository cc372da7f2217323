"""Says which cell an event is about, whether the program keeps it in a turtle, a list or a set."""

import ast
from typing import Any, Iterator, List, NamedTuple, Tuple

from harness.syntax import index_of
from harness.why.flow import Flow, is_store
from harness.why.tape import NEVER, Event, Span, events

from ..cells import SIZE, Cells

BLACKS = "gray0", "grey0", "black"
PAINTS = "color", "fillcolor"
_PLAIN = int, bool, str, type(None)


class Touch(NamedTuple):
    event: Event
    cell: int
    outside: bool  # it went to a border round a copy of the grid
    value: Any  # that was read
    indexes: List[Event]  # that led to the cell, where they are known

    @property
    def node(self) -> Any:
        return self.event.node

    def writes(self) -> bool:
        if isinstance(self.node, ast.Call):
            return bool(self.node.args) and Flow.name(self.node.func) != "get"
        return is_store(self.node)


def is_paint(node: Any) -> bool:
    return isinstance(node, ast.Call) and bool(node.args) and Flow.name(node.func) in PAINTS


class Touches:
    def __init__(self, code: Flow, cells: Cells) -> None:
        self._code, self._cells = code, cells
        self.indexes = cells.indexes()  # the program's own, for each cell
        self.cell_at = {pair: cell for cell, pair in enumerate(self.indexes)}

    def during(self, span: Span) -> List[Touch]:
        nodes = self._code.of(ast.Attribute, ast.Subscript, ast.Compare, ast.Call)
        return [touch for event in events(nodes, *span) for touch in self._of(event)]

    def _of(self, event: Event) -> Iterator[Touch]:
        node, value = event.node, event.value
        method = self._code.name(getattr(node, "func", None))
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
            is_in = value == isinstance(node.ops[0], ast.In)
            yield from self._by_pair(event, event.part(node.left), is_in)
        elif method in ("get", "add", "append") and node.args:
            yield from self._by_pair(event, event.part(node.args[0]), value)
        elif method in PAINTS and isinstance(node.func, ast.Attribute):
            is_black = value and (value in BLACKS or value[-1] in BLACKS)
            yield from self.held(event, event.part(node.func.value), is_black)
        elif isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
            yield from self._sliced(event)
        elif isinstance(node, ast.Subscript) and type(value) in _PLAIN:
            yield from self.held(event, event, value)
        elif isinstance(node, ast.Attribute) and type(value) in _PLAIN:
            yield from self.held(event, event.part(node.value), value)

    def held(self, event: Event, thing: Event, value: Any) -> Iterator[Touch]:
        """Yield the cell that a turtle is, or that an element of a grid stands for."""
        cell, element, found = self._cells.number_of(thing.value), self._element(thing), []
        if isinstance(element.node, ast.Subscript):
            box, key = element.part(element.node.value), element.part(index_of(element.node))
            row, size = self._row(box), len(box.value) if type(box.value) is list else 0
            found = [*self._by_pair(event, key, value)]
            if type(key.value) is int and size == SIZE * SIZE:
                found = [self._at(event, divmod(key.value % size, SIZE), SIZE, value, [])]
            elif type(key.value) is int and row:
                pair = row.value % size, key.value % size
                found = [self._at(event, pair, size, value, [row, key])]
        if cell is None:
            yield from found
        else:
            yield Touch(event, cell, False, value, found[0].indexes if found else [])

    def _by_pair(self, event: Event, key: Event, value: Any) -> Iterator[Touch]:
        is_pair = type(key.value) is tuple and [*map(type, key.value)] == [int, int]
        if is_pair and key.value in self.cell_at:
            made = self._code.origin(key)
            made = self._code.origin(self._code.given_in_loop(made) or made)
            keys = self._code.operands(made) if isinstance(made.node, ast.Tuple) else []
            yield Touch(event, self.cell_at[key.value], False, value, keys)

    def _sliced(self, event: Event) -> Iterator[Touch]:
        box, lower = event.part(event.node.value), event.node.slice.lower
        row = self._row(box)
        if row and event.value and type(event.value[0]) in _PLAIN:
            size = len(box.value)
            for n, value in enumerate(event.value, event.part(lower).value % size if lower else 0):
                yield self._at(event, (row.value % size, n), size, value, [])

    def _at(self, event: Event, pair: Tuple[int, int], size: int, value: Any,
            keys: List[Event]) -> Touch:
        i, j = (n - (size > SIZE) for n in pair)
        is_inside = 0 <= i < SIZE and 0 <= j < SIZE
        return Touch(event, self.cell_at.get((i % SIZE, j % SIZE), 0), not is_inside, value, keys)

    def _element(self, event: Event) -> Event:
        """Return the event, or the variable's source, that took a value out of a list."""
        while event and not isinstance(event.node, (ast.Subscript, ast.Attribute)):
            event = self._code.source(event)
        return event

    def _row(self, box: Event) -> Event:
        """Return the index by which a row was taken out of a grid."""
        is_row = type(box.value) is list and len(box.value) in (SIZE, SIZE + 2)
        row = self._element(box) if is_row else NEVER
        key = row.part(index_of(row.node)) if isinstance(row.node, ast.Subscript) else NEVER
        return key if type(key.value) is int else NEVER
