"""Stops a program that hangs or eats memory. The Go side steps in if this cannot."""

import _thread
import contextlib
import itertools
import sys
import threading
import traceback
from time import process_time, sleep as real_sleep  # the program gets a different sleep
from types import FrameType
from typing import List

from . import crash
from .link import Link
from .run import Run

if sys.platform != "win32":
    import resource

__all__ = ["real_sleep", "start"]

_TICK = 0.05  # seconds


def start(link: Link, memory: int) -> None:
    # A bare thread, so that the threading module counts only the program's own.
    _thread.start_new_thread(_watch, (link, memory))
    if sys.platform != "win32":  # there, the Go side sets the limit
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))


def _memory_used() -> int:
    """Return the bytes in use on macOS, which does not keep to RLIMIT_DATA."""
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return 0


def _watch(link: Link, memory: int) -> None:
    """Count only what a busy computer cannot add to: work done, and time at one instruction."""
    progress, place, worked, ticks = None, None, 0.0, 0
    stuck: List[FrameType] = []  # the calls that have not returned since the last progress
    for tick in itertools.count():
        real_sleep(_TICK)
        with contextlib.suppress(MemoryError):
            run = Run.current
            if progress != (run, run.steps) or run.unwound:
                progress, place, worked = (run, run.steps), None, process_time()
                stuck = _calls()
            stuck = [frame for frame in _calls() if frame in stuck]
            before, place = place, (id(_main_frame()), _main_frame().f_lasti)
            ticks = ticks + 1 if place == before else 0
            if tick % 4 == 0 and not run.unwound:
                link.send(alive=True)
            limit = 0.2 if run.over else run.work_limit  # one that is over has only to unwind
            if _memory_used() > memory:
                _stop(run, "memory", _main_frame())
            if process_time() - worked > limit or ticks * _TICK > run.request["wait"]:
                _stop(run, "hung", stuck[0])


def _main_frame() -> FrameType:
    return sys._current_frames()[threading.main_thread().ident or 0]


def _calls() -> List[FrameType]:
    """Return the main thread's calls, the innermost first."""
    return [frame for frame, _ in traceback.walk_stack(_main_frame())]


def _stop(run: Run, why: str, frame: FrameType) -> None:
    run.send(why, crash.where(frame))
    run.link.hang_up()
