"""Walks back from an index that is off the board."""

import ast
from typing import Any, List, Set

from ..syntax import ancestors, inside, statement_of
from . import slips
from .clues import Clues, clue, shown
from .flow import Flow, Key, is_store
from .tape import Event, last


def stray(code: Flow, key: Event, use: Event) -> Clues:
    """Yield what made the index, or failed to keep it out."""
    if type(key.value) is tuple:  # so follow the one that is off
        key = next((event for event in code.slice(key) if type(event.value) is int
                    and not 0 <= event.value < code.side), key)
    made, values = code.slice(key), (code.text(key.node), shown(key.value), use.line)
    since = max([event.at for event in made if code.is_loops(event)], default=0)
    yield from slips.between(code, since, use.at)
    for event in wraps(code, key, since) + [code.origin(key)]:
        if isinstance(event.node, (ast.Constant, ast.BinOp)) and event.node is not key.node and (
                not isinstance(getattr(event.node, "op", None), (ast.Add, ast.Sub))):
            yield clue("strays", event.node, *values)
    yield from passed_over(code, since, use.at)

    # The variables that a test could have held against the edge: the index, or the cell's own.
    copies = [event.at for event in code.chain(key)]
    names = {code.key(event.node) for event in made
             if isinstance(event.node, ast.Name) and type(event.value) is int and (
                 event.at in copies
                 or not 0 < event.value < code.side - 1 and not _is_offset(code, event))}
    tests = [test for test in code.of(ast.Compare)
             if _edges(code, test, names) and _bears_on(test, use.node)]
    at_this_edge = [test for test in tests if type(key.value) is int and any(
        abs(edge - key.value) <= 2 for edge in _edges(code, test, names))]
    passed = last(at_this_edge, use.at, since) or last(tests, use.at, since)
    if passed:
        yield clue("lets-through", passed.node, *values)


def wraps(code: Flow, key: Event, since: int) -> List[Event]:
    """Return the remainders that an index was made by."""
    return [event for event in code.slice(key, since - 1)
            if isinstance(getattr(event.node.up if is_store(event.node) else event.node, "op", 0),
                          ast.Mod)]


def passed_over(code: Flow, start: int, end: int) -> Clues:
    """Find an elif that would have been true, after a test of another variable."""
    for node in code.of(ast.If):
        earlier = [up for up in ancestors(node, ast.If) if node in up.orelse or (
            up.col_offset == node.col_offset)]
        taken, names = last([up.body[0] for up in earlier], end, start), inside(node.test, ast.Name)
        if taken and len(names) == 1 and code.would_be(node.test, taken.at):
            if names[0].id not in map(code.name, inside(taken.node.up.test)):
                yield clue("elif-missed", earlier[0] if earlier[2:] else node, taken.node.up.lineno)


def _bears_on(test: Any, use: Any) -> bool:
    """Report whether a test is for this element, and does not guard another."""
    branch = statement_of(test)
    return use in inside(branch) or not inside(branch, ast.Subscript)


def _is_offset(code: Flow, event: Event) -> bool:
    """Report whether a value is that of a short loop's variable."""
    origin = code.origin(event)
    return is_store(origin.node) and any(hasattr(part.value, "__len__") and len(part.value) <= 9
                                         for part in code.operands(origin))


def _edges(code: Flow, test: Any, names: Set[Key]) -> List[int]:
    """Return the numbers near an edge that a test holds one of these variables against."""
    sides = [test.left, *test.comparators]
    others = [side for side in sides if inside(side, ast.Subscript)
              or not names & set(map(code.key, inside(side, ast.Name)))]
    numbers = [last([test]).part(side).value for side in others
               if others != sides and len(set(map(repr, side.results[:2000]))) < 2]
    numbers += [n for span in numbers if type(span) is range for n in (span.start, span.stop)]
    return [n for n in numbers if type(n) is int and min(abs(n), abs(n - code.side)) <= 2]
