"""The program's console and clock: prints are counted, questions answered, sleeps skipped."""

import builtins
import io
import os
import sys
import time
from typing import Any, Callable, NoReturn

from . import crash
from .run import Run


class _Output(io.RawIOBase):
    """Keeps only the end of what is printed, which may be a question."""

    tail = b""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        run = Run.current
        run.note_printed(bytes(data))
        if run.printed > run.request["output"]:
            run.end("flood", crash.where(sys._getframe()))
        _Output.tail = (_Output.tail + bytes(data))[-400:]
        return len(data)


class _Input(io.StringIO):
    def readline(self, size: Any = -1) -> Any:
        return _input() + "\n"


def _input(prompt: object = "") -> str:
    sys.stdout.flush()
    printed, _Output.tail = _Output.tail.decode(errors="replace"), b""
    answer: str = Run.current.ask(str(prompt), printed)
    return answer


def _sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    Run.current.sleep(seconds)


def _exit(status: int) -> NoReturn:
    run: Run = Run.current
    run.end("exited")


def _clock(start: float) -> Callable[[], float]:
    """Return a clock that only sleeps and readings move, so that every run is the same."""
    def read() -> float:
        run: Run = Run.current
        run.clock += 0.001  # so that a loop that watches the clock soon ends
        return start + run.clock
    return read


_CLOCKS = {"time": _clock(1.7e9), "monotonic": _clock(1000), "perf_counter": _clock(1000)}


def install() -> None:
    """Give the program a fresh console, since the last run may have closed its own."""
    _Output.tail = b""
    sys.stdin = _Input()
    for name in ("stdout", "stderr"):
        output = io.BufferedWriter(_Output())
        setattr(sys, name, io.TextIOWrapper(output, "utf-8", "replace", line_buffering=True))
    vars(builtins).update(input=_input)
    vars(os).update(_exit=_exit)
    vars(time).update(_CLOCKS, sleep=_sleep)
