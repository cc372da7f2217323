"""Walks back from a wrong count: to where it was kept, to what it read, and to how it added."""

import ast
from collections import Counter
from typing import List, Tuple

from harness.syntax import ancestors, inside, statement_of
from harness.why import crashes, reach, slips
from harness.why.clues import Clues, clue, shown
from harness.why.flow import is_store
from harness.why.tape import NEVER, Event, Span, events, first, last, times

from . import neighbors
from .step import Step, name
from .touches import Touch


def tested(step: Step, count: Event) -> Clues:
    """Follow a count from the test that used it, to the turn in which it was made."""
    code, chain = step.code, step.code.chain(count)
    made, turn = chain[-1], step.turn_at(chain[-1].at)
    kept = [event for event in chain if isinstance(event.node, (ast.Subscript, ast.Attribute))]
    is_new = made.at > step.start and (made not in kept or is_store(made.node))
    yield from slips.among(code, chain)
    if is_new and turn.cell == step.cell:
        yield from making(step, (turn.span[0], min(turn.span[1], count.at)), made, count.value)
    elif kept:
        lists = [box for box in code.containers(kept[0]) if type(box.value) is list]
        if made.at <= step.start and turn.cell is not None and lists:
            yield clue("stale", code.making(lists[-1].value).node, code.text(lists[-1].node))
        elif is_new and turn.cell is not None:
            key = code.origin(code.operands(kept[0])[0]).node
            is_stepped = is_store(key) and code.builds_on(key)
            yield clue("anothers-count", key if is_stepped else kept[0].node, name(step.cell),
                       name(turn.cell))
        elif isinstance(made.node, ast.Constant) and isinstance(kept[0].node, ast.Attribute):
            yield from slips.between(code, step.start, step.end)
            for store in code.stores[code.key(kept[0].node)]:
                if store is not kept[-1].node and not step.ran(store):
                    yield from reach.why_not(code, store, step.start, count.at)


def making(step: Step, span: Span, made: Event, gave: object) -> Clues:
    """Look through the events that made a count."""
    code, cell, step.suspects = step.code, step.cell, [span]
    reads = [touch for touch in step.touches.during(span) if not touch.writes()
             and (touch.cell != cell or touch.event.at <= made.at)]
    yield from slips.between(code, *span)
    yield from _the_answer(step, span)
    for read in reads:
        alive = step.was_alive(read.cell) and (not read.outside or step.why["Periodic"])
        if read.cell != cell and read.value in (0, 1) and read.value != alive:
            yield from _changed(step, read)
            return  # whatever else is wrong may come of that
    if gave is None:
        yield from crashes.none(code, made)
    filling, links = _links(step, span)
    if links and sorted(link.cell for link in links) != sorted(step.around):
        span, reads, step.suspects = filling, links, [filling]
        yield from slips.between(code, *span)

    seen = Counter(read.cell for read in reads if not read.outside)
    missed = [one for one in step.around if one not in {read.cell for read in reads}]
    counts_itself = type(gave) is int and gave > step.right_count and step.was_alive(cell)
    extra = [read for read in reads if not read.outside and read.cell != cell and (
        read.cell not in step.around or seen[read.cell] > 1 and missed)]
    extra = extra or [read for read in reads if read.cell == cell and counts_itself]
    if not seen.keys() - {cell}:
        yield from neighbors.none_read(step, span, made)
    elif extra:
        worst = max(reversed(extra), key=lambda read: step.was_alive(read.cell))
        yield from neighbors.extra(step, span, [read for read in extra if read.cell == worst.cell])
    elif missed:
        others = [read for read in reads if read.cell != cell]
        yield from neighbors.missed(step, span, max(missed, key=step.was_alive), others)
    elif all(read.value in (0, 1) for read in reads):
        yield from _sum(step, span, made, gave)


def _links(step: Step, span: Span) -> Tuple[Span, List[Touch]]:
    """Return when a cell's list of neighbours was filled, and with what, if it keeps one."""
    code = step.code
    for loop in code.of(ast.For, ast.comprehension):
        box = last([loop.iter], span[1], span[0]).value
        made = code.making(box) if type(box) is list and len(box) < 12 else NEVER
        added = code.additions(box, span[0]) if 0 < made.at < span[0] else []
        if added:
            turn = step.turn_at(added[0].at)
            filling = turn.span if turn.loop else (made.at, first([made.node], made.at).at)
            return filling, [touch for item in map(code.added, added)
                             for touch in step.touches.held(item, item, None)]
    return span, []


def _changed(step: Step, read: Touch) -> Clues:
    """Find why a neighbour was not as the board has it: it had changed, or this is a bad copy."""
    code, turn = step.code, step.turn_at(read.event.at)
    if isinstance(read.node, (ast.Attribute, ast.Subscript)) and read.event.value is read.value:
        store = code.stored(read.event, read.event.at)
    else:
        store = [NEVER, *(touch.event for span in step.turns(read.cell) if not read.outside
                          and span[1] < read.event.at
                          for touch in step.touches.during(span) if touch.writes())][-1]
    values = store.line, name(read.cell), read.event.line, name(step.cell)
    owner, _, loop = step.turn_at(store.at)
    if first([read.node], step.start).at < store.at <= turn.span[0] and not read.outside and (
            owner in (None, read.cell)):
        yield from _second_name(step, store, read.event)
        place = last(inside(loop, ast.stmt), store.at).node if loop else store.node
        yield clue("too-early", statement_of(loop) if loop and loop is not turn.loop else place,
                   *values)
    elif isinstance(read.node, ast.Subscript):
        *_, grid = code.containers(read.event)
        fills = [node for node in code.stores["", ""] if step.ran(node) and any(
            box.value is grid.value for box in code.containers(last([node], read.event.at)))]
        source = store or last(fills, read.event.at) or code.making(grid.value)
        if max(source.at, code.making(grid.value).at) > step.start:  # or it is the window that errs
            yield clue("wrong-copy", source.node, *values[1:], shown(read.value))


def _second_name(step: Step, store: Event, read: Event) -> Clues:
    """Find the line that gave one grid a second name, which was meant for a copy."""
    code = step.code
    grids = [grid for event in (store, read) for grid in [
        box for box in code.containers(event) if type(box.value) in (list, dict)][-1:]]
    if len({(code.text(grid.node), id(grid.value)) for grid in grids}) == 2:
        names = [event for grid in grids for event in code.chain(grid)
                 if is_store(event.node) and isinstance(event.node.up, ast.Assign)]
        for event in sorted(names, key=lambda event: event.at)[-1:]:
            if step.turn_at(event.at).cell is None:
                yield clue("no-copy", event.node, code.text(event.node), store.line)


def _the_answer(step: Step, span: Span) -> Clues:
    """Follow the answer 1 or 2, in case it has made no difference, or the wrong one."""
    code = step.code
    tests = [last([node], span[1]) for node in code.of(ast.Compare)]
    yield from slips.among(code, (test for test in tests if test and code.question(
        test.part(test.node.left))))
    is_only = len([call for call in code.of(ast.Call) if code.asks(call)]) == 1
    for node in code.of(ast.Expr):
        function = code.name(getattr(node.value, "func", None))
        if is_only and function not in ("", "print") and code.question(last([node.value])):
            yield clue("result-unused", node, code.text(node.value))
    if step.why["Swapped"]:
        tests = [last([node.test], span[1], span[0]) for node in code.of(ast.If, ast.IfExp)]
        flags = events(code.of(ast.Name, ast.Attribute), *span)
        for event in [test for test in tests if test and step.tests_the_answer(test)] or [
                flag for flag in flags if type(flag.value) is bool and step.is_answer(flag)]:
            yield clue("answer-tested", code.origin(event).node)


def _sum(step: Step, span: Span, made: Event, gave: object) -> Clues:
    """Blame the arithmetic, since just the right cells were read."""
    code, values = step.code, (name(step.cell), shown(gave))
    for total in [event.node for event in code.slice(made) if is_store(event.node)][:1]:
        starts = [node for node in code.stores[code.key(total)]
                  if code.name(node) and not code.builds_on(node)]
        began = last(starts, made.at)
        if began and began.at <= span[0] and code.builds_on(total):
            loops = [loop for loop in ancestors(total, ast.For, ast.While) if times(loop, *span)]
            if isinstance(total, ast.Name):
                yield clue("runs-on", began.node, code.text(total), *values)
            elif loops and not any(map(step.ran, starts)):  # each cell has a total of its own
                yield clue("runs-on", loops[-1], code.text(total), *values)
        for node in starts:
            if times(node, *span) > 1:
                yield clue("adds-wrongly", node, *values)
    is_adding = is_store(made.node) or isinstance(made.node, ast.BinOp)
    yield clue("adds-wrongly", made.node, *values, is_near=not is_adding)
