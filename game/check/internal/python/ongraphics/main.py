"""One run of a lab program: the person waits until the program does, looks, and clicks."""

import ast
import builtins
import functools
import os
import random
import re
import sys
import time
import traceback
from types import ModuleType
from typing import Any, Dict, List, Tuple

from harness import source
from harness.run import Run

from . import figures, old_builtins, puzzle, python2, tk
from .canvas import Shapes
from .functions import Functions, rows
from .window import GraphWin

_FIGURES = "GraphicsError GraphicsObject Point Line Circle Oval Rectangle Polygon Text Entry Image"
_MOST_SAID = 4000  # letters kept for one frame
_FEWEST_LIGHTS = 10  # a window with fewer round or square shapes is taken for a welcome
_MOST_WELCOMES = 20  # clicks and keys spent on such windows
_MOST_WAITS = 5000  # updates and sleeps, before the program is taken to want no click


class Play(Run):
    def __init__(self, request: Dict[str, Any]) -> None:
        super().__init__(request)
        self.shapes = Shapes()
        self.functions = Functions(self)
        self.windows: List[Any] = []
        self.habits: python2.Habits = {}
        self.has_quit = False
        self._game: Any = None  # the window with the lights
        self._clicked = self._welcomes = self._waits = self._questions = 0
        self._in_handler = False
        self._said = self._guessed = ""

    def play(self, text: str) -> None:
        random.seed(0)
        self.puzzle = puzzle.Puzzle(self.script["File"])
        module = sys.modules["graphics"] = ModuleType("graphics")
        vars(module).update(  # as with the real one, a star also imports time, os, sys and tk
            {name: getattr(figures, name) for name in _FIGURES.split()}, GraphWin=GraphWin,
            color_rgb=lambda r, g, b: "#%02x%02x%02x" % (r, g, b), time=time, os=os, sys=sys,
            update=lambda rate=None: self.sleep(1 / rate if rate else 0), tk=tk.install())

        tree, self.habits = python2.parse(text, source.program, self.script["Python2"])
        if re.search(r"\bargv\b|\bargparse\b", text):
            sys.argv.append(puzzle.NAME)
        self.send_frame({"Text": {"Python2": self.habits, **self.functions.hook(tree)}})
        vars(self.program)["__builtins__"] = {
            **(old_builtins.names() if self.habits else vars(builtins)),
            "__watch__": lambda role: functools.partial(self.functions.watch, role),
            "__board__": self._board_in_source}
        code = self.compiled(text, ast.fix_missing_locations(tree))
        try:
            exec(code, vars(self.program))
        except Exception as error:
            files = [frame.f_code.co_filename
                     for frame, _ in traceback.walk_tb(error.__traceback__)]
            files.append(getattr(error, "filename", None) or "")
            if self.habits and any(source.is_own(f) and f != source.program for f in files):
                self.doubt = "it is Python 2, and its own modules are run as Python 3"
            raise

    def _board_in_source(self, written: List[List[int]]) -> List[List[int]]:
        board = self.script["BoardInSource"]
        kind = type(written[0][0])
        return written if board is None else [list(map(kind, row)) for row in rows(board)]

    def finish(self, why: str) -> Dict[str, Any]:
        if why != "memory":
            self._look()
            self.functions.call_alone()
        return {}

    def printed(self, text: str) -> None:
        super().printed(text)
        self.say(text)

    def say(self, text: str) -> None:
        """Note words that the player would see, in the console or the window."""
        self._said = (self._said + text)[-_MOST_SAID:]

    def _look(self) -> None:
        """Send a frame: the window as it is, and what has happened since the last."""
        if not sys.stdout.closed:
            sys.stdout.flush()
        frame = {"Said": self._said, "Guessed": self._guessed, "Welcomes": self._welcomes,
                 "ReadFile": hasattr(self, "puzzle") and bool(self.puzzle.opened_as),
                 **self.functions.take_calls()}
        if self.windows:
            canvas = (self._game or self.windows[-1])._canvas
            frame.update(Shapes=canvas.from_the_top(), Closed=canvas.closed, Width=canvas.width,
                         Height=canvas.height, Background=canvas.background, Opened=True)
        self._said = self._guessed = ""
        self.send_frame({**frame, "New": self.shapes.take_new()})

    # What the window and the console call.

    def click(self, window: Any) -> Tuple[int, int]:
        """Return the next click, or end the run if there is none."""
        self.progress += 1
        self._waits = 0
        if not self._game and self._welcomes < _MOST_WELCOMES and not self._has_lights(window):
            self._welcomes += 1
            return window.width // 2, window.height // 2
        if not self._game or window is not self._game and self._has_lights(window):
            self._game = window
        if self._clicked == len(self.script["Clicks"] or []):
            self.end("enough")
        self._look()
        x, y = self.script["Clicks"][self._clicked]
        self._clicked += 1
        return x, y

    def key(self) -> str:
        self._count_question()
        return "q" if self._clicked else "Return"

    def has_waited(self, times: int) -> bool:
        """Count a look for a click. One comes only after several, as a person's does."""
        self._waits += 1
        return self._waits >= times

    def sleep(self, seconds: float) -> None:
        """Let time pass. A program with a click handler gets its clicks now."""
        super().sleep(seconds)
        listening = [window for window in self.windows if window._handlers and not window.closed]
        if self.has_waited(_MOST_WAITS):
            self.end("waiting")
        if listening and self._waits >= 100 and not self._in_handler:
            self._in_handler = True
            listening[-1].getMouse()
            self._in_handler = False

    def closing(self, window: Any) -> None:
        if not self._game and self._has_lights(window):
            self._game = window

    def ask(self, prompt: str, printed: str = "") -> str:
        self.say(prompt + "\n")
        self._count_question()
        question = prompt or printed.strip().rpartition("\n")[2]
        yes_or_no = re.search(r"(?i)\by(es)?\b.{1,5}\bno?\b|again", question)
        if self._clicked and yes_or_no:
            return "n"
        if not self._clicked and re.search(r"(?i)file|path", question) and not yes_or_no:
            return puzzle.NAME
        self._guessed = self._guessed or question.strip()[-80:]
        if self._clicked:
            return ""  # as for "Press Enter to close"
        if re.search(r"(?i)number|level|\d", question):
            return "1"
        return "y" if yes_or_no else puzzle.NAME

    def _count_question(self) -> None:
        self.progress += 1
        self._questions += 1
        if self._questions > _MOST_WELCOMES + self._clicked:
            self.end("asking")

    def _has_lights(self, window: Any) -> bool:
        kinds = [self.shapes.all[number].kind for number in window._canvas.from_the_top()]
        return kinds.count("oval") + kinds.count("rectangle") >= _FEWEST_LIGHTS
