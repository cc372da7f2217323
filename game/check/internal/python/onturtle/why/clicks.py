"""Walks back from a click that does not toggle its cell."""

import ast

from harness.syntax import ancestors, inside
from harness.why import reach, slips
from harness.why.clues import Clues, clue
from harness.why.flow import is_store
from harness.why.tape import first, times

from . import playing, states
from .step import Step, name
from .touches import is_paint


def click(step: Step) -> Clues:
    code, cell = step.code, name(step.cell)
    yield from slips.between(code, step.start, step.end)
    yield from playing.unbound(step)
    entered = first(code.of(ast.arg), step.start, step.end)
    if not step.start or not entered:  # so no handler has heard it
        for call in code.calls_of("onscreenclick", "onclick"):
            yield from () if times(call) else reach.why_not(code, call, 0, step.end)
        return
    handler = code.functions[entered.node.owner]

    for touch in step.touches.during((step.start, min(step.end, step.start + 500)))[:1]:
        for key, here, there in zip(touch.indexes, *(
                step.touches.indexes[one] for one in (step.cell, touch.cell))):
            if here != there:
                yield clue("other-cell", code.origin(key).node, cell, name(touch.cell))
    done = [touch for touch in states.writes(step, [(step.start, step.end)])
            if touch.cell == step.cell]
    stores = [touch.node for touch in done if is_store(touch.node)]
    if len({*map(code.text, stores)}) < len({*stores}):
        yield clue("toggles-twice", next(ancestors(stores[-1], ast.If), handler), cell)
    yield from playing.outlines(step)
    paints = [*filter(is_paint, inside(handler, ast.Call))] or inside(handler, ast.Call)[-1:]
    for node in [] if done else sorted(paints, key=times):
        if not step.ran(node):
            causes = reach.why_not(code, node, step.start, step.end)
            yield from (cause for cause in causes if cause["ID"] != "kept-out")
    for touch in done[-1:]:
        if step.why["Unstored"]:
            yield clue("never-stored", touch.node, cell)
        elif step.why["Unshown"] and touch.node.owner == handler.name:
            yield clue("never-shown", handler, line=handler.end_lineno)
