"""One run of the student's program. The Go side's package script says what its messages mean."""

import _thread
import errno
import json
import os
import sys
from time import process_time
from types import ModuleType
from typing import Any, Callable, Dict, List, NoReturn, Optional

from . import crash, source

_KEPT = 2000  # letters of what is printed, unless the run is live
_ONLY_A_TREE = 1024  # ast.PyCF_ONLY_AST; most runs have no need to import that
_exit = os._exit  # the program gets a different one
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class _Pipe:
    """The line to the Go side. It takes over stdout, so that the program cannot write into it."""

    def open(self) -> None:
        self._file = os.fdopen(os.dup(1), "wb", 1 << 15)
        self.lock = _thread.RLock()  # type: ignore[attr-defined]
        nowhere = os.open(os.devnull, os.O_RDWR)
        for descriptor in (0, 1, 2):
            os.dup2(nowhere, descriptor)

    def write(self, line: bytes, flush: bool) -> None:
        try:
            with self.lock:
                self._file.write(line)
                if flush:
                    self._file.flush()
        except OSError:  # the Go side has gone, so nobody else will stop the program
            _exit(0)

    def send(self, tag: str, message: Dict[str, Any], flush: bool = True) -> None:
        self.write(f"{tag}{_to_json(message)}\n".encode(), flush)


pipe = _Pipe()


class Run:
    """The console, the guard and the stand-in all report to the current run."""

    current: Any
    tracer = "harness.why.trace"  # the module that answers a Why

    def __init__(self, request: Dict[str, Any]) -> None:
        self.request = request
        self.script = request["Script"]
        self.program = ModuleType("__main__")
        self.clock = 0.0  # seconds that the program believes have passed
        self.progress = 0  # draws, pauses and questions so far
        self.doubt = ""  # something that the program did and the stand-in cannot see
        self.output: List[str] = []  # printed since the last frame
        self.make_room: Callable[[], object] = list  # for saying that the memory has run out
        self.trace: Any = None
        self._room = _KEPT
        self._flood = 0, 0  # the progress at the last print, and how much has been printed since

    # What an exercise replaces.

    @staticmethod
    def prepare(script: Dict[str, Any]) -> None:
        """Import what a script needs, before the process is copied."""

    def play(self, text: str) -> None:
        """Run the program's source."""

    def ask(self, prompt: str, printed: str = "") -> str:
        """Answer input(). printed is the end of what was printed since the last question."""
        raise EOFError("EOF when reading a line")

    def sleep(self, seconds: float) -> None:
        self.progress += 1
        self.clock += seconds

    def finish(self, why: str) -> Dict[str, Any]:
        """Send any last frames, and return the exercise's own fields of the ending."""
        return {}

    # What it calls.

    def compiled(self, text: str, tree: Any = None) -> Any:
        """Return the program's code, with a tape running if the request asks why."""
        if self.request["Why"]:
            self.trace = sys.modules[self.tracer].Trace(
                self, text, tree or compile(text, source.program, "exec", _ONLY_A_TREE))
            tree = self.trace.tape.copy
        return compile(tree or text, source.program, "exec", dont_inherit=True)

    def describe(self, error: BaseException) -> Dict[str, Any]:
        found = crash.describe(error)
        if self.trace:
            self.trace.note_crash(error, found)
        return found

    def printed(self, text: str) -> None:
        since, length = self._flood
        self._flood = self.progress, len(text) + (length if since == self.progress else 0)
        if self._flood[1] > self.request["Output"]:
            self.end("flood")
        if self.request["Live"] or self._room > 0:
            self.output.append(text if self.request["Live"] else text[:self._room])
            self._room -= len(text)

    def send_frame(self, frame: Dict[str, Any]) -> None:
        if self.output:
            frame["Output"], self.output = "".join(self.output), []
        if self.trace:
            self.trace.note_frame(frame)
        is_plain = frame.get("Changes") or frame.get("Shapes")  # so it can wait for the next beat
        pipe.send("F", frame, flush=self.request["Live"] or not is_plain)

    def so_far(self) -> Dict[str, Any]:
        return {"Progress": self.progress, "Worked": process_time(), "Doubt": self.doubt,
                "Output": "".join(self.output)}

    def fail(self, error: BaseException) -> NoReturn:
        """End the run with an exception that the program has not caught. make_room comes first."""
        if isinstance(error, MemoryError):  # its traceback may have had no room for the last calls
            cut_short = isinstance(error.__context__, MemoryError)
            self.end("memory", {} if cut_short else crash.raised_at(error))
        if isinstance(error, SystemExit):
            self.end("exited", {**crash.raised_at(error), "Cause": {"ID": "exit"}})
        if isinstance(error, OSError) and error.errno == errno.EFBIG:
            self.end("disk", crash.raised_at(error))
        found = self.describe(error)
        self.end("guarded" if found.get("Cause", {}).get("ID") == "outside" else "error", found)

    def end(self, why: str, place: Optional[Dict[str, Any]] = None) -> NoReturn:
        """Send the ending, and leave at once, so that no except can keep the program going."""
        sys.setrecursionlimit(sys.getrecursionlimit() + 200)
        self._flood = -1, 0
        if self.trace:
            self.trace.tape.lift_limits()
        place = crash.where(sys._getframe()) if place is None else place
        try:
            own = self.finish(why)
            own["Trace"] = self.trace.answer() if self.trace else {}
        except MemoryError:
            own = {}
        pipe.lock.acquire()  # no beat may follow
        pipe.send("E", {"End": why, "Crash": place, **self.so_far(), **own})
        _exit(0)
