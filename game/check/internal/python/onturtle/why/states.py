"""Walks back from a cell that has the wrong state, or the wrong colour, after a step."""

import ast
from typing import List

from harness.syntax import ancestors, inside, statement_of
from harness.why import reach, slips
from harness.why.clues import Clues, clue, shown
from harness.why.flow import is_store
from harness.why.tape import Event, Span, events, first, giving, last, times

from . import counts, playing
from .step import Step, name
from .touches import BLACKS, PAINTS, Touch, is_paint


def state(step: Step, is_supplied: bool) -> Clues:
    """is_supplied says that the checker has answered for the counter."""
    code, turns = step.code, step.turns(step.cell)
    tested = step.counts(turns)
    is_miscounted = tested and tested[0].value != step.right_count
    for loop, width in step.short_loops().items():
        yield clue("short-loop", loop, width)
    if not step.passes:
        yield from playing.still(step)
    elif is_miscounted and not is_supplied:
        for span in turns:
            if span[1] <= step.turn_at(code.origin(tested[0]).at).span[0]:  # as for making a copy
                yield from slips.between(code, *span)
        yield from counts.tested(step, tested[0])
    else:
        yield from _slips(step, turns)
        yield from counts.tested(step, tested[0]) if is_miscounted else ()
        yield from _results(step, turns, tested)
        if step.why["Unstored"]:
            yield from _unstored(step, turns, tested)
        else:
            yield from _decided(step, turns, tested)


def _slips(step: Step, turns: List[Span]) -> Clues:
    step.suspects = turns
    for span in [*turns, (step.start, step.end)]:
        yield from slips.between(step.code, *span)
    for store in events(step.code.stores[".", "state"], step.start, step.end)[:2500]:
        if step.code.builds_on(store.node) or step.code.source(store).value in range(2, 99):
            yield clue("odd-state", store.node)


def _results(step: Step, turns: List[Span], tested: List[Event]) -> Clues:
    """Find a result that is thrown away, kept too long, or put in another cell's place."""
    code = step.code
    for node in code.of(ast.Expr):
        got = last([node.value], step.end, step.start)
        if code.callee(got) and type(got.value) not in (bool, type(None)):
            yield clue("result-unused", node, code.text(node.value))
    for add in code.adds:
        box = last([add.value], step.end, step.start).value
        if box and code.additions(box, step.start) and giving(
                [loop.iter for loop in code.of(ast.For)], box):
            yield clue("grows", code.making(box).node, code.text(add.value))
    for node in [*filter(is_store, code.of(ast.Name)), *(add.value for add in code.adds)]:
        if isinstance(node, ast.Name) and not code.uses(code.key(node)) and tested and any(
                times(node, max(start, tested[0].at), end) for start, end in turns):
            if not code.is_loops(last([node])):
                yield clue("never-read", node, node.id)
    for touch in writes(step, turns):
        if touch.cell != step.cell:
            yield clue("other-cell", touch.node, name(step.cell), name(touch.cell))


def _decided(step: Step, turns: List[Span], tested: List[Event]) -> Clues:
    """Find the tests of a count that is right, or the lack of any."""
    code, cell = step.code, name(step.cell)
    if tested and tested[0].value != step.right_count:  # so another value has taken its place
        given = [event for event in code.chain(tested[0]) if isinstance(event.node.up, ast.Call)]
        yield clue("not-the-count", [*given, tested[0]][0].node, cell, shown(tested[0].value),
                   step.right_count, is_near=not given)
        return
    if tested:
        for count in reversed(tested):
            yield clue("decides", count.node, cell, count.value, count.line, is_near=True)
        return
    for test in code.of(ast.Compare):
        if step.ran(test) and any(map(step.is_rules, code.operands(last([test])))):
            for branch in reversed([*ancestors(test, ast.If)]):
                if any(times(branch, *span) for span in turns):
                    yield clue("untested", branch, cell)
    yield from slips.stubs(code, step.begins, step.end)
    yield from playing.never_ran(step)


def _unstored(step: Step, turns: List[Span], tested: List[Event]) -> Clues:
    """Find the place where the new state should have been stored."""
    code, cell, lives = step.code, name(step.cell), not step.was_alive(step.cell)
    done = writes(step, turns)
    paints = [touch for touch in done if is_paint(touch.node)
              and lives == (touch.event.part(touch.node.args[-1]).value in BLACKS)]
    if paints and any(isinstance(touch.node, ast.Attribute) and code.uses(code.key(touch.node))
                      and code.source(touch.event).value is lives for touch in done):
        return  # it is stored after all, in an attribute of the program's own
    yield from slips.stubs(code, step.begins, step.end)
    for paint in paints[-1:]:
        branches = [*ancestors(paint.node, ast.If)]
        in_rule = any(count.node in inside(branch) for count in tested for branch in branches)
        yield clue("never-stored", branches[0] if branches and not in_rule else paint.node, cell)
    yield from playing.never_ran(step)
    for loop in [step.turn_at(count.at).loop for count in tested] or [step.passes[0].loop]:
        yield clue("never-stored", statement_of(loop), cell, line=statement_of(loop).end_lineno)


def color(step: Step) -> Clues:
    code, cell, turns = step.code, name(step.cell), step.turns(step.cell)
    yield from _slips(step, turns)
    for loop, width in step.short_loops().items():
        yield clue("short-loop", loop, width)
    done = writes(step, turns)
    for paint in reversed([touch for touch in done if is_paint(touch.node)]):
        given = paint.event.part(paint.node.args[-1])
        chosen = code.origin(given)
        yield clue("paints", chosen.node if chosen.at > step.start else paint.node, cell,
                   shown(given.value))
        return
    yield from playing.outlines(step)
    for call in filter(is_paint, code.of(ast.Call)):
        if not step.ran(call) and any(map(step.ran, ancestors(call, ast.If, ast.For))):
            yield from reach.why_not(code, call, step.start, step.end)
    painters = {call.owner for call in code.of(ast.Call) if is_paint(call)}
    for branch in code.of(ast.If):  # that does nothing but paint, and only some cells
        call = getattr(branch.body[0], "value", None)
        if len(branch.body) == 1 and not branch.orelse and any(times(branch, *t) for t in turns):
            if is_paint(call) or code.name(getattr(call, "func", None)) in painters - {""}:
                yield clue("never-painted", branch, cell)
    yield from playing.never_ran(step)
    is_apart = any(not step.ran(call) and not code.calls_in(call.owner, "Turtle", "shape")
                   and len([*ancestors(call, ast.For)]) == 2  # a function that paints every cell
                   for call in filter(is_paint, code.of(ast.Call)))
    for touch in [] if is_apart else done[-1:]:
        yield clue("never-painted", touch.node, cell)


def writes(step: Step, turns: List[Span]) -> List[Touch]:
    """Return the stores and paints in a cell's turns, and any others of its turtle."""
    targets = [node.value for node in step.code.of(ast.Attribute)
               if is_store(node) or is_paint(node.up)]
    spans = list(turns)
    for named in giving(targets, step.cells.all[step.cell], step.end):
        use = named.node.up.up if named.node.up.attr in PAINTS else named.node.up
        if named.at > step.start and not any(start < named.at <= end for start, end in turns):
            spans.append((named.at, first([use], named.at).at))
    return [touch for span in sorted(spans) for touch in step.touches.during(span)
            if is_store(touch.node) or is_paint(touch.node)]
