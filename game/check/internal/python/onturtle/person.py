"""The simulated person, who follows a script.Life and records what the cells show.

golang/driver/person.go is the same person, for a program in Go.
"""

import re
import sys
from collections import Counter, deque
from time import process_time
from typing import Any, Dict, Set

from harness import crash

_PATTERN, _ROUND = "*", "+"  # script.AnyPattern and script.AnyChange
_MOST_QUESTIONS = 50  # in a row, with no cell changing
_OPENING = 24  # rounds that an opening animation may take, before the clicks
_LONGEST_PAINTING = 1300  # draws and pauses, before the window shows what was clicked
_LONGEST_CLICK = 5000  # draws and pauses; a click that takes more has started the game


class Person:
    def __init__(self, run: Any) -> None:
        self._run, self._cells, self._handlers = run, run.cells, run.handlers
        self._script = script = run.script
        self.has_started = False  # it has had a key or an answer since the last clicks
        self.has_board = False  # the board that the game begins on is in place
        self.away = False  # the counter is being called by itself

        # What is left of the script.
        self._before = script["Before"]
        self._clicks, self._keys, self._steps, self._answers = (
            deque(script[name] or []) for name in ("Clicks", "Keys", "Steps", "Answers"))
        self._doing = "steps" if self._steps else "looking"  # then outlasting, escaping, stopping
        self._clicking = False
        self._board = b""  # the last one that was clicked, loaded or seen
        self._said: Dict[str, str] = {}
        self._key, self._taken = "", 0.0  # the last key, and how many steps it has led to
        self._repeating = False

        # What has happened since the last step, in this round, and since the last change.
        self._seen_at, self._pace, self._rounds = 0, script["Pace"], 0
        self._depths = [0]  # of the stack at each step
        self._changed: Set[int] = set()
        self._moments: Dict[str, int] = Counter()
        self._still, self._questions, self._worked = 0, 0, 0.0
        self._recorded: Set[str] = set()
        self._places: Set[object] = set()

    def turn(self, kind: str, **question: str) -> None:
        """Look at the cells, and act if the program waits."""
        self._run.progress += 1
        self._still += 1
        if self._run.trace:
            self._run.trace.note_progress()
        if self.away:
            return
        if self._clicking and not question:
            if kind == "idle" or self._still > _LONGEST_CLICK:
                self._run.end("frozen")
            return
        if self._doing == "outlasting":
            return self._outlast(kind)
        self._look(kind, question)
        if not self._clicking:
            self._follow(kind)
            if not self._act(kind, question.get("Prompt", "")):
                self._give_up(kind)

    def answer(self, kind: str, prompt: str, printed: str) -> str:
        if self._repeating or self._doing == "stopping":  # it offers a new game
            self._run.end("waiting")
        default: str = self._script["Default"]
        answer: str = self._answers.popleft() if self._answers else self._said.get(prompt, default)
        self._said[prompt] = answer
        self._questions += 1
        if self._questions > _MOST_QUESTIONS:
            self._run.end("asking")
        self.turn(kind, Prompt=prompt, Printed=printed, Answer=answer)
        self.has_started = True
        return answer

    # Watching.

    def _look(self, kind: str, question: Dict[str, str]) -> None:
        # No call says when a state is set, and one that draws cell by cell has 1,225 moments.
        self._moments[kind] += 1
        thorough = self._moments[kind] < 40 or self._moments[kind] % 64 == 0
        grew = self._cells.arrange()
        changes = self._cells.changes(read_states=thorough)
        if changes or grew:
            self._still, self._questions, self._worked = 0, 0, process_time()
            self._taken = self._taken or 0.5
            self._recorded.clear()
            self._places.clear()
        if not self._changed.isdisjoint(changes[::3]):
            self._rounds += 1
            self._taken += 1
            self._changed.clear()
            self._moments.clear()
        self._changed.update(changes[::3])
        is_new = self._cells.all and kind not in self._recorded
        if is_new or question or self._handlers.changed or self._run.request["Live"]:
            self._recorded.add(kind)
            self.record(kind, Changes=changes, **question)

    def record(self, kind: str, **fields: object) -> None:
        if "Changes" not in fields:
            fields["Changes"] = self._cells.changes(read_states=True)
        self._run.send_frame({
            "Kind": kind, "At": self._run.progress, "Shown": self._cells.shown(),
            "Names": self._cells.take_names(), "Window": self._handlers.news(), **fields})

    def _follow(self, kind: str) -> None:
        """Tick off the steps that have shown, and load the boards between them."""
        while self._steps and self._cells.all and not self._clicks and self._has_shown(kind):
            step = self._steps.popleft()
            if step["Load"]:
                self._cells.load(step["Board"].encode())
                self.record("loaded")
            elif step["Board"] != _PATTERN and self._cells.live != self._board:
                since = self._run.progress - self._seen_at
                self._pace = max(self._pace, since if self._depths[1:] else 0)
                self._depths.append(len(crash.calls(sys._getframe())))
                self._keys.clear()  # the game has no need of them
                self.has_started, self._taken = True, self._taken + (step["Board"] != _ROUND)
            self.has_board = True
            self._begin_again(bytes(self._cells.live), keep_round=step["Board"] == _ROUND)
            if 0 < self._script["Budget"] < process_time() and len(self._depths) > 3:
                self._run.end("slow")
        if self._doing == "steps" and not self._steps:
            self.record("escaping")
            grows = all(a < b for a, b in zip(self._depths, self._depths[1:]))
            self._doing = "outlasting" if self._script["Outlast"] and grows else "escaping"
            self._depths = self._depths[-1:]

    def _has_shown(self, kind: str) -> bool:
        step, live = self._steps[0], self._cells.live
        if step["Load"] or step["Board"] == _ROUND:
            return bool(step["Load"] or self._rounds)
        if step["Board"] == _PATTERN:
            return kind != "traced" and 3 <= live.count(b"O") <= 1020
        is_due = live != self._board or self._run.progress - self._seen_at >= self._patience()
        return bool(is_due and live == step["Board"].encode())

    def _patience(self) -> int:
        """Return the moments in which a program is sure to take a step."""
        return 2 * int(self._pace) + 4

    def _begin_again(self, board: bytes, keep_round: bool = False) -> None:
        self._board, self._seen_at, self._rounds, self._still = board, self._run.progress, 0, 0
        self._worked = process_time()
        self._places.clear()
        if not keep_round:
            self._changed.clear()
            self._moments.clear()

    def _outlast(self, kind: str) -> None:
        """Let a loop that calls itself run on, to Python's limit or its own end."""
        depth = len(crash.calls(sys._getframe()))
        if depth > self._depths[0]:
            self._depths, self._still = [depth], 0
        if kind == "idle" or self._still > self._patience():
            self._run.end("enough")
        if process_time() > self._script["Outlast"]:
            self._run.end("deep", crash.repeating(sys._getframe()))

    def _give_up(self, kind: str) -> None:
        run, script, still = self._run, self._script, self._still
        if kind == "idle":
            run.end("waiting")
        if run.request["Live"] and not self._clicks:
            return
        is_opening = self._clicks and not self.has_started
        if self._rounds >= (_OPENING if is_opening else script["Rounds"]):
            run.end("lost")
        if self._doing == "stopping" and still > self._patience() + 30:
            run.end("enough")
        if still > self._patience() and self._is_frozen(kind):
            run.end("frozen")

    def _is_frozen(self, kind: str) -> bool:
        """Tell whole steps that change nothing from a program that draws at each row or cell."""
        still, worked = self._still, process_time() - self._worked
        is_stepping = self.has_board or kind != "traced" and self._moments[kind] >= 40
        return bool(self.has_started and 0 < self._script["Patience"] < still or still >= 3000
                    or is_stepping and still >= 40 and worked >= 0.0003 * still
                    or still >= 3 and worked >= 2)

    # Acting.

    def _act(self, kind: str, prompt: str) -> bool:
        """Do the next thing, if it is the time for it."""
        if self._doing == "escaping" and not (
                self._script["Escape"] and self._handlers.hears("Escape", by_name=True)):
            self._run.end("enough")
        if kind in ("slept", "blocked"):
            return False
        if self._doing == "escaping":
            self._doing, self._key = "stopping", ""
            self._begin_again(self._board)
            return self._press("Escape")
        if not (self._before or self._clicks or self._keys or self._doing == "looking"):
            repeats = kind == "idle" and self._key != "" and 0 < self._taken < 2
            self._repeating = self._repeating or repeats
            return repeats and self._press(self._key)
        if not self._waits(kind):
            return False
        if self._before and kind != "asked" and self._handlers.hears(self._before):
            key, self._before = self._before, ""
            return self._press(key)
        if self._clicks and not self._before and self._can_click(kind, prompt):
            self._click(self._clicks.popleft().encode())
            while self._clicks and kind == "asked":
                self._click(self._clicks.popleft().encode())
            return True
        if self._before or self._clicks or kind == "asked":
            return False
        if not self._keys:
            self._run.end("enough")
        if not self._handlers.hears(self._keys[0]):
            return False
        self._key = self._keys.popleft()
        return self._press(self._key)

    def _waits(self, kind: str) -> bool:
        """A program that polls is waiting once it comes back to a place with nothing changed."""
        if kind in ("idle", "asked", "traced"):
            return kind != "traced"
        if self._board not in (b"", self._cells.live) and not self.has_started:
            if self._still < _LONGEST_PAINTING and not self._is_frozen(kind):
                return False
        place = kind, *((frame.f_code, frame.f_lasti)
                        for frame, _ in crash.own(crash.calls(sys._getframe()))[-3:])
        been_here = place in self._places
        self._places.add(place)
        return been_here

    def _can_click(self, kind: str, prompt: str) -> bool:
        if not self._cells.all or kind == "asked" and not self._cells.were_shown:
            return False
        if self._script["Late"] and kind != "idle" and not re.search("(?i)click|select", prompt):
            return False
        return bool(self._script["Place"] or self._handlers.takes_clicks())

    def _click(self, board: bytes) -> None:
        self.record("clicking")
        if self._script["Place"]:
            self._cells.load(board)
        else:
            now = self._board or (self._cells.live if b"." in self._cells.live else b"." * 1225)
            twice = [] if self._board else self._script["Twice"] or []
            self._clicking = self._cells.quiet = True
            cells = twice + twice + [n for n in range(1225) if board[n] != now[n]]
            for left, cell in enumerate(cells, -len(cells)):
                self._still = 0
                if self._run.trace and self._steps:  # a crowded board's clicks could fill the tape
                    self._run.trace.record(left > -5)
                self._handlers.click(*self._cells.aim(cell, self._script["Aim"]))
            self._clicking = self._cells.quiet = False
        self.record("clicked")
        self._recorded.clear()
        self._begin_again(board)
        self.has_board, self.has_started = True, False

    def _press(self, key: str) -> bool:
        self.record("pressing")
        self.has_started, self._still, self._taken, self._worked = True, 0, 0, process_time()
        self._places.clear()
        self._handlers.press(key)
        return True
