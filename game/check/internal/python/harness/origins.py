"""Walks back from a crash, a hang or a line that never ran, to the line that is behind it."""

import ast
import re
from typing import Any, List, Set

from .flow import Key, is_store
from .slips import Clues, Slips, clue, kind_of, shown
from .syntax import ancestors, block_of, index_of, inside, statement_of
from .tape import Event, events, first, giving, last, times

_JUMPS = ast.Return, ast.Break, ast.Continue


class Origins(Slips):
    side = 0  # how many rows the exercise's board has

    # Lines that did not run.

    def why_not(self, node: Any, start: int, end: int, depth: int = 0) -> Clues:
        """Yield what kept a statement from running between two times."""
        node = statement_of(node)
        up, block = node.up, block_of(node)
        reached = last(block[:block.index(node)], end, start)
        if reached:
            left = last([n for n in inside(reached.node, ast.stmt)], end, reached.at - 1)
            if isinstance(left.node, _JUMPS):
                yield from self.jump(left, node)
            else:
                yield clue("never-returns", reached.node, node.lineno)
        elif isinstance(up, ast.FunctionDef):
            yield from self._never_called(up, start, end, depth)
        elif isinstance(up, (ast.If, ast.While)) and times(up, start, end):
            yield from self.decision(last([up], end).node, end, node)
        elif isinstance(up, ast.For) and times(up, start, end):
            yield clue("kept-out", up, node.lineno)
        elif not isinstance(up, (ast.Module, ast.ClassDef)):
            yield from self.why_not(up, start, end, depth)

    def jump(self, left: Event, missed: Any) -> Clues:
        if isinstance(left.node.up, ast.If):
            yield from self.decision(left.node.up, left.at, missed)
        else:
            yield clue("leaves-early", left.node, missed.lineno)

    def decision(self, branch: Any, end: int, missed: Any) -> Clues:
        start = last([branch], end).at
        yield from self.slips_in(last([node], end, start) for node in inside(branch.test))
        yield clue("kept-out", branch, missed.lineno)

    def _never_called(self, function: Any, start: int, end: int, depth: int) -> Clues:
        uses = [node for node in self.of(ast.Name, ast.Attribute)
                if self.name(node) == function.name and node.owner != function.name]
        for use in uses if depth < 5 else []:
            if not times(statement_of(use), start, end):
                yield from self.why_not(use, start, end, depth + 1)
            yield from self.slips_in([last([statement_of(use)], end)])
        if not uses:
            yield clue("never-called", function, function.name)

    # Hangs.

    def hang(self, end: int) -> Clues:
        """Blame the innermost while that is still going, or the step that it keeps missing."""
        going = [event for loop in self.of(ast.While) for event in [last([loop], end)]
                 if times(loop.body[0], event.at) > 37 and event
                 and (last([loop.test], end).value or not loop.test.times)]
        for began in sorted(going, key=lambda event: event.at)[-1:]:
            loop = began.node
            lately = loop.body[0].times[-10]
            yield from self.slips(lately, end)
            steps = [store for name in inside(loop.test, ast.Name)
                     for store in self.stores[self.key(name)] if store.owner == loop.owner
                     and loop.lineno < store.lineno and self.builds_on(store)
                     and not times(store, lately) and store.lineno < loop.end_lineno + 3]
            for store in steps[:1]:
                yield clue("step-missed", store, loop.lineno, store.id)
            moves = [store for name in inside(loop.test, ast.Name)
                     for store in self.stores[self.key(name)] if times(store, lately)]
            yield clue("endless", loop) if not moves or self.typed(last(moves)) else clue("wrong-way", moves[0], loop.lineno)

    # Crashes.

    def crash(self, error: BaseException, cause: str, line: int, end: int) -> Clues:
        statement = [node for node in self.of(ast.stmt) if node.lineno <= line <= node.end_lineno
                     and times(node, 0, end)][-1:]
        if not statement:
            return
        here = [node for node in inside(statement[0]) if statement_of(node) is statement[0]]
        latest = last(here, end)
        failing = Event(end, next(ancestors(latest.node, ast.expr, ast.stmt), latest.node))
        quoted = re.findall(r"'(\w+)'", str(error))
        if isinstance(error, NameError):
            for node in [node for node in here if [getattr(node, "id", 0)] == quoted[:1]][:1]:
                yield from self._unset(node, end)
        elif cause == "no-init" and "__init__" in self.functions:
            yield clue("no-init", self.functions["__init__"])
        elif not isinstance(error, RecursionError) and not isinstance(latest.node, ast.stmt):
            operands = self.operands(failing) + [
                self.stored(Event(end, node.target), end) for node in statement
                if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name)]
            for operand in filter(None, operands):
                yield from self._odd(operand, failing, error)
            if isinstance(error, AttributeError) and isinstance(failing.node, ast.Attribute):
                yield from self._lacks(failing)
            if isinstance(error, LookupError) and isinstance(failing.node, ast.Subscript):
                yield from self._not_there(failing)
            if isinstance(failing.node, ast.For) and self.origin(latest).line != line:
                yield clue("made-here", self.origin(latest).node, shown(latest.value), line)
        is_plain = isinstance(error, NameError) or isinstance(latest.node, ast.stmt) or re.search(
            "argument|callable|changed size|subscriptable|has no attribute|bad ", str(error)) or all(
                self.origin(part).line == line for part in self.operands(failing))
        yield clue("bad-index" if isinstance(error, LookupError) else "crash" if is_plain
                   else "crash-near", statement[0], line=line)

    def _unset(self, name: Any, end: int) -> Clues:
        key = self.key(name)
        stores = [node for node in self.stores[key] if not isinstance(node.up, ast.AugAssign)
                  and statement_of(node) is not statement_of(name)]
        elsewhere = [node for node in self.of(ast.Name) if is_store(node) and node.id == name.id
                     and self.key(node) != key and times(node)]
        entered = last(self._calls_of(name.owner), end).at if key[0] else 0
        if key[0] and any(not self.key(node)[0] for node in elsewhere):
            yield clue("needs-global", name, name.id, line=self.place_for_global(name))
        elif stores or name.id in self.functions:
            yield from self._too_soon((stores or [self.functions[name.id]])[0], name, entered, end)
        elif not key[0] and elsewhere and not isinstance(elsewhere[-1].up, (ast.For, ast.Tuple)):
            yield self.stays_local(last(elsewhere, end).node, name)
        elif name.id in ("turtle", "math", "time", "random", "copy", "sys"):
            yield clue("no-import", [name, *self.of(ast.Import, ast.ImportFrom)][-1], name.id,
                       name.lineno)
        elif key[0]:
            yield clue("never-set", name, name.id, line=self.functions[name.owner].lineno)

    def _calls_of(self, function: str) -> List[Any]:
        return [call.func for call in self.of(ast.Call) if self.name(call.func) == function]

    def _too_soon(self, store: Any, use: Any, start: int, end: int) -> Clues:
        """Yield why a store had not run by the time that it was needed."""
        for cause in self.why_not(store, start, end):
            if cause["ID"] == "never-returns":
                cause.update(ID="too-soon", Values=[str(use.lineno), str(store.lineno)])
            yield cause

    def _odd(self, operand: Event, failing: Event, error: BaseException) -> Clues:
        """Follow a value that is of the wrong kind for what was done with it."""
        chain, value = self.chain(operand), operand.value
        made = chain[-1]
        is_index = "indices" in str(error) and index_of(failing.node) is operand.node
        if value is None and "None" in str(error):
            yield from self.none(operand)
        elif not isinstance(error, (TypeError, AttributeError)) or isinstance(
                operand.node, ast.Constant):
            if "color" in str(error) and type(value) is str and value in str(error):
                yield clue("made-here", made.node, shown(value), failing.line)
        elif type(value) is str and self.typed(operand) and "str" in str(error):
            yield clue("keeps-text", self.typed(operand).node, shown(value), failing.line)
        elif type(value) is float and "float" in str(error):
            floats = [event for event in self.slice(operand) if isinstance(
                getattr(event.node, "op", None), (ast.Div, ast.FloorDiv))]
            yield clue("made-here", [*floats, made][0].node, shown(value), failing.line)
        elif type(value).__name__ in str(error) or "callable" in str(error):
            yield from self._replaced(operand, failing)
            if len(chain) > 1 and (callable(value) and operand.node is not getattr(
                    failing.node, "func", None) or is_index):
                yield clue("made-here", made.node, shown(value), failing.line)
            taken = [event for event in chain if isinstance(event.node, ast.Subscript)]
            if taken and kind_of(value) == "turtle" and isinstance(error, TypeError):
                yield clue("made-here", taken[0].node, shown(value), failing.line)
        elif type(value) is list and self.name(getattr(failing.node, "func", None)) == "sum":
            for added in self.additions(value, failing.at)[:1]:
                item = last(added.node.up.up.args, first([added.node.up.up], added.at).at)
                if type(item.value).__name__ in str(error):
                    yield from self.none(item) if item.value is None else ()
                    yield clue("made-here", item.node, shown(item.value), failing.line)
        elif "positional argument" in str(error) and hasattr(value, "__self__"):
            method = self.functions.get(value.__name__)
            if method and "self" not in [parameter.arg for parameter in method.args.args]:
                yield clue("no-self", method, method.name)

    def none(self, event: Event) -> Clues:
        """Yield where a None came from."""
        chain = self.chain(event)
        made, function = chain[-1], self.callee(chain[-1])
        if function:
            yield from self.slips(made.part(made.node.func).at, made.at)
            yield self.gives_none(made)
        elif isinstance(made.node, ast.Constant):
            yield from self.slips_in(chain)
            for store in chain[-2:-1]:
                others = [n for n in self.stores[self.key(store.node)] if n is not store.node]
                for other in others[:1] if isinstance(store.node, (ast.Name, ast.Attribute)) else []:
                    yield from self._too_soon(other, event.node, store.at, event.at)
        elif isinstance(made.node, ast.Call):
            yield clue("made-here", made.node, "None", event.line)

    def _replaced(self, operand: Event, failing: Event) -> Clues:
        """Find the store that put another kind of value where a line had found the right one."""
        node, kind = operand.node, type(operand.value)
        chains = [event for place in [operand, *self.containers(operand)]
                  for event in self.chain(place)]
        stores = [event for event in chains if is_store(event.node)
                  and isinstance(event.node.up, ast.Assign)]
        alike = [other for other in self.of(type(node)) if self.text(other) == self.text(node)
                 and self.key(other) == self.key(node)]
        worked = max((at for other in alike for at, value in zip(other.times, other.results)
                      if type(value) is not kind and value is not None), default=0)
        if isinstance(node, ast.Attribute) and hasattr(type(operand.part(node.value).value),
                                                       node.attr):
            worked = 1  # it hides a method
        lasting = [store for store in stores if self.key(store.node)[0] in ("", ".")]
        for store in sorted(lasting or stores, key=lambda store: store.at)[-1:] if worked else []:
            yield clue("replaced", store.node, self.text(store.node), failing.line,
                       shown(operand.value))

    def _lacks(self, failing: Event) -> Clues:
        name, owner = failing.node.attr, failing.part(failing.node.value).value
        stores = [n for n in self.stores[".", name] if not isinstance(n.up, ast.AugAssign)]
        ran = [node for node in stores if times(node)]
        if not hasattr(owner, "__dict__"):
            return
        yield from self.slips_in([Event(failing.at, failing.node, owner)])
        for spelt in self.spelt_like(name, [key for key in vars(owner) if self.stores[".", key]]):
            if len(self.loads[".", spelt]) < len(self.loads[".", name]):
                yield clue("other-spelling", self.stores[".", spelt][0], spelt, name, failing.line)
            return
        if ran and kind_of(last([ran[0].value]).value) == kind_of(owner):
            yield clue("too-few", ran[0], name, failing.line, times(ran[0]))
        elif not ran:
            making = giving(self.of(ast.Call), owner)[:1]
            loops = [loop for made in making for loop in ancestors(made.node, ast.For, ast.While)]
            if len({store.owner for store in stores}) > 1 and loops or stores and loops and all(
                    store.lineno > failing.line for store in stores if store.owner == failing.node.owner
                    ) and any(store.owner == failing.node.owner for store in stores):
                yield clue("never-given", loops[0], name, failing.line)
            for store in stores[:1]:
                yield from self._too_soon(store, failing.node, 0, failing.at)

    def _not_there(self, failing: Event) -> Clues:
        key, box = failing.part(index_of(failing.node)), failing.part(failing.node.value)
        numbers = key.value if type(key.value) is tuple else (key.value,)
        size = len(box.value) if hasattr(box.value, "__len__") else 0
        if not all(type(n) is int and 0 <= n < self.side for n in numbers) and (
                size in (self.side, self.side + 2, self.side ** 2) or type(box.value) is dict):
            yield from self.stray(key, failing)
            return
        since = last(self._calls_of(failing.node.owner), failing.at).at
        yield from self.slips(since, failing.at)
        fills = self.additions(box.value, failing.at) or [
            event for event in events([n.value for n in self.stores["", ""]], 0, failing.at - 9)
            if event.value is box.value]
        if fills:
            yield clue("too-short", fills[-1].node, self.text(box.node), failing.line, size)
        elif not is_store(failing.node) or size:
            roots = {self.key(event.node) for event in [box, *self.containers(box)]}
            for node in self.adds:
                if roots & {self.key(name) for name in inside(node, ast.Name)} and not node.times \
                        and statement_of(node) is not statement_of(failing.node):
                    yield from self._too_soon(node, failing.node, 0, failing.at)
            if self.making(box.value):
                yield clue("too-short", self.making(box.value).node, self.text(box.node),
                           failing.line, size)

    def stray(self, key: Event, use: Event) -> Clues:
        """Yield what made an index that is off the board, or failed to keep it out."""
        if type(key.value) is tuple:  # so follow the one that is off
            key = next((event for event in self.slice(key) if type(event.value) is int
                        and not 0 <= event.value < self.side), key)
        made, origin = self.slice(key), self.origin(key)
        since = max([event.at for event in made if is_store(event.node) and not self.source(event)
                     and not isinstance(event.node.up, ast.AugAssign)], default=0)
        values = self.text(key.node), shown(key.value), use.line
        yield from self.slips(since, use.at)
        for event in made:
            if isinstance(getattr(event.node, "op", None), ast.Mod) and event.at >= since:
                yield clue("strays", event.node, *values)
        if isinstance(origin.node, ast.Constant):
            yield clue("strays", origin.node, *values)
        copies = [event.at for event in self.chain(key)]
        yield from self.passed_over(since, use.at)
        names = {self.key(event.node) for event in made if isinstance(event.node, ast.Name)
                 and type(event.value) is int and (event.at in copies or not self._is_offset(event)
                                                   and not 0 < event.value < self.side - 1)}
        tests = [test for test in self.of(ast.Compare) if self._edges(test, names)]
        near = [test for test in tests if any(
            abs(edge - key.value) <= 2 for edge in self._edges(test, names))]
        passed = last(near, use.at, since) or last(tests, use.at, since)
        if passed:
            yield clue("lets-through", passed.node, *values)

    def passed_over(self, start: int, end: int) -> Clues:
        """Find an elif that would have been true, after a test of another variable."""
        for node in self.of(ast.If):
            chain = [up for up in ancestors(node, ast.If) if up.col_offset == node.col_offset
                     or up.orelse and up.orelse[0] is node]
            taken = last([up.body[0] for up in chain], end, start)
            if taken and self.would_be(node.test, taken.at) and len(inside(node.test, ast.Name)) == 1 \
                    and self.text(inside(node.test, ast.Name)[0]) not in map(
                        self.text, inside(taken.node.up.test, ast.Name)):
                yield clue("elif-missed", chain[0] if len(chain) > 2 else node, taken.node.up.lineno)

    def _is_offset(self, event: Event) -> bool:
        """Report whether a value is that of a short loop's variable."""
        origin = self.origin(event)
        return is_store(origin.node) and any(
            hasattr(part.value, "__len__") and len(part.value) <= 9 for part in self.operands(origin))

    def _edges(self, test: Any, names: Set[Key]) -> List[int]:
        """Return the numbers near an edge that a test holds one of these variables against."""
        sides = [test.left, *test.comparators]
        others = [side for side in sides
                  if not names & {self.key(name) for name in inside(side, ast.Name)}]
        numbers = [side.value if isinstance(side, ast.Constant) else last([side]).value
                   for side in others if others != sides and len(set(map(repr, side.results))) < 2]
        numbers += [n for span in numbers if type(span) is range for n in (span.start, span.stop)]
        return [n for n in numbers if type(n) is int and min(abs(n), abs(n - self.side)) <= 2]
