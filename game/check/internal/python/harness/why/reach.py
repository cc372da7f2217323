"""Finds why a line was not reached, and why a loop was not left."""

import ast
from typing import Any

from ..syntax import block_of, inside, statement_of
from . import slips
from .clues import Clues, clue
from .flow import Flow
from .tape import Event, last, times

_DEEPEST = 5  # calls that are followed back
_MANY_ROUNDS = 37  # more than a loop over a row makes


def why_not(code: Flow, node: Any, start: int, end: int, depth: int = 0) -> Clues:
    """Yield what kept a statement from running between two times."""
    node = statement_of(node)
    up, block = node.up, block_of(node)
    reached = last(block[:block.index(node)], end, start)
    if reached:
        left = last(inside(reached.node, ast.stmt), end, reached.at - 1)
        if isinstance(left.node, (ast.Return, ast.Break, ast.Continue)):
            yield from jump(code, left, node)
        else:
            yield clue("never-returns", reached.node, node.lineno)
    elif isinstance(up, ast.FunctionDef):
        yield from _never_called(code, up, start, end, depth)
    elif isinstance(up, (ast.If, ast.While, ast.For)) and times(up, start, end):
        yield from _decision(code, up, end, node)
    elif not isinstance(up, (ast.Module, ast.ClassDef)):
        yield from why_not(code, up, start, end, depth)


def too_soon(code: Flow, store: Any, use: Any, start: int, end: int) -> Clues:
    """Yield why a store had not run by the time that it was needed."""
    for cause in why_not(code, store, start, end):
        if cause["ID"] == "never-returns":
            cause.update(ID="too-soon", Values=[str(use.lineno), str(store.lineno)])
        yield cause


def jump(code: Flow, left: Event, missed: Any) -> Clues:
    if isinstance(left.node.up, ast.If):
        yield from _decision(code, left.node.up, left.at, missed)
    else:
        yield clue("leaves-early", left.node, missed.lineno)


def _decision(code: Flow, branch: Any, end: int, missed: Any) -> Clues:
    start, test = last([branch], end).at, getattr(branch, "test", None) or branch.iter
    yield from slips.among(code, (last([node], end, start) for node in inside(test)))
    yield clue("kept-out", branch, missed.lineno)


def _never_called(code: Flow, function: Any, start: int, end: int, depth: int) -> Clues:
    uses = [statement_of(node) for node in code.of(ast.Name, ast.Attribute)
            if code.name(node) == function.name and node.owner != function.name]
    for use in uses if depth < _DEEPEST else []:
        if not times(use, start, end):
            yield from why_not(code, use, start, end, depth + 1)
        yield from slips.among(code, [last([use], end)])
    if not uses:
        yield clue("never-called", function, function.name)


def hang(code: Flow, end: int) -> Clues:
    """Blame the innermost while that is still going, or the step that it keeps missing."""
    loop = last(loop for loop in code.of(ast.While)
                if times(loop.body[0], last([loop]).at) > _MANY_ROUNDS
                and (last([loop.test]).value or isinstance(loop.test, ast.Constant))).node
    if not loop.lineno:
        return
    lately = loop.body[0].times[-10]
    yield from slips.between(code, lately, end)
    steps = [store for name in inside(loop.test, ast.Name) for store in code.stores[code.key(name)]
             if code.builds_on(store) and loop.lineno < store.lineno <= loop.end_lineno + 2]
    for step in steps:
        kind = "wrong-way" if times(step, lately) else "step-missed"
        yield clue(kind, step, loop.lineno, step.id)
    yield clue("endless", loop)
