"""One run of the student's program. Each exercise's stand-in makes a subclass."""

import functools
import threading
from time import process_time
from types import CodeType, ModuleType
from typing import Any, Dict, NoReturn, Optional, Set

from .crash import describe
from .link import Link

_KEPT_BYTES = 2000
_KEPT_LINES = 8


class Over(BaseException):
    """Unwinds the program once its recording has been sent."""


class Run:
    """The console, the limits and the stand-in all report to the current run."""

    current: Any
    home = ""  # the folder of the student's own file

    def __init__(self, link: Link, request: Dict[str, Any]) -> None:
        self.link = link
        self.request = request
        self.script = request["script"]
        self.program = ModuleType("__main__")
        self.clock = 0.0  # seconds that the program believes have passed
        self.steps = 0  # calls of progress() so far
        self.work_limit: float = request["work"]  # seconds of processor time between two of them
        self.printed = 0  # bytes since the last of them
        self.first_printed = b""
        self.ran: Set[int] = set()  # the lines that have run, if they are traced
        self.doubt = ""  # something that the program did and the stand-in cannot see
        self.over = False  # the recording has been sent
        self.unwound = False  # and the program has stopped
        self._ending = threading.RLock()
        self._ignored = 0
        self._began = process_time()

    # What a subclass may replace.

    def begin(self) -> None:
        """Get ready for the program's first line. The console is already in place."""

    def compile(self, source: str, path: str) -> CodeType:
        return _compile(source, path)

    def finish(self) -> None:
        """Go on after the program's last line."""

    def crashed(self, error: BaseException, crash: Dict[str, Any]) -> None:
        """Send the recording of a run that ended in an exception."""
        self.send("error", crash)

    def unwind(self) -> None:
        """Tidy up, once the program has stopped."""

    def ask(self, prompt: str, printed: str = "") -> str:
        """Answer input(). printed is the end of what was printed since the last question."""
        raise EOFError("EOF when reading a line")

    def sleep(self, seconds: float) -> None:
        self.progress()
        self.clock += seconds

    def recording(self, why: str) -> Dict[str, Any]:
        """Return the exercise's own fields of the recording."""
        return {}

    # What a subclass calls.

    def progress(self) -> None:
        """Note that the program has drawn or paused, so it neither hangs nor floods."""
        if self.over:
            self._stop()
        self.steps += 1
        self.printed = 0

    def end(self, why: str, crash: Optional[Dict[str, Any]] = None) -> NoReturn:
        """Send the recording, and stop the program."""
        self.send(why, crash)
        self._stop()

    def report(self, error: BaseException) -> None:
        """Send the recording of a run that raised an exception."""
        self.doubt = self.doubt or _not_its_fault(error)
        self.crashed(error, describe(error))

    def fail(self, error: BaseException) -> NoReturn:
        """Report an exception, and stop the program."""
        self.report(error)
        self._stop()

    def send(self, why: str, crash: Optional[Dict[str, Any]] = None) -> None:
        """Send the recording, unless that has been done."""
        with self._ending:
            if not self.over:
                own = self.recording(why)
                lines = self.first_printed.decode(errors="replace").splitlines()[:_KEPT_LINES]
                self.link.send(recording={
                    "end": why, "crash": crash, "doubt": self.doubt, "ran": sorted(self.ran),
                    "printed": [line[:200] for line in lines],
                    "worked": int((process_time() - self._began) * 1e9), **own})
                self.over = True

    def note_printed(self, data: bytes) -> None:
        self.printed += len(data)
        if len(self.first_printed) < _KEPT_BYTES:
            self.first_printed += data[:_KEPT_BYTES]

    def _stop(self) -> NoReturn:
        self._ignored += 1
        if self._ignored > 4:  # a bare "except:" in a loop is swallowing Over
            self.link.hang_up()
        raise Over


@functools.lru_cache(maxsize=1)
def _compile(source: str, path: str) -> CodeType:
    code: CodeType = compile(source, path, "exec", dont_inherit=True)
    return code


def _not_its_fault(error: BaseException) -> str:
    """Say why an error may come from the checker and not from the program, if it may."""
    if isinstance(error, ModuleNotFoundError):
        return "it needs a module that this Python does not have"
    if isinstance(error, FileNotFoundError):
        return "it needs another file, and programs run in an empty folder"
    return ""
