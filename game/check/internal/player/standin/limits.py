"""Stops a program that hangs or eats memory. The Go side steps in if this cannot."""

import _thread
import contextlib
import itertools
import sys
import threading
import traceback
from time import monotonic, process_time  # the real ones: the program's are hurried
from types import FrameType
from typing import Iterable, Tuple

from .link import Link
from .play import Play, real_sleep

if sys.platform != "win32":
    import resource


def line_in(path: str, frames: Iterable[Tuple[FrameType, int]]) -> int:
    """Return the last line of the student's file among frames, outermost first, or 0."""
    lines = [line for frame, line in frames if line and frame.f_code.co_filename == path]
    return lines[-1] if lines else 0


def line_at(path: str, frame: FrameType) -> int:
    """Return the line of the student's file that led to a running frame, or 0."""
    return line_in(path, reversed(list(traceback.walk_stack(frame))))


def start(link: Link, path: str, memory: int) -> None:
    # A bare thread, so that the threading module counts only the program's own.
    _thread.start_new_thread(_watch, (link, path, memory))
    if sys.platform != "win32":  # there, the Go side sets the limit
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))


def _memory_used() -> int:
    """Return the bytes in use on macOS, which does not keep to RLIMIT_DATA."""
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return 0


def _watch(link: Link, path: str, memory: int) -> None:
    progress, worked, waited = None, 0.0, 0.0
    for tick in itertools.count():
        real_sleep(0.02)
        with contextlib.suppress(MemoryError):
            play = Play.current
            if progress != (play, play.marks) or play.unwound:
                progress, worked, waited = (play, play.marks), process_time(), monotonic()
            if tick % 10 == 0 and not play.unwound:
                link.send(alive=True)
            # Processor time, so that a busy computer does not make a program look stuck.
            limit = play.order["silence" if play.person.started else "seconds"]
            if play.over:  # it has only to unwind
                limit = min(limit, 0.2)
            if _memory_used() > memory:
                _stop(link, path, play, "memory")
            if process_time() - worked > limit or monotonic() - waited > play.order["waitSeconds"]:
                _stop(link, path, play, "hung")


def _stop(link: Link, path: str, play: Play, why: str) -> None:
    top = sys._current_frames()[threading.main_thread().ident or 0]
    play.send_film(why, {"line": line_at(path, top)})
    link.hang_up()
