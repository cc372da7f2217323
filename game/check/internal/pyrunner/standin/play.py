"""One run of the program by one script: its clock, its events, and when to stop it."""

import heapq
import itertools
import threading
from time import process_time
from typing import Any, Dict, List, NoReturn, Set, Tuple

from harness.limits import real_sleep
from harness.link import Link
from harness.run import Run

from .answers import Answers
from .grid import Body, Grid, Handler
from .person import PAUSE, Person
from .recorder import Recorder

# Until its pace is known, a running program has frozen when nothing has changed for this many
# draws and pauses and this many seconds of processor time. The first pair that is met counts.
_FROZEN = [(50_000, 0.0), (60, 0.2), (3, 2.0)]
_NO_GRID = [(50_000, 0.0), (3, 1.0)]  # the same, while no turtle is made or finds a new place
_PATIENT_WORK = 0.3  # the limit on work with no draw, once the script has patience
_THREADS = "it uses threads"
_MOST_QUESTIONS = 50  # in a row, with no cell changing
_SETTING_UP = 3  # the extra rounds for a program that may still be making its own board
_OPENING = 20  # and for one that has asked nothing yet, so may be showing an opening animation


class Play(Run):
    """Everything that belongs to one run. The false Tk and the turtles report here."""

    def __init__(self, link: Link, request: Dict[str, Any]) -> None:
        super().__init__(link, request)
        self.grid = Grid()
        self.recorder = Recorder(self.grid)
        self.person = Person(self.grid, self.recorder, self.script)
        self.answers = Answers(self.script["boundary"])
        self.window = 960, 810  # in pixels
        self.undrawn: Set[Body] = set()  # turtles with a change that Tk has not checked
        self.drawings = 0  # stamps, dots and fills
        self.timers: List[Tuple[float, int, Handler]] = []
        self.still = 0  # draws and pauses since a cell changed
        self.longest_still = 0
        self._tickets = itertools.count()
        self._questions = self._running = self._events_handled = 0
        self._asked_first = False
        self._still_since = self._worked = process_time()

    def mark(self, event: str) -> None:
        """Record the cells, since the program has "drawn" or "paused"; stop if that is enough."""
        self.progress()
        person = self.person
        if person.draws_to_skip and event == "drawn":
            person.draws_to_skip -= 1
            return
        self.still += 1
        # To read every state at every draw would be slow for a program that draws cell by cell.
        touched = len(self.grid.touched)
        if self.recorder.record(event, event != "drawn" or touched > 1
                                or not touched and (self.still < 4 or self.still % 50 == 0)):
            if not person.clicking:
                self.longest_still = max(self.longest_still, self.still)
                self._running += self.still
            self.still = self._questions = person.calm = 0
            self._end_if_long_enough()
        elif self.still == 1 or person.clicking or not self.grid.spots and self.grid.has_grown():
            self._still_since = process_time()
        if self.still > 1 and self._frozen():
            self.end("frozen")

    def handle_events(self) -> None:
        """Let the person act and the timers run, as Tk does in update()."""
        if self._events_handled == self.steps:  # it has not drawn since the last time
            self.mark("polled")
        self._events_handled = self.steps
        self.clock += 0.001
        if not self.person.clicking:
            before, self._worked = self._worked, process_time()
            self.person.calm += 1 + min(PAUSE // 2, int((self._worked - before) / 0.01 * PAUSE))
            self.let_person_act(idle=False)
        for _ in range(len(self.timers)):
            if self.timers and self.timers[0][0] <= self.clock:
                self.call(heapq.heappop(self.timers)[2])

    def sleep(self, seconds: float) -> None:
        self.mark("paused")
        self.clock += seconds
        self.person.calm += PAUSE * (3 if seconds >= 2 else 1)

    def add_timer(self, handler: Handler, seconds: float) -> None:
        heapq.heappush(self.timers, (self.clock + seconds, next(self._tickets), handler))

    def mainloop(self) -> NoReturn:
        while True:
            self.sleep(max(0.0, self.timers[0][0] - self.clock) if self.timers else 0)
            if self.person.started and not self.timers:
                self.wait_for_threads()
            if self.let_person_act(idle=not self.timers):
                continue
            if not self.timers:
                self.wait_for_threads()
                self.end("waiting")
            self.call(heapq.heappop(self.timers)[2])

    def call(self, handler: Handler, *args: object) -> None:
        """Call a handler. Tk prints its exception, so no try round update() can hide it."""
        try:
            handler(*args)
        except MemoryError:
            raise
        except Exception as error:
            self.fail(error)

    def ask(self, prompt: str, printed: str = "") -> str:
        """Answer a question. Tk goes on taking clicks while the console waits."""
        self.mark("paused")
        if self.person.repeating():  # so the key began a new game, and not the next step
            self.end("waiting")
        self.recorder.record("asked")
        self.answers.last = prompt
        while self.person.click_next_board(idle=False, asking=True):
            pass
        self._end_if_only_clicking()
        self._questions += 1
        if self._questions > _MOST_QUESTIONS:
            self.end("asking")
        self.person.moved_on()
        answer = self.answers.reply(prompt, printed)
        self._asked_first = self._asked_first or self.answers.chosen and not self.person.pressed_at
        return answer

    def let_person_act(self, idle: bool) -> bool:
        if not self.person.is_ready(idle):
            return False
        self._end_if_only_clicking()
        return self.person.act(idle)

    def rounds_are_over(self) -> None:
        self.end("enough")

    def wait_for_threads(self) -> None:
        while threading.active_count() > 1 and threading.current_thread().name == "MainThread":
            self.doubt = _THREADS
            if self.over:
                self.link.hang_up()
            real_sleep(0.002)

    def unwind(self) -> None:
        self.wait_for_threads()

    def recording(self, why: str) -> Dict[str, Any]:
        if why in ("exited", "waiting"):
            self.recorder.record("paused")
        if threading.active_count() > 1:
            self.doubt = _THREADS
        person, answers = self.person, self.answers
        return {
            "frames": self.recorder.frames, "names": self.recorder.names, **self.grid.census(),
            "clicks": person.clicks, "clickCloses": person.click_closes,
            "keys": sorted(person.keys()), "listening": person.listening, "started": person.started,
            "choseBoundary": answers.chosen or person.chose_boundary,
            "boundaryAsked": answers.times_chosen, "askedFirst": self._asked_first,
            "question": answers.last[-80:], "guessed": answers.guessed(),
            "longestStill": self.longest_still, "lastStill": self.still, "running": self._running,
        }

    def _end_if_long_enough(self) -> None:
        extra = 0
        if not self.person.clicks or self.person.clicking:
            extra = _SETTING_UP if self.answers.chosen else _OPENING
            self.person.too_late = self.answers.chosen and self.recorder.rounds > _SETTING_UP
        if self.recorder.rounds >= self.script["rounds"] + extra:
            self.rounds_are_over()
        elif self.script["patience"] and self.person.started:
            self.work_limit = min(self.work_limit, _PATIENT_WORK)

    def _end_if_only_clicking(self) -> None:
        if self.script["onlyClick"] and self.person.has_clicked():
            self.end("enough")

    def _frozen(self) -> bool:
        patience: int = self.script["patience"]
        if patience and self.person.is_done():
            return min(self.still, self.steps - self.person.pressed_at) > patience
        seconds = process_time() - self._still_since
        pairs = _FROZEN if self.grid.spots else _NO_GRID
        return any(self.still >= marks and seconds >= least for marks, least in pairs)
