"""Finds the roles in a recorded step by what they do: its passes, a cell's turns, and the count."""

import ast
from bisect import bisect
from typing import Any, Dict, List, NamedTuple, Optional

from harness.syntax import ancestors, inside, statement_of
from harness.why.flow import Flow
from harness.why.tape import END, Event, Span, events, first, last, times

from ..cells import SIZE, Cells, identity
from .touches import Touches

_CELLS = SIZE * SIZE


class Pass(NamedTuple):
    """A loop that goes through the cells, or the inner of two that do."""

    loop: Any
    mark: Any  # a node that has an event as each turn begins
    work: List[Any]  # all that a turn may run
    width: int  # its turns each time that it is reached
    by_columns: bool = False


class Turn(NamedTuple):
    cell: Optional[int]
    span: Span
    loop: Any


def name(cell: int) -> str:
    return "cells[%d][%d]" % divmod(cell, SIZE)


class Step:
    """The part of a run that a Why is about, and the cell that it asks of."""

    def __init__(self, code: Flow, cells: Cells, why: Dict[str, Any], span: Span) -> None:
        self.code, self.cells, self.why, (self.start, self.end) = code, cells, why, span
        self.cell: int = why["Cell"]
        self.around: List[int] = why["Around"] or []
        self.right_count = sum(map(self.was_alive, self.around))
        self.suspects: List[Span] = []
        self.touches = Touches(code, cells)
        loops = code.of(ast.For, ast.While, ast.comprehension)
        self.passes = [*filter(None, map(self._pass, loops))]
        self._whole = [one for one in self.passes if one.width in (SIZE, _CELLS)]
        self.begins = first([one.mark for one in self.passes], self.start).at or self.start

    def was_alive(self, cell: int) -> bool:
        return bool(self.why["Board"][cell] == "O")

    def ran(self, node: Any) -> int:
        return times(node, self.start, self.end)

    # Passes and turns.

    def _pass(self, loop: Any) -> Optional[Pass]:
        marks = inside(loop.target, ast.Name) if hasattr(loop, "target") else loop.body
        head = loop if isinstance(loop, ast.stmt) else loop.iter
        if not marks or self.ran(marks[0]) < max(_CELLS * 3 // 4, (SIZE - 5) * self.ran(head)):
            return None
        begun = first([head], self.start).at
        width = times(marks[0], begun, first([head], begun).at or self.end)
        parts = getattr(loop, "body", None) or [*loop.ifs, *(
            part for part in ast.iter_child_nodes(loop.up) if isinstance(part, ast.expr))]
        one = Pass(loop, marks[0], [node for part in parts for node in inside(part)], width)

        # Tell rows from columns by the cells that are touched in a turn far above the diagonal.
        sample = self._span(one, bisect(one.mark.times, self.start) + 5 * SIZE + 20)
        pairs = [self.touches.indexes[touch.cell] for touch in self.touches.during(sample)]
        return one._replace(by_columns=sum(i > j for i, j in pairs) > len(pairs) / 2)

    def _span(self, one: Pass, n: int) -> Span:
        began, following = [*one.mark.times[n:n + 2], END][:2]
        return began - 1, last(one.work, following - 1).at

    def _cell(self, one: Pass, n: int) -> int:
        i, j = divmod(n % _CELLS, SIZE)
        return self.touches.cell_at.get((j, i) if one.by_columns else (i, j), n % _CELLS)

    def turns(self, cell: int) -> List[Span]:
        """Return each turn that a cell has in the step, in order."""
        return sorted(self._span(one, n) for one in self._whole for n in range(
            bisect(one.mark.times, self.start), bisect(one.mark.times, self.end))
            if self._cell(one, n) == cell)

    def turn_at(self, time: int) -> Turn:
        for one in self._whole:
            n = bisect(one.mark.times, time) - 1
            if n >= 0 and time <= self._span(one, n)[1]:
                return Turn(self._cell(one, n), self._span(one, n), one.loop)
        return Turn(None, (time, time), None)

    def short_loops(self) -> Dict[Any, int]:
        """Return the loops that leave out some rows or columns, with their numbers of turns."""
        found = {}
        for one in self.passes:
            for outer in list(ancestors(one.loop, ast.For))[:1]:
                began = last([outer], first([one.mark], self.start).at).at
                found[outer] = times(outer.body[0], began, first([outer], began).at or END)
            found[statement_of(one.loop)] = one.width
        return {loop: turns for loop, turns in found.items() if SIZE - 5 < turns < SIZE}

    # The count.

    def counter(self) -> str:
        """Return the function that is called about once a cell, and answers like a count."""
        for function in self.code.functions.values():
            answers = [event.value for event in events(
                self.code.calls_of(function.name), self.start, self.end)]
            if len(answers) > 1000 and {*map(type, answers)} == {int}:
                if 2 <= max(answers) <= 9 and len({*answers}) > 2 and self._takes_a_cell(function):
                    return str(function.name)
        return ""

    def _takes_a_cell(self, function: Any) -> bool:
        """Report whether a function is told its cell by two indexes, or by its turtle."""
        given = [node.results[-_CELLS:] for node in function.args.args]
        numbers = [len({*values}) for values in given if {*map(type, values)} == {int}]
        return numbers[:2] == [SIZE, SIZE] or any(
            len({*map(identity, values)} & self.cells.number.keys()) > SIZE for values in given)

    def counts(self, turns: List[Span]) -> List[Event]:
        """Return the values that were held against the rule's numbers in some turns."""
        found = []
        for test in (test for span in turns for test in events(self.code.of(ast.Compare), *span)):
            sides = self.code.operands(test)
            if any(map(self.is_rules, sides)) and type(statement_of(test.node)) is not ast.While:
                found += [side for side in sides if not self.is_rules(side) and self._varies(side)]
        return found

    def is_rules(self, side: Event) -> bool:
        """Report whether a value is 2, 3 or 4, or holds one, and is written in the program."""
        code, node = self.code, side.node
        numbers = side.value if type(side.value) in (tuple, list, set, range) else [side.value]
        is_named = isinstance(node, ast.Name) and code.key(node) == ("", node.id) and len(
            code.stores["", node.id]) == 1 and code.origin(side).at < self.start
        is_written = {*map(code.name, inside(node, ast.Name))} <= {"range"}
        return (is_named or is_written) and len(numbers) < 9 and any(
            type(n) is int and 2 <= n <= 4 for n in numbers)

    def _varies(self, side: Event) -> bool:
        """Report whether a value may be a count, and is no index, answer or constant."""
        chain = self.code.chain(side)
        if type(side.value) is tuple or not inside(side.node, ast.Name) or self.is_answer(side):
            return False
        if any(map(self.code.is_loops, self.code.slice(side)[:4])) and (
                self.code.is_loops(chain[-1]) or len({*map(repr, side.node.results)}) > 8):
            return False
        return chain[-1].at > self.start or any(
            isinstance(event.node, (ast.Subscript, ast.Attribute)) for event in chain)

    # The answer 1 or 2.

    def is_answer(self, side: Event) -> bool:
        """Report whether a value was typed, or was stored between the question and the step."""
        code, chain = self.code, self.code.chain(side)
        asked = last(filter(code.asks, code.of(ast.Call))).at
        return bool(code.question(side)) or side.at > self.begins and any(
            0 < asked < event.at < self.begins for event in chain) and not any(
                isinstance(event.node, ast.Subscript) or code.is_loops(event) for event in chain)

    def tests_the_answer(self, test: Event) -> bool:
        parts = [test.part(node) for node in inside(test.node, ast.Name, ast.Attribute)]
        return any(map(self.is_answer, parts)) and not any(
            len({*map(repr, part.node.results[:200])}) > 1 for part in parts)
