"""Walks back from a wrong count of neighbours, to the line that is behind it."""

import ast
from collections import Counter
from typing import Any, Dict, List

from harness.flow import is_store
from harness.origins import Origins
from harness.slips import Clues, clue, shown
from harness.syntax import ancestors, index_of, inside, statement_of
from harness.tape import NEVER, Event, events, first, last, times

from .cells import SIZE
from .turns import Span, Touch, Turns


def name(cell: int) -> str:
    return "cells[%d][%d]" % divmod(cell, SIZE)


class Counts:
    def __init__(self, code: Origins, turns: Turns, why: Dict[str, Any], start: int) -> None:
        self._code, self._turns, self._why, self._start = code, turns, why, start
        self._cell: int = why["Cell"]
        self._around: List[int] = why["Around"] or []
        self.right = sum(map(self.is_alive, self._around))
        self.suspects: List[Span] = []

    def is_alive(self, cell: int) -> bool:
        return bool(self._why["Board"][cell] == "O")

    def tested(self, count: Event) -> Clues:
        """Follow a count from the test that used it, to the turn in which it was made."""
        code, chain = self._code, self._code.chain(count)
        made = chain[-1]
        kept = [event for event in chain if isinstance(event.node, (ast.Subscript, ast.Attribute))]
        cell, (began, ended), _ = self._turns.at(made.at)
        yield from code.slips_in(chain)
        if cell == self._cell and made.at > self._start and (
                made not in kept or is_store(made.node)):
            yield from self.made((began, min(ended, count.at)), made, count.value)
        elif kept:
            *_, root = code.containers(kept[0])
            rows = [box.value for box in code.containers(kept[0]) if type(box.value) is list]
            if len(rows) > 1 and rows[1][0] is rows[1][-1]:
                yield clue("same-rows", code.making(rows[0]).node, code.text(root.node))
            elif cell is not None and made.at <= self._start and rows:
                yield clue("stale", code.making(rows[-1]).node, code.text(root.node), count.line)
            elif cell not in (None, self._cell) and made.at > self._start:
                yield clue("anothers-count", kept[0].node, name(self._cell), name(cell or 0))
            else:
                stores = [node for node in code.stores[code.key(kept[0].node)] + code.adds
                          if not times(node, self._start, count.at) and node is not kept[-1].node]
                for store in stores[-1:]:
                    yield from code.why_not(store, self._start, count.at)
                yield clue("never-counted", kept[0].node, name(self._cell))

    def made(self, span: Span, made: Event, gave: object) -> Clues:
        """Look through the events that made a count."""
        code = self._code
        self.suspects = [span]
        reads = [touch for touch in self._turns.touches(span) if self._is_read(touch)]
        yield from code.slips(*span)
        yield from self._old_values(reads)
        if gave is None:
            yield from code.none(made)
        filling, links = self._turns.links(span)
        if links and {link.cell for link in links} != {*self._around}:
            span, reads, self.suspects = filling, links, [filling]
            yield from code.slips(*span)
        yield from self._the_answer(span)
        seen = Counter(touch.cell for touch in reads if not touch.outside)
        missed = [cell for cell in self._around if cell not in {read.cell for read in reads}]
        more = type(gave) is int and gave > self.right
        extra = [touch for touch in reads if not touch.outside and (
            touch.cell not in self._around and (touch.cell != self._cell or more and self.is_alive(
                self._cell) and touch.event.at <= made.at) or seen[touch.cell] > 1 and touch.cell != self._cell and missed)]
        if not reads or not seen.keys() - {self._cell}:
            yield from code.stubs(*span)
            yield from self._cut_short(span, name(self._cell), name(self._around[-1]))
            yield from self._no_reads(span, made)
        elif extra:  # of two reads of one cell, the first is astray if it is for an earlier one
            extra = extra if missed and missed[0] < extra[0].cell else extra[::-1]
            yield from self._extra(max(extra, key=lambda touch: self.is_alive(touch.cell)), span)
        elif missed:
            yield from self._missed(max(missed, key=self.is_alive), span, reads)
        elif all(read.value in (0, 1) for read in reads):
            yield from self._sum(span, made, gave)

    def _is_read(self, touch: Touch) -> bool:
        node = touch.event.node
        if isinstance(node, ast.Call):
            return not node.args or self._code.name(node.func) == "get"
        return not is_store(node)

    def _old_values(self, reads: List[Touch]) -> Clues:
        """Find a neighbour that the step has changed already, or a copy that is not the board."""
        code = self._code
        for read in reads:
            alive = self.is_alive(read.cell) and (not read.outside or self._why["Periodic"])
            if read.cell == self._cell or read.value not in (0, 1) or read.value == alive:
                continue
            store = self._last_change(read)
            owner, _, loop = self._turns.at(store.at)
            values = store.line, name(read.cell), read.event.line, name(self._cell)
            if store.at > self._start and not read.outside and owner in (None, read.cell) and (
                    self._turns.at(read.event.at)[1][0] >= store.at > self._first_count(read)):
                yield from self._aliases(store, read.event)
                steps = inside(loop, ast.stmt) if loop else []
                is_apart = loop and loop is not self._turns.at(read.event.at)[2]
                yield clue("too-early", statement_of(loop) if is_apart else (
                    last(steps, store.at) or store).node, *values)
            elif isinstance(read.event.node, ast.Subscript):
                *_, root = code.containers(read.event)
                fills = [node for node in code.stores["", ""] if times(node, self._start) and any(
                    box.value is root.value for box in code.containers(last([node], read.event.at)))]
                source = store or last(fills, read.event.at) or code.making(root.value)
                yield clue("wrong-copy", source.node, *values[1:], shown(read.value))
            return

    def _last_change(self, read: Touch) -> Event:
        if isinstance(read.event.node, (ast.Attribute, ast.Subscript)) and (
                read.event.value is read.value):
            return self._code.stored(read.event, read.event.at)
        writes = [touch.event for span in self._turns.of(read.cell) if span[1] < read.event.at
                  for touch in self._turns.touches(span) if not self._is_read(touch)]
        return writes[-1] if writes and not read.outside else NEVER

    def _first_count(self, read: Touch) -> int:
        return first([read.event.node], self._start).at

    def _aliases(self, store: Event, read: Event) -> Clues:
        """Find the line that gave one grid a second name, which was meant for a copy."""
        code = self._code
        grids = [[box for box in code.containers(event) if type(box.value) in (list, dict)][-1:]
                 for event in (store, read)]
        if all(grids) and code.text(grids[0][0].node) != code.text(grids[1][0].node):
            names = [event for grid in grids for event in code.chain(grid[0])
                     if is_store(event.node) and isinstance(event.node.up, ast.Assign)]
            for event in sorted(names, key=lambda event: -event.at)[:1]:
                if self._turns.at(event.at)[0] is None:
                    yield clue("no-copy", event.node, code.text(event.node), store.line)

    def is_setting(self, side: Event) -> bool:
        """Report whether a value came of the player's answer, and no cell's turn has made it."""
        code, chain = self._code, self._code.chain(side)
        asked = last(call for call in code.of(ast.Call) if code.name(call.func).endswith("input"))
        return bool(code.typed(side)) or chain[0].at > self._turns.begins and any(
            0 < asked.at < event.at < self._turns.begins for event in chain) and not any(
                isinstance(event.node, ast.Subscript) for event in chain)

    def _of_the_answer(self, test: Event) -> bool:
        parts = [test.part(node) for node in inside(test.node, ast.Name, ast.Attribute)]
        return any(map(self.is_setting, parts)) and not any(
            len(set(map(repr, part.node.results[:200]))) > 1 for part in parts)

    def _the_answer(self, span: Span) -> Clues:
        """Follow the answer 1 or 2, in case it has made no difference, or the wrong one."""
        code = self._code
        for test in filter(None, (last([node], span[1]) for node in code.of(ast.Compare))):
            if code.typed(test.part(test.node.left)):
                yield from code.slips_in([test])
        for node in code.of(ast.Expr):
            if times(node.value) and code.typed(last([node.value])).node.owner != node.owner and (
                    code.typed(last([node.value]))):
                yield clue("result-unused", node, code.text(node.value))
        tests = [last([node.test], span[1]) for node in code.of(ast.If, ast.IfExp)]
        tests = [test for test in tests if test and self._of_the_answer(test)]
        inner = [test for test in tests if test.at > span[0]]
        flags = [flag for flag in events(code.of(ast.Name, ast.Attribute), *span)
                 if type(flag.value) is bool and self.is_setting(flag)]
        for event in (inner or [code.origin(flag) for flag in flags])[:self._why["Swapped"]]:
            is_flag = isinstance(event.node, (ast.Name, ast.Attribute))
            yield clue("answer-tested", (code.origin(event) if is_flag else event).node)

    def _no_reads(self, span: Span, made: Event) -> Clues:
        """Blame the branch that the count took, since it has no work in it."""
        code, cell = self._code, name(self._cell)
        left = last([made.node.up], span[1]) if isinstance(made.node.up, ast.Return) else NEVER
        if left:
            yield clue("reads-nothing", left.node, cell)
        branches = [node for node in code.of(ast.If) if times(node.test, *span)
                    and self._of_the_answer(last([node.test], span[1]))
                    and node.owner == made.node.owner]
        for event in reversed(events(branches, *span)):
            taken = event.node.body if first([event.node.test], event.at).value else event.node.orelse
            if not taken or taken[0] not in branches:
                yield clue("reads-nothing", (taken or [event.node])[0], cell)
        yield clue("reads-nothing", made.node, cell)

    def _extra(self, read: Touch, span: Span) -> Clues:
        """Blame the index that led to a cell which is no neighbour, or the test that let it by."""
        code, values = self._code, (name(self._cell), read.event.line, name(read.cell))
        if read.cell == self._cell:
            tests = [test for test in events(code.of(ast.If), span[0], read.event.at)
                     if test.at > self._round_began(read.event, span) and any(
                         type(op) in (ast.Eq, ast.NotEq) for part in inside(
                             test.node.test, ast.Compare) for op in part.ops)
                     and len(inside(test.node.test, ast.Name)) > 1
                     and read.event.node not in inside(test.node.test)]
            for test in tests[:1]:
                yield clue("reads-extra", test.node, *values)
        own, found = self._turns.indexes[self._cell], self._turns.indexes[read.cell]
        for key, here, there in zip(read.indexes, own, found):
            if abs(there - here) > 1 and key.value < 0:
                yield from code.stray(key, read.event)
                yield clue("reads-extra", key.node, *values)
            origin = code.origin(key)
            wraps = [event for event in code.slice(key, span[0])
                     if isinstance(getattr(event.node, "op", None), ast.Mod)]
            is_far = abs(there - here) > 1 and (
                not self._why["Periodic"] or abs(there - here) != SIZE - 1)
            if isinstance(origin.node, ast.Constant) and origin.at > span[0] and (
                    self._why["Periodic"] or origin.node.owner == key.node.owner):
                yield clue("reads-extra", origin.node, *values)
            if is_far and wraps:
                yield clue("reads-extra", wraps[0].node, *values)
        guard = statement_of(read.event.node).up
        if not read.indexes and not self._why["Periodic"] and read.cell not in self._around + [
                self._cell] and isinstance(guard, ast.If) and inside(guard.test, ast.Compare):
            yield clue("reads-extra", guard, *values)
        for offset in self._listed(read)[:read.cell in self._around]:
            yield clue("reads-extra", offset, *values)
        yield clue("reads-extra", self._asker(read, span).node, *values)

    def _listed(self, read: Touch) -> List[Any]:
        """Return the numbers in a table of offsets that a read's indexes were made from."""
        found = []
        for event in (event for key in read.indexes for event in self._code.slice(key)):
            node = event.node
            for table in map(self._code.origin, self._code.operands(event) if is_store(node) else []):
                turn = times(node, event.part(statement_of(node)).at, event.at)
                node = [*getattr(table.node, "elts", [])[turn - 1:], node][0]
            tables = [up for up in ancestors(node, ast.List, ast.Tuple) if len(up.elts) > 3]
            found += [node] if tables else []
        return found

    def _asker(self, read: Touch, span: Span) -> Event:
        """Return the event that named a cell: the read, or one of many calls of a helper."""
        function = read.event.node.owner
        calls = [call.func for call in self._code.of(ast.Call)
                 if self._code.name(call.func) == function and times(call, *span)]
        if len(calls) > 2:
            return last(calls, read.event.at)
        return read.indexes[-1] if read.indexes else read.event

    def _round_began(self, event: Event, span: Span) -> int:
        loops = [loop.body[0] for loop in self._code.of(ast.For, ast.While)]
        return max(span[0], last(loops, event.at).at - 1)

    def _cut_short(self, span: Span, *values: str) -> Clues:
        """Find a return, a break or an exception that left a loop over the neighbours."""
        code = self._code
        for jump in events(code.of(ast.Return, ast.Break), *span):
            if any(loop.owner == jump.node.owner and times(loop, *span)
                   for loop in ancestors(jump.node, ast.For, ast.While)):
                yield clue("cut-short", jump.node, *values)
        for block in code.of(ast.Try):
            if times(block, *span) == 1 and any(times(h.body[0], *span) for h in block.handlers):
                if inside(block, ast.For) or len(block.body) > 2:
                    yield clue("cut-short", block, *values)

    def _missed(self, cell: int, span: Span, reads: List[Touch]) -> Clues:
        """Blame what kept a neighbour from being read."""
        code, values = self._code, (name(self._cell), name(cell))
        yield from self._cut_short(span, *values)
        yield from code.stubs(*span)
        yield from code.passed_over(*span)
        test = self._passed_over(cell, span, reads)
        if test:
            yield from code.slips_in([last([node], test.at) for node in inside(test.node)])
            yield clue("skips", code.origin(test).node, *values)
        reads = [read for read in reads if read.cell != self._cell]
        asker = self._asker(reads[-1], span)
        rounds = [event for key in reads[-1].indexes for event in code.slice(key, span[0])
                  if is_store(event.node) and not code.source(event) and code.operands(event)]
        for event in sorted(rounds, key=lambda event: times(event.node, *span)):
            loop = statement_of(event.node)
            if isinstance(loop, ast.For) and times(loop, *span):
                whole = code.origin(event.part(loop.iter))
                if not hasattr(whole.value, "__len__") or len(whole.value) not in (3, 8, 9):
                    yield clue("never-reads", whole.node, *values)
        for offset in self._listed(reads[-1])[:1]:
            yield clue("never-reads", offset, *values)
        yield clue("never-reads", asker.node, *values)

    def _passed_over(self, cell: int, span: Span, reads: List[Touch]) -> Event:
        """Return the last test in the round of a loop that came to a cell, and did not read it."""
        code, (i, j) = self._code, self._turns.indexes[self._cell]
        down, across = ((there - here + 1) % SIZE - 1
                        for here, there in zip((i, j), self._turns.indexes[cell]))
        aims = [(down, across), (i + down, j + across), self._turns.indexes[cell]]
        targets = events([node for nodes in code.stores.values() for node in nodes
                          if isinstance(node, (ast.Name, ast.arg))], *span)
        tests = [node.test for node in code.of(ast.If) if times(node, *span)
                 and not self._of_the_answer(last([node.test], span[1]))]
        numbers, found = {}, NEVER
        for target, after in zip(targets, [event.at for event in targets[1:]] + [span[1]]):
            if type(target.value) is int and not isinstance(target.node.up, ast.AugAssign):
                numbers[target.node.lineno, target.node.col_offset] = target.value
            mine = [value for place, value in sorted(numbers.items())
                    if place <= (target.line, target.node.col_offset)][-2:]
            if tuple(mine) in aims and not any(target.at < r.event.at <= after for r in reads):
                found = last(tests, after, target.at) or found
        if found:
            return found
        # With a line for each neighbour, work out which cell each line that was left out is for.
        for node in code.of(ast.Subscript, ast.Call):
            branch = next(ancestors(node, ast.If), None)
            pair = getattr(node, "args", [])[-2:] or isinstance(node, ast.Subscript) and isinstance(
                node.value, ast.Subscript) and [index_of(node.value), index_of(node)] or []
            if branch and branch.test in tests and not times(node, *span) and tuple(
                    code.would_be(part, span[1]) for part in pair) in aims[1:]:
                return last([branch.test], span[1])
        skipped = [node for node in code.of(ast.If) if isinstance(node.up, ast.If)
                   and node in node.up.orelse and times(node.up, *span) and not times(node, *span)
                   and inside(node, ast.AugAssign, ast.Assign)]
        return Event(span[1], skipped[0].test) if skipped and len(reads) < 8 else found

    def _sum(self, span: Span, made: Event, gave: object) -> Clues:
        """Blame the arithmetic, since just the right cells were read."""
        code, values = self._code, (name(self._cell), shown(gave))
        for total in [event for event in code.slice(made) if is_store(event.node)][:1]:
            stores = code.stores[code.key(total.node)]
            starts = [node for node in stores if not code.builds_on(node) and (
                isinstance(node, ast.Name) or code.name(node))]
            began = last(starts, total.at)
            if began and began.at <= span[0] and code.builds_on(total.node):
                is_cells = not isinstance(total.node, ast.Name)
                if not is_cells or not any(times(node, self._start) for node in starts):
                    yield clue("runs-on", self._turns.at(total.at)[2] if is_cells else began.node,
                               code.text(total.node), *values)
            for node in starts:
                if times(node, *span) > 1:
                    yield clue("adds-wrongly", node, *values)
        yield clue("adds-wrongly", made.node, *values)
