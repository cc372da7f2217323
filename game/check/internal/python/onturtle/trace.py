"""Answers the Go side's Why about Life: a wrong cell, a wrong click, or a game that stands still."""

import ast
from typing import Any, Dict, List

from harness import trace
from harness.flow import is_store
from harness.slips import Clues, clue, kind_of, shown
from harness.syntax import ancestors, inside, statement_of
from harness.tape import Event, events, first, giving, last, times

from .counts import Counts, name
from .turns import BLACKS, Span, Touch, Turns

_PAINTS = "color", "fillcolor"
_CHANGES = *_PAINTS, "goto", "setposition", "setpos", "append", "update"


class Trace(trace.Trace):
    def answer(self) -> Dict[str, Any]:
        self._roles: Dict[str, Any] = {}
        return {**super().answer(), **self._roles}

    def clues(self, ask: str) -> Clues:
        self._cell = self.why["Cell"]
        self._turns = Turns(self.code, self.run.cells, self.start, self.end)
        self._counts = Counts(self.code, self._turns, self.why, self.start)
        self._roles = {"Counter": self._turns.counter(), "Steps": bool(self._turns.passes)}
        yield from super().clues(ask) if ask in ("crash", "hang", "slips") else getattr(
            self, "_" + ask)()

    # Roles.

    def _count_in(self, story: List[Span]) -> List[Event]:
        """Return the values that a cell's turns held against the rule's numbers."""
        found = []
        for test in (event for span in story for event in events(self.code.of(ast.Compare), *span)):
            sides = [test.part(side) for side in [test.node.left, *test.node.comparators]]
            if any(map(self._is_rules, sides)) and not isinstance(
                    statement_of(test.node), ast.While):
                found += [side for side in sides if not self._is_rules(side) and self._varies(side)]
        return found

    def _is_rules(self, side: Event) -> bool:
        """Report whether a value is 2, 3 or 4, or holds one, and is written in the program."""
        numbers = side.value if type(side.value) in (tuple, list, set) else [side.value]
        is_named = isinstance(side.node, ast.Name) and not self.code.key(side.node)[0] and len(
            self.code.stores[self.code.key(side.node)]) == 1
        return any(type(n) is int and 2 <= n <= 4 for n in numbers) and (
            not inside(side.node, ast.Name) or is_named and self.code.origin(side).at < self.start)

    def _varies(self, side: Event) -> bool:
        """Report whether a value may be a count, and is no index, answer or constant."""
        chain = self.code.chain(side)
        loops = [event for event in self.code.slice(side)[:4] if is_store(event.node)
                 and isinstance(event.node.up, (ast.For, ast.comprehension))]
        return bool(inside(side.node, ast.Name)) and not self._counts.is_setting(side) and (
            type(side.value) is not tuple and not (loops and len(set(side.node.results)) > 8)
            and not (loops and loops[0].at == chain[-1].at)
            and (chain[-1].at > self.start or any(
                isinstance(event.node, (ast.Subscript, ast.Attribute)) for event in chain)))

    def _writes(self, story: List[Span]) -> List[Touch]:
        """Return the stores and paints in a cell's turns, or else those of its turtle."""
        targets = [node.value for node in self.code.of(ast.Attribute)
                   if is_store(node) or self._is_paint(node.up)]
        named = giving(targets, self.run.cells.all[self._cell], self.end)
        own = [(event.at, first([event.node.up.up if event.node.up.attr in _PAINTS
                                 else event.node.up], event.at).at)
               for event in named if event.at > self.start
               and not any(start < event.at <= end for start, end in story)]
        return [touch for span in sorted(story + own) for touch in self._turns.touches(span)
                if is_store(touch.event.node) or self._is_paint(touch.event.node)]

    def _is_paint(self, node: Any) -> bool:
        return isinstance(node, ast.Call) and bool(node.args) and self.code.name(
            node.func) in _PAINTS

    def _main_loop(self) -> Any:
        """Return the loop, or else the function, that goes round once for each generation."""
        loops = [node for node in self.code.of(ast.While, ast.For)
                 if 0 < times(node.body[0], self.start) < 30 and first([node]) and any(
                     self.code.name(call.func) in ("update", "sleep") or self.code.name(
                         call.func) in self.code.functions for call in inside(node, ast.Call))
                 and not any(self.code.name(call.func).endswith("input")
                             for call in inside(node, ast.Call))]
        timed = [self.code.functions.get(self.code.name(call.args[0]))
                 for call in self.code.of(ast.Call)
                 if self.code.name(call.func) == "ontimer" and call.args]
        return last([loop.body[0] for loop in loops], self.end).node.up or next(iter(timed), None)

    # Questions.

    def _count(self) -> Clues:
        """The counter, called by itself, gave a wrong count."""
        function = self.code.functions[self.run.script["Counter"]["Name"]]
        left = last([node for node in self.code.of(ast.stmt) if node.owner == function.name],
                    self.end, self.start)
        value = getattr(left.node, "value", None) if isinstance(left.node, ast.Return) else None
        gave = Event(self.end, function).part(value) if value else last([])
        self.suspects = [(self.start, self.end)]
        if not gave:
            yield from self.code.slips(self.start, self.end)
            yield from self.code.stubs(self.start, self.end)
            yield clue("gives-none", function, function.name, "", line=function.end_lineno)
        else:
            yield from self._counts.made((self.start, self.end), self.code.origin(gave), gave.value)

    def _state(self) -> Clues:
        """A cell has the wrong state after a step."""
        code, story = self.code, self._turns.of(self._cell)
        short = self._turns.short_loop()
        if short:
            yield clue("short-loop", *short)
        if not self._turns.passes:
            yield from self._still()
            return
        counts = self._count_in(story)
        self._roles["Count"] = shown(counts[0].value) if counts else ""
        if counts and counts[0].value != self._counts.right and not self.run.counter:
            for span in story:
                if span[1] < self._turns.at(code.origin(counts[0]).at)[1][0]:
                    yield from code.slips(*span)
            yield from self._counts.tested(counts[0])
            self.suspects = self._counts.suspects
            return
        self.suspects = story
        yield from self._slips_of(story)
        if counts and counts[0].value != self._counts.right:
            yield from self._counts.tested(counts[0])
        yield from self._decided(story, counts)

    def _slips_of(self, story: List[Span]) -> Clues:
        for span in story:
            yield from self.code.slips(*span)
        yield from self.code.slips(self.start, self.end)

    def _decided(self, story: List[Span], counts: List[Event]) -> Clues:
        code, cell = self.code, name(self._cell)
        writes = self._writes(story)
        for call in code.of(ast.Expr):
            got = last([call.value], self.end, self.start)
            if code.callee(got) and got.value is not None and type(got.value) is not bool:
                yield clue("result-unused", call, code.text(call.value))
        for add in code.adds:
            box = last([add.value], self.end, self.start)
            if box and box.value and code.additions(box.value, self.start) and code.additions(
                    box.value, self.end)[0].at < self.start and any(
                        giving([loop.iter], box.value) for loop in code.of(ast.For)):
                yield clue("grows", code.making(box.value).node, code.text(add.value))
        for node in [node for nodes in code.stores.values() for node in nodes] + [
                add.value for add in code.adds]:
            uses = code.uses(code.key(node))
            if isinstance(node, ast.Name) and not uses and not isinstance(
                    node.up, (ast.For, ast.Tuple, ast.comprehension)) and counts and any(
                        times(node, max(start, counts[0].at), end) for start, end in story):
                yield clue("never-read", node, node.id)
        for touch in writes:
            if touch.cell != self._cell:
                yield clue("other-cell", touch.event.node, cell, name(touch.cell))
        rules = [branch for test in code.of(ast.Compare) if times(test, self.start) and any(
            self._is_rules(last([test]).part(side)) for side in test.comparators)
            for branch in ancestors(test, ast.If) if any(times(branch, *span) for span in story)]
        if not counts and rules and not self.why["Unstored"]:
            yield clue("untested", rules[-1], cell)
        stored = [touch.event for touch in writes if is_store(touch.event.node) and isinstance(
            touch.event.node, ast.Attribute) and any(
                self._is_paint(other.event.node) and other.event.node.owner == touch.event.node.owner
                for other in writes) and code.source(touch.event).value is not None
            and code.source(touch.event).value == (not self._counts.is_alive(self._cell))
            and code.uses(code.key(touch.event.node))]
        if self.why["Unstored"] and stored:
            return
        if self.why["Unstored"] or not counts:
            yield from code.stubs(self._turns.begins, self.end)
            paints = [touch.event for touch in writes if self._is_paint(touch.event.node)
                      and self.why["Unstored"] and self._counts.is_alive(self._cell) != (
                          touch.event.part(touch.event.node.args[-1]).value in BLACKS)]
            for paint in paints[-1:]:
                branch = statement_of(paint.node).up
                is_apart = isinstance(branch, ast.If) and not any(
                    count.node in inside(up) for count in counts for up in ancestors(paint.node, ast.If))
                yield clue("never-stored", branch if is_apart else paint.node, cell)
            yield from self._never_ran(self.start)
            loops = [self._turns.at(count.at)[2] for count in counts] or [
                one.loop for one in self._turns.passes]
            for loop in map(statement_of, loops[:self.why["Unstored"]]):
                yield clue("never-stored", loop, cell, line=loop.end_lineno)
        else:
            test = statement_of(counts[-1].node)
            other = [line for taken in getattr(test, "orelse", [])[:1] if times(taken, counts[-1].at, story[-1][1])
                     for line in range(test.lineno, taken.lineno) if code.lines[line - 1].strip().startswith("else")]
            yield clue("decides", counts[-1].node, cell, counts[-1].value, line=[0, *other][-1])

    def _color(self) -> Clues:
        """A cell has the right state after a step, and the wrong colour."""
        code, cell = self.code, name(self._cell)
        story = self.suspects = self._turns.of(self._cell)
        yield from self._slips_of(story)
        short = self._turns.short_loop()
        if short:
            yield clue("short-loop", *short)
        writes = self._writes(story)
        paints = [touch.event for touch in writes if self._is_paint(touch.event.node)]
        if paints:
            color = code.origin(paints[-1].part(paints[-1].node.args[-1]))
            yield clue("paints", color.node if color.at > self.start else paints[-1].node, cell,
                       shown(paints[-1].part(paints[-1].node.args[-1]).value))
            return
        for call in code.of(ast.Call):
            if self._is_paint(call) and not times(call, self.start, self.end) and any(
                    times(up, self.start, self.end) for up in ancestors(call, ast.If, ast.For)):
                yield from code.why_not(call, self.start, self.end)
            if code.name(call.func) == "pencolor" and times(call, self.start, self.end):
                yield clue("never-painted", call, cell)
        yield from self._never_ran(self.start)
        for touch in writes[-1:]:
            yield clue("never-painted", touch.event.node, cell)

    def _never_ran(self, start: int) -> Clues:
        """Yield what kept the run from each loop that it has not come to."""
        for loop in self.code.of(ast.For, ast.While):
            changes = [node for node in inside(loop, ast.Attribute, ast.Subscript)
                       if is_store(node) or self.code.name(node) in _CHANGES]
            if not times(loop) and changes and not list(ancestors(loop, ast.For, ast.While)):
                for cause in self.code.why_not(loop, 0, self.end):
                    main = self._main_loop()
                    if cause["ID"] == "never-called" and main and not self._turns.passes:
                        cause = clue("loop-never-calls", main, *cause["Values"])
                    yield cause

    def _still(self) -> Clues:
        """Nothing changes, because the game never starts, stops, or takes no steps."""
        code = self.code
        yield from code.slips(self.start, self.end)
        yield from (found for found in code.slips(0, self.start) if found["ID"] in (
            "handler-called", "not-called"))
        binds = [call for call in code.of(ast.Call) if code.name(call.func).startswith("onkey")]
        if binds and not any(times(node) for node in code.loads[".", "listen"]):
            for listen in code.loads[".", "listen"]:
                yield from code.why_not(listen, 0, self.end)
            yield clue("never-listens", binds[0])
        yield from code.stubs(self.start, self.end)
        main = self._main_loop()
        for jump in inside(main, ast.Return, ast.Break) if main else []:
            if times(jump, self.start):
                yield from code.jump(last([jump]), main)
        if not self._turns.passes:
            yield from self._never_ran(0)
        for call in code.of(ast.Call):
            if code.name(call.func) == "ontimer" and not times(call, self.start):
                yield from code.why_not(call, 0, self.end)
        if main:
            yield clue("main-loop", main)
        elif self._turns.passes:
            outer = last([node for node in code.of(ast.stmt) if times(node, self.start) == 1])
            yield clue("main-loop", outer.node)

    def _unshown(self) -> Clues:
        """The cells change, and the window does not show it."""
        code = self.code
        yield from code.slips(self.start, self.end)
        main = self._main_loop()
        for update in code.loads[".", "update"]:
            if main and update.owner == main.owner and update.lineno > main.lineno:
                yield clue("never-shown", update)
        if main:
            yield clue("never-shown", main)

    def _click(self) -> Clues:
        """A click does not toggle its cell."""
        code, cell = self.code, name(self._cell)
        yield from code.slips(self.start, self.end)
        yield from (found for found in code.slips(0, self.start) if found["ID"] == "handler-called")
        entered = self.start and first(code.of(ast.arg), self.start, self.end)
        if not entered:
            for call in code.of(ast.Call):
                if code.name(call.func) in ("onscreenclick", "onclick") and not times(call):
                    yield from code.why_not(call, 0, self.end)
                elif code.name(call.func) in ("onclick", "onkey", "onkeypress") and times(call):
                    yield clue("no-clicks", call)
            return
        handler = code.functions[entered.node.owner]
        touches = self._turns.touches((self.start, min(self.end, self.start + 500)))
        for touch in touches[:1]:
            for key, here, there in zip(touch.indexes, *(
                    self._turns.indexes[n] for n in (self._cell, touch.cell))):
                if here != there:
                    yield clue("other-cell", code.origin(key).node, cell, name(touch.cell))
        writes = self._writes([(self.start, self.end)])
        stores = [touch.event for touch in writes if is_store(touch.event.node)]
        if len({store.line for store in stores}) > 1 and len(writes) > 2:
            yield clue("toggles-twice", next(ancestors(stores[-1].node, ast.If), handler), cell)
        paints = [node for node in inside(handler, ast.Call) if self._is_paint(node)]
        missed = [node for node in paints or inside(handler, ast.Call)[-1:] if not times(node)]
        if not writes:
            for node in missed or paints:
                yield from code.why_not(node, self.start, self.end)
        for call in code.of(ast.Call):
            if code.name(call.func) == "pencolor" and times(call, self.start, self.end):
                yield clue("never-painted", call, cell)
        for touch in [touch for touch in writes if touch.cell == self._cell][-1:]:
            if self.why["Unstored"]:
                yield clue("never-stored", touch.event.node, cell)
            elif self.why["Unshown"]:
                if touch.event.node.owner == handler.name:
                    yield clue("never-shown", handler, line=handler.end_lineno)
            else:
                yield clue("click-sets", touch.event.node, cell, touch.event.line)

    def _soon(self) -> Clues:
        """The game began before anyone could click."""
        for call in self.code.of(ast.Call):
            function = last(call.args[:1] and [getattr(call.args[0], "func", call)], self.end)
            if self.code.name(call.func).startswith("on") and function and not call.times:
                yield clue("handler-called", call, self.code.name(function.node))
        top = last([node for node in self.code.of(ast.stmt) if not node.owner], self.end)
        yield clue("starts-soon", top.node)

    def _grid(self) -> Clues:
        """The turtles do not stand in a grid."""
        code = self.code
        yield from code.slips(0, self.end)
        moves = [call for call in code.of(ast.Call)
                 if code.name(call.func) in ("goto", "setpos", "setposition")]
        makes = [call for call in code.of(ast.Call) if kind_of(last([call]).value) == "turtle"]
        short = self._turns.short_loop()
        if short:
            yield clue("short-loop", *short)
        for call in makes + moves:
            loops = list(ancestors(call, ast.For, ast.While))
            if loops and 0 < times(call) < 1225:
                yield clue("too-seldom", call, times(call))
        yield from self._never_ran(0)
        for call in moves:
            if times(call) > 1000:
                yield clue("places", call)
