"""Gives the program the checker's puzzle, under whatever name it opens."""

import builtins
import io
import os
import re
import sys
from typing import Any, Callable, Optional, Set

from harness import source
from harness.run import Run

NAME = "lights.txt"  # what the person types when asked

_real_open = io.open
_READERS = {"pathlib", "codecs", "fileinput", "numpy"}  # modules that open files for a program
_OTHER_FILES = re.compile(r"score|save|best|record|\blog|\.(pyc?|gif|png|ppm)$", re.IGNORECASE)


class Puzzle:
    """Stands in for open(). It is an object, since pathlib would take a function for a method."""

    def __init__(self, text: str) -> None:
        self.opened_as: Optional[str] = None
        self._path = os.path.abspath(NAME)
        self._written: Set[str] = set()
        with _real_open(self._path, "w") as file:  # for a program that lists its folder, too
            file.write(text)
        vars(builtins)["open"] = vars(io)["open"] = self
        self._pretend(os.path, "exists", "isfile")
        source.after_import("pathlib", lambda pathlib: self._pretend(
            pathlib.Path, "exists", "is_file"))

    def __call__(self, file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        if self._could_be(file) and isinstance(mode, str):
            if "r" in mode or "U" in mode:
                self.opened_as, file = os.path.basename(file), self._path
                named.pop("opener", None)  # an older pathlib's would open the name that was given
                mode = "r" if Run.current.habits else mode  # Python 2 read text in every mode
            else:
                self._written.add(os.path.basename(file))
        return _real_open(file, mode, *more, **named)

    def _pretend(self, owner: object, *tests: str) -> None:
        def finding(exists: Callable[..., bool]) -> Callable[..., bool]:
            return lambda path, **named: exists(path, **named) or self._could_be(path)

        for name in tests:
            setattr(owner, name, finding(getattr(owner, name)))

    def _could_be(self, file: object) -> bool:
        """The puzzle is the first file that the student's code reads and has not written."""
        frame: Any = sys._getframe(2)
        while frame.f_globals.get("__name__", "").split(".")[0] in _READERS:
            frame = frame.f_back
        is_asked_for = source.is_own(frame.f_code.co_filename) or frame.f_code.co_name == "<lambda>"
        if not is_asked_for or not isinstance(file, (str, os.PathLike)):
            return False
        name = os.path.basename(os.fspath(file))
        return self.opened_as in (None, name) and bool(
            name and name not in self._written and not _OTHER_FILES.search(name))
