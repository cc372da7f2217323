"""The program's console and clock: prints are counted, questions answered, sleeps skipped."""

import builtins
import io
import os
import sys
import time
from typing import Any, Callable, NoReturn

from .limits import line_at
from .play import Play


class _Output(io.RawIOBase):
    """Keeps only the end of what is printed, which may be a question."""

    tail = b""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        play = Play.current
        play.printed += len(data)
        if play.printed > play.order["outputBytes"]:
            play.end("flood", {"line": line_at(sys.argv[0], sys._getframe())})
        _Output.tail = (_Output.tail + bytes(data))[-400:]
        return len(data)


class _Input(io.StringIO):
    def readline(self, size: Any = -1) -> Any:
        return _input() + "\n"


def _input(prompt: object = "") -> str:
    sys.stdout.flush()
    printed, _Output.tail = _Output.tail.decode(errors="replace"), b""
    return Play.current.ask(str(prompt), printed)


def _sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    Play.current.sleep(seconds)


def _exit(status: int) -> NoReturn:
    Play.current.end("exited")


def _hurried(clock: Callable[[], float]) -> Callable[[], float]:
    def read() -> float:
        Play.current.skipped += 0.001  # so that a loop that watches the clock soon ends
        return clock() + Play.current.skipped
    return read


_CLOCKS = {name: _hurried(getattr(time, name)) for name in ("time", "monotonic", "perf_counter")}


def install() -> None:
    """Give the program a fresh console, since the last run may have closed its own."""
    _Output.tail = b""
    sys.stdin = _Input()
    for name in ("stdout", "stderr"):
        output = io.BufferedWriter(_Output())
        setattr(sys, name, io.TextIOWrapper(output, encoding="utf-8", errors="replace"))
    vars(builtins).update(input=_input)
    vars(os).update(_exit=_exit)
    vars(time).update(_CLOCKS, sleep=_sleep)
