"""One run of the program on one board: its clock, its events, and when to stop it."""

import heapq
import itertools
import threading
import time
from typing import Any, Dict, List, NoReturn, Optional, Tuple

from harness.limits import real_sleep
from harness.link import Link
from harness.run import Run

from .answers import Answers
from .colours import Palette
from .recorder import Recorder
from .grid import Grid, Handler
from .person import PAUSE, Person

# A running program has frozen when nothing has changed for this many draws and
# pauses and this many seconds of processor time. The first pair that is met counts.
_FROZEN = [(50_000, 0.0), (120, 0.25), (3, 2.0)]
_THREADS = "it uses threads"
_MOST_QUESTIONS = 50  # in a row, with no cell changing
_SETTING_UP = 3  # the extra rounds for a program that may still be making its own board
_OPENING = 20  # and for one that has asked nothing yet, so may be showing an opening animation


class Play(Run):
    """Everything that belongs to one run. The stand-in's turtles and screen report here."""

    def __init__(self, link: Link, request: Dict[str, Any]) -> None:
        super().__init__(link, request)
        script = self.script
        palette = self.palette = Palette(link)
        self.grid = Grid()
        self.recorder = Recorder(self.grid, palette)
        self.person = Person(self.grid, self.recorder, script)
        self.answers = Answers(script["boundary"])
        self.tracer = 1
        self.colormode = 1.0
        self._timers: List[Tuple[float, int, Handler]] = []
        self._tickets = itertools.count()
        self._questions = self._still = self._longest = self._running = 0
        self._still_since = self._updated = time.process_time()

    def mark(self, event: str) -> None:
        """Recorder the cells, since the program has "drawn" or "paused"; stop it if that is enough."""
        self.progress()
        self._still += 1
        if self.recorder.record(event):
            if not self.person.clicking:
                self._longest = max(self._longest, self._still)
                self._running += self._still
            self._still = self._questions = self.person.calm = 0
            self._end_if_long_enough()
        elif self._still == 1 or self.person.clicking or not self.grid.spots:
            self._still_since = time.process_time()
        if self._still > 1 and self._frozen():
            self.end("frozen")

    def update(self) -> None:
        """Draw, then handle what has happened meanwhile, as Tk does."""
        self.mark("drawn")
        self.clock += 0.001
        worked, self._updated = time.process_time() - self._updated, time.process_time()
        self.person.calm += 1 + min(PAUSE // 2, int(worked / 0.01 * PAUSE))
        self._let_person_act(idle=False)
        for _ in range(len(self._timers)):
            if self._timers and self._timers[0][0] <= self.clock:
                self._run_timer()

    def sleep(self, seconds: float) -> None:
        self.mark("paused")
        self.clock += seconds
        self.person.calm += PAUSE * (3 if seconds >= 2 else 1)

    def add_timer(self, handler: Handler, seconds: float) -> None:
        heapq.heappush(self._timers, (self.clock + seconds, next(self._tickets), handler))

    def mainloop(self) -> NoReturn:
        while True:
            self.sleep(max(0.0, self._timers[0][0] - self.clock) if self._timers else 0)
            if self.person.started and not self._timers:
                self.wait_for_threads()
            if self._let_person_act(idle=not self._timers):
                continue
            if not self._timers:
                self.wait_for_threads()
                self.end("waiting")
            self._run_timer()

    def ask(self, prompt: str, printed: str = "") -> str:
        """Answer a question. Tk goes on taking clicks while the console waits."""
        self.mark("paused")
        if self.person.repeating():  # so the key began a new game, and not the next step
            self.end("waiting")
        self.recorder.record("asked")
        while self.person.click_next_board(idle=False):
            pass
        self._end_if_only_clicking()
        self._questions += 1
        if self._questions > _MOST_QUESTIONS:
            self.end("asking")
        self.person.moved_on()
        return self.answers.reply(prompt, printed)

    def ask_number(self, title: str, prompt: str,
                   least: Optional[float] = None, most: Optional[float] = None) -> float:
        """Answer a dialog box, which takes nothing but a number within its limits."""
        answer = self.ask(str(prompt), f"{title} ")
        number = float(answer if answer[:1].isdigit() else self.script["boundary"])
        number = number if least is None else max(number, least)
        return float(number if most is None else min(number, most))

    def wait_for_threads(self) -> None:
        while threading.active_count() > 1 and threading.current_thread().name == "MainThread":
            self.doubt = _THREADS
            if self.over:
                self.link.hang_up()
            real_sleep(0.002)

    def recording(self, why: str) -> Dict[str, Any]:
        if why in ("exited", "waiting"):
            self.recorder.record("paused")
        if threading.active_count() > 1:
            self.doubt = _THREADS
        person = self.person
        return {
            "frames": self.recorder.frames, "names": self.recorder.names,
            "clicks": person.clicks, "clickCloses": person.click_closes,
            "keys": sorted(person.keys()), "listening": person.listening,
            "started": person.started, "turtles": self.grid.turtles,
            "choseBoundary": self.answers.chosen or person.chose_boundary,
            "question": self.answers.last[-80:], "guessed": self.answers.guessed(),
            "longestStill": self._longest, "lastStill": self._still,
            "running": self._running,
        }

    def _run_timer(self) -> None:
        heapq.heappop(self._timers)[2]()

    def _let_person_act(self, idle: bool) -> bool:
        if not self.person.is_ready(idle):
            return False
        self._end_if_only_clicking()
        return self.person.act(idle)

    def _end_if_long_enough(self) -> None:
        extra = 0
        if not self.person.clicks or self.person.clicking:
            extra = _SETTING_UP if self.answers.chosen else _OPENING
            self.person.too_late = self.answers.chosen and self.recorder.rounds > _SETTING_UP
        if self.recorder.rounds >= self.script["rounds"] + extra:
            self.end("enough")

    def _end_if_only_clicking(self) -> None:
        if self.script["onlyClick"] and self.person.has_clicked():
            self.end("enough")

    def _frozen(self) -> bool:
        patience = self.script["patience"]
        if patience and self.person.started and self._still > patience:
            return True
        seconds = time.process_time() - self._still_since
        return any(self._still >= marks and seconds >= least for marks, least in _FROZEN)
