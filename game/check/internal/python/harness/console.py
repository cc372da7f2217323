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
    tail = ""  # the end of what has been printed, which may be a question

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        text = bytes(data).decode(errors="replace")
        Run.current.printed(text)
        _Output.tail = (_Output.tail + text)[-400:]
        return len(data)


class _Input(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        line = _input().encode() + b"\n"
        buffer[:len(line)] = line
        return len(line)


def _input(prompt: object = "", /) -> str:
    sys.stdout.flush()
    printed, _Output.tail = _Output.tail, ""
    answer: str = Run.current.ask(str(prompt)[-400:], printed)
    return answer


def _sleep(seconds: float, /) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    Run.current.sleep(seconds)


def _exit(status: int) -> NoReturn:
    run: Run = Run.current
    run.end("exited", {**crash.where(sys._getframe()), "Cause": {"ID": "exit"}})


def _clock(start: float) -> Callable[[], float]:
    """Return a clock that only sleeps and readings move, so that every run is the same."""
    def read() -> float:
        run: Run = Run.current
        run.clock += 0.001  # so that a loop that watches the clock soon ends
        return start + run.clock
    return read


def install() -> None:
    for name in ("stdin", "stdout", "stderr"):
        raw: Any = io.BufferedReader(_Input()) if name == "stdin" else io.BufferedWriter(_Output())
        stream = io.TextIOWrapper(raw, "utf-8", "replace", line_buffering=True)
        # The second name keeps it open for a program that wraps its buffer in a new stream.
        vars(sys).update({name: stream, f"__{name}__": stream})
    vars(builtins).update(input=_input)
    vars(os).update(_exit=_exit)
    vars(time).update(sleep=_sleep, time=_clock(1.7e9), monotonic=_clock(1000),
                      perf_counter=_clock(1000))
