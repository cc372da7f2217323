"""What the harness calls."""

import random
import re
from types import CodeType, FunctionType
from typing import Any, Dict

from harness.link import Link

from . import play, shortcuts, watch
from .escape import EscapePlay
from .neighbours import NeighboursPlay
from .rules import TclError


class _FromStartToFinish(play.Play):
    _no_mainloop = False
    _imports_turtle = False

    def begin(self) -> None:
        watch.reset()
        random.seed(self.script["seed"])

    def compile(self, source: str, path: str) -> CodeType:
        if not re.search(r"undo\(|undobufferentries", source):
            shortcuts.install()
        code = super().compile(source, path)
        self._imports_turtle = "turtle" in code.co_names
        return code

    def finish(self) -> None:
        self._no_mainloop = self.person.has_handlers() and not self.person.started
        self.mainloop()  # as IDLE does for a program that leaves it out

    def crashed(self, error: BaseException, crash: Dict[str, Any]) -> None:
        if isinstance(error, TclError):
            crash["hint"] = error.hint
        elif isinstance(error, KeyError) and "align" in crash.get("code", ""):
            crash["hint"] = 'align must be "left", "center" or "right".'
        super().crashed(error, crash)

    def recording(self, why: str) -> Dict[str, Any]:
        blank = [name for name in ("getNeighbors", "updateCells")
                 if _does_nothing(vars(self.program).get(name))]
        return {**super().recording(why), "blank": blank, "noMainloop": self._no_mainloop,
                "importsTurtle": self._imports_turtle}


class _WithEscape(_FromStartToFinish, EscapePlay):
    pass


class _WithCounts(_FromStartToFinish, NeighboursPlay):
    pass


def Play(link: Link, request: Dict[str, Any]) -> play.Play:
    """Return the kind of run that the script asks for."""
    script = request["script"]
    if script["count"]:
        return _WithCounts(link, request)
    return (_WithEscape if script["escape"] else _FromStartToFinish)(link, request)


def _does_nothing(function: object) -> bool:
    """Report whether a function's body is only pass, or returns a constant."""
    return (isinstance(function, FunctionType) and not function.__code__.co_names
            and len(function.__code__.co_code) <= 8)
