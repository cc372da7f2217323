"""One run of a Life program. The false Tk and the console report here."""

import _thread
import heapq
import importlib
import itertools
import random
import sys
from typing import Any, Dict, List, NoReturn, Tuple

from harness.limits import real_sleep
from harness.run import Run

from . import turtles
from .cells import Cells
from .handlers import Handler, Handlers
from .person import Person


class Play(Run):
    tracer = "onturtle.why.trace"

    def __init__(self, request: Dict[str, Any]) -> None:
        super().__init__(request)
        self.window = 960, 810  # in pixels
        self.cells = Cells(self.script["Alive"])
        self.handlers = Handlers()
        self.person = Person(self)
        self.counter: Any = None
        self._timers: List[Tuple[float, int, Handler]] = []
        self._tickets = itertools.count()
        self._no_mainloop = False
        self._first = _thread.get_ident()

    @staticmethod
    def prepare(script: Dict[str, Any]) -> None:
        if script["Counter"]:
            importlib.import_module("onturtle.counter")

    def play(self, text: str) -> None:
        random.seed(self.request["Seed"])
        if "undo" not in text:
            turtles.use_shortcuts()
        tree = None
        if self.script["Counter"]:
            self.counter = sys.modules["onturtle.counter"].Counter(self)
            tree = self.counter.hook(text)
        exec(self.compiled(text, tree), vars(self.program))
        self._no_mainloop = bool(self.handlers) and not self.person.has_started
        self.mainloop()  # as IDLE does for a program that leaves it out

    def finish(self, why: str) -> Dict[str, Any]:
        if why != "memory":
            self.cells.arrange()
            self.person.record("last")
        is_answered = self.trace and self.trace.has_enough()
        if self.counter and why in ("frozen", "waiting", "exited", "error", "lost") and (
                not is_answered):
            self.counter.call_alone()
        if _has_threads():
            self.doubt = "threads"
        return {"NoMainloop": self._no_mainloop, **(self.cells.census() if why != "memory" else {})}

    def ask(self, prompt: str, printed: str = "", kind: str = "asked") -> str:
        return self.person.answer(kind, prompt, printed)

    def sleep(self, seconds: float) -> None:
        self.person.turn("slept")
        self.clock += seconds

    def take_events(self, kind: str) -> None:
        """Give the person a turn, and run the timers that are due, as Tk does in update()."""
        self.person.turn(kind)
        self.clock += 0.001
        for _ in range(len(self._timers)):
            if self._timers and self._timers[0][0] <= self.clock:
                self.call(heapq.heappop(self._timers)[2])

    def add_timer(self, handler: Handler, seconds: float) -> None:
        heapq.heappush(self._timers, (self.clock + seconds, next(self._tickets), handler))

    def mainloop(self) -> NoReturn:
        while True:
            if self._timers:
                self.person.turn("timer")
            elif self.person.has_started and _has_threads() and _thread.get_ident() == self._first:
                real_sleep(0.002)  # the turns are the other threads'
            else:
                self.person.turn("idle")
            if self._timers:
                due, _, handler = heapq.heappop(self._timers)
                self.clock = max(self.clock, due)
                self.call(handler)

    def call(self, handler: Handler, *args: object) -> None:
        """Call a handler. Tk prints its exception, so no try round update() can hide it."""
        try:
            handler(*args)
        except Exception as error:
            self.make_room()
            self.fail(error)


def _has_threads() -> bool:
    return "threading" in sys.modules and _thread._count() > 1  # the beats have one
