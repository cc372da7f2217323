"""Walks back from a grid that does not show, or a game that does not run."""

import ast
from typing import Any

from harness.syntax import ancestors, inside
from harness.why import reach, slips
from harness.why.clues import Clues, clue, kind_of
from harness.why.flow import is_store
from harness.why.tape import last, times

from ..cells import SIZE
from .step import Step, name
from .touches import PAINTS

_MOVES = "goto", "setpos", "setposition"


def grid(step: Step) -> Clues:
    """The turtles do not stand in a grid."""
    code = step.code
    yield from slips.between(code, 0, step.end)
    for loop, width in step.short_loops().items():
        yield clue("short-loop", loop, width)
    for call in code.of(ast.Call):
        is_for_each = code.name(call.func) in _MOVES or kind_of(last([call]).value) == "turtle"
        if is_for_each and any(ancestors(call, ast.For, ast.While)) and 0 < times(call) < SIZE ** 2:
            yield clue("too-seldom", call, times(call))
    yield from never_ran(step)
    for call in code.calls_of("Turtle"):
        yield from () if times(call) else reach.why_not(code, call, 0, step.end)


def soon(step: Step) -> Clues:
    """The game began before anyone could click."""
    yield from slips.between(step.code, 0, step.end)
    yield clue("starts-soon", last(step.code.nodes[0].body, step.end).node)


def still(step: Step) -> Clues:
    """Nothing changes, because the game never starts, stops, or takes no steps."""
    code, main = step.code, _main_loop(step)
    yield from slips.between(code, step.start, step.end)
    yield from unbound(step)
    binds = code.calls_of("onkey", "onkeypress", "onkeyrelease")
    if binds and not any(map(times, code.calls_of("listen"))):
        for listen in code.calls_of("listen"):
            yield from reach.why_not(code, listen, 0, step.end)
        yield clue("never-listens", binds[0])
    yield from slips.stubs(code, step.start, step.end)
    for jump in filter(step.ran, inside(main, ast.Return, ast.Break) if main else []):
        yield from reach.jump(code, last([jump]), main)
    yield from () if step.passes else never_ran(step)
    for call in code.calls_of("ontimer"):
        yield from () if step.ran(call) else reach.why_not(code, call, 0, step.end)
    once = last(code.calls_of("update"), step.end, step.start).node.owner if step.passes else ""
    if main or once:
        yield clue("main-loop", main or code.functions[once])


def unshown(step: Step) -> Clues:
    """The cells change, and the window does not show it."""
    main = _main_loop(step)
    yield from slips.between(step.code, step.start, step.end)
    if main:
        later = [call for call in step.code.calls_in(main.owner, "update")
                 if call.lineno > main.lineno]
        yield clue("never-shown", [*later, main][0])


def unbound(step: Step) -> Clues:
    """Yield the slips that keep a handler from being bound."""
    return (found for found in slips.between(step.code, 0, step.start or step.end)
            if found["ID"] in ("handler-called", "not-called"))


def outlines(step: Step) -> Clues:
    for call in filter(step.ran, step.code.calls_of("pencolor")):
        yield clue("never-painted", call, name(step.cell))


def never_ran(step: Step) -> Clues:
    """Yield what kept the run from each loop that would have changed something."""
    code, main = step.code, _main_loop(step)
    for loop in code.of(ast.For, ast.While):
        changes = any(is_store(node) or code.name(node) in (*PAINTS, *_MOVES, "append", "update")
                      for node in inside(loop, ast.Attribute, ast.Subscript))
        if changes and not times(loop) and not any(ancestors(loop, ast.For, ast.While)):
            for cause in reach.why_not(code, loop, 0, step.end):
                is_step = cause["ID"] == "never-called" and main and not step.passes
                yield clue("loop-never-calls", main, *cause["Values"]) if is_step else cause


def _main_loop(step: Step) -> Any:
    """Return the loop, or else the timer's function, that goes round once for each generation."""
    code, loops = step.code, []
    for loop in code.of(ast.While, ast.For):
        calls = inside(loop, ast.Call)
        if 0 < step.ran(loop.body[0]) < SIZE - 5 and not any(map(code.asks, calls)) and any(
                code.name(call.func) in ("update", "sleep", *code.functions) for call in calls):
            loops.append(loop.body[0])
    timed = [code.functions.get(code.name(call.args[0]))
             for call in code.calls_of("ontimer") if call.args]
    return last(loops, step.end).node.up or next(iter(timed), None)
