"""Walks back from a count that read a cell which is no neighbour, or did not read one that is."""

import ast
from typing import Any, Dict, List, Tuple

from harness.syntax import ancestors, index_of, inside, statement_of
from harness.why import indexes, slips
from harness.why.clues import Clues, clue
from harness.why.tape import NEVER, Event, Span, events, last, times

from ..cells import SIZE
from .step import Step, name
from .touches import Touch


def none_read(step: Step, span: Span, made: Event) -> Clues:
    """Blame the branch that the count took, since it has no work in it."""
    code, cell = step.code, name(step.cell)
    yield from slips.stubs(code, *span)
    yield from _cut_short(step, span, step.around[-1])
    constants = [node for node in code.of(ast.Return) if isinstance(node.value, ast.Constant)]
    gives = last(constants, made.at, span[0])
    if gives:
        yield clue("reads-nothing", gives.node, cell)
    branches = [node for node in code.of(ast.If) if node.owner == made.node.owner
                and times(node.test, *span) and step.tests_the_answer(last([node.test], span[1]))]
    for branch in reversed(branches):
        taken = branch.body if last([branch.test], span[1]).value else branch.orelse
        if not taken or taken[0] not in branches:
            yield clue("reads-nothing", (taken or [branch])[0], cell)
    if isinstance(made.node, ast.Constant):
        yield clue("reads-nothing", made.node, cell)


def extra(step: Step, span: Span, reads: List[Touch]) -> Clues:
    """Blame what led to a cell that should not add to the count. One of two reads may be right."""
    places = []
    for read in reads:
        yield from _astray(step, span, read)
        places += [*_listed(step, read), _asker(step, span, read)][:1]
    read, lines = reads[-1], {place.lineno for place in places}
    loops = [loop for loop in ancestors(read.node, ast.For, ast.While) if times(loop, *span)]
    if read.cell == step.cell and loops:  # in which nothing passes over the cell itself
        places, lines = loops[:1], {loops[0].lineno}
    is_across = abs(read.cell % SIZE - step.cell % SIZE) > SIZE - 3 and not step.why["Periodic"]
    is_its_own = times(places[-1], *span) <= 1 and not is_across or read.cell == step.cell
    for place in places:
        yield clue("reads-extra", place, name(step.cell), read.event.line, name(read.cell),
                   is_near=len(lines) > 1 or not is_its_own)


def _astray(step: Step, span: Span, read: Touch) -> Clues:
    """Blame the index that led to a cell, or the test that let it by."""
    code, values = step.code, (name(step.cell), read.event.line, name(read.cell))
    own, found = step.touches.indexes[step.cell], step.touches.indexes[read.cell]
    if read.cell == step.cell:
        began = max(span[0], last([loop.body[0] for loop in code.of(ast.For, ast.While)],
                                  read.event.at).at - 1)
        for test in events(code.of(ast.If), began, read.event.at):
            parts = inside(test.node.test, ast.Eq, ast.NotEq, ast.Name, type(read.node))
            if read.node not in parts and len(parts) > 3 and not all(map(code.name, parts)):
                yield clue("reads-extra", test.node, *values)
    for key, here, there in zip(read.indexes, own, found):
        origin, distance = code.origin(key), abs(there - here)
        if distance > 1 and key.value < 0:
            yield from indexes.stray(code, key, read.event)
            yield clue("reads-extra", key.node, *values)
        if type(origin.node) is ast.Constant and origin.at > span[0] and (
                step.why["Periodic"] or getattr(origin.node, "owner") == key.node.owner):
            yield clue("reads-extra", origin.node, *values)
        if distance > 1 and (not step.why["Periodic"] or distance != SIZE - 1):
            for wrap in indexes.wraps(code, key, span[0]):
                yield clue("reads-extra", wrap.node, *values)


def missed(step: Step, span: Span, cell: int, reads: List[Touch]) -> Clues:
    """Blame what kept a neighbour from being read."""
    code, values = step.code, (name(step.cell), name(cell))
    yield from _cut_short(step, span, cell)
    yield from slips.stubs(code, *span)
    yield from indexes.passed_over(code, *span)
    test = _passed_over(step, span, cell, reads)
    if test:
        yield from slips.among(code, [test.part(node) for node in inside(test.node)])
        yield clue("skips", code.origin(test).node, *values)
    rounds = [event for key in reads[-1].indexes for event in code.slice(key, span[0])
              if code.is_loops(event)]
    for event in sorted(rounds, key=lambda event: times(event.node, *span)):
        for offsets in map(code.origin, code.operands(event)):
            if times(statement_of(event.node), *span) and (
                    not hasattr(offsets.value, "__len__") or len(offsets.value) not in (3, 8, 9)):
                yield clue("never-reads", offsets.node, *values)
    for offset in _listed(step, reads[-1]):
        yield clue("never-reads", offset, *values)
    slices = [read for read in reads if isinstance(getattr(read.node, "slice", None), ast.Slice)]
    for read in slices:  # the one for the missed cell's row is too short
        if step.touches.indexes[read.cell][0] == step.touches.indexes[cell][0]:
            yield clue("never-reads", read.node, *values)
    yield clue("never-reads", _asker(step, span, reads[-1]), *values, is_near=bool(rounds))


def _asker(step: Step, span: Span, read: Touch) -> Any:
    """Return the node that named a cell: the read, or one of many calls of a helper."""
    calls = [call.func for call in step.code.calls_of(read.node.owner) if times(call, *span)]
    if len(calls) > 2:
        return last(calls, read.event.at).node
    return read.indexes[-1].node if read.indexes else read.node


def _listed(step: Step, read: Touch) -> List[Any]:
    """Return the entries in a table of offsets that a read's indexes were made from."""
    code, found = step.code, []
    for event in (event for key in read.indexes for event in code.slice(key)):
        node = event.node
        for table in map(code.origin, code.operands(event) if code.is_loops(event) else []):
            turn = times(node, event.part(statement_of(node)).at, event.at)
            node = [*getattr(table.node, "elts", [])[turn - 1:], node][0]
        if any(len(table.elts) > 3 for table in ancestors(node, ast.List, ast.Tuple)):
            found.append(node)
    return found


def _cut_short(step: Step, span: Span, cell: int) -> Clues:
    """Find a return, a break or an exception that left a loop over the neighbours."""
    code, values = step.code, (name(step.cell), name(cell))
    for jump in events(code.of(ast.Return, ast.Break), *span):
        if any(times(loop, *span) for loop in ancestors(jump.node, ast.For, ast.While)):
            yield clue("cut-short", jump.node, *values)
    for block in code.of(ast.Try):
        if times(block, *span) == 1 and any(times(one.body[0], *span) for one in block.handlers):
            if inside(block, ast.For) or len(block.body) > 2:
                yield clue("cut-short", block, *values)


def _passed_over(step: Step, span: Span, cell: int, reads: List[Touch]) -> Event:
    """Return the test that turned the count away from a cell."""
    code, (i, j), there = step.code, step.touches.indexes[step.cell], step.touches.indexes[cell]
    down, across = (there[0] - i + 1) % SIZE - 1, (there[1] - j + 1) % SIZE - 1
    aims = [(down, across), (i + down, j + across), there]
    tests = [node.test for node in code.of(ast.If)] + [
        test for node in code.of(ast.comprehension) for test in node.ifs]
    tests = [test.node for test in (last([node], span[1], span[0]) for node in tests)
             if test and not step.tests_the_answer(test) and not any(
                 step.is_rules(test.part(part)) for compare in inside(test.node, ast.Compare)
                 for part in compare.comparators if not step.is_answer(test.part(compare.left)))]

    # In loops, it is the last one of the round whose two numbers stood for that cell.
    stores = events([node for nodes in code.stores.values() for node in nodes
                     if isinstance(node, (ast.Name, ast.arg)) and not code.builds_on(node)], *span)
    numbers: Dict[Tuple[int, int], int] = {}  # by where they stand in the source
    found = NEVER
    for store, after in zip(stores, [event.at for event in stores[1:]] + [span[1]]):
        here = store.line, store.node.col_offset
        if type(store.value) is int:
            numbers[here] = store.value
        pair = tuple(numbers[place] for place in sorted(numbers) if place <= here)[-2:]
        if pair in aims and not any(store.at < read.event.at <= after for read in reads):
            found = last(tests, after, store.at) or found

    # With a line for each neighbour, work out which cell each line that was left out is for.
    for node in [] if found else code.of(ast.Subscript, ast.Call):
        branch = next(ancestors(node, ast.If), None)
        parts = [index_of(node.value), index_of(node)] if code.indexed(node) else getattr(
            node, "args", [])[-2:]
        if branch and not times(node, *span) and tuple(
                code.would_be(part, span[1]) for part in parts) in aims[1:]:
            if branch.test in tests:
                return last([branch.test], span[1])
            if node in inside(branch.test) and branch in getattr(branch.up, "orelse", []):
                if any(times(up, *span) for up in ancestors(branch, ast.If) if up.test in tests):
                    return Event(span[1], branch.test)  # an elif that was never tried
    return found
