"""Sets the system's limits, and sends the beats from which the Go side tells a hang."""

import _thread
import contextlib
import functools
import gc
import sys
from time import sleep as real_sleep  # the program gets a different sleep
from types import FrameType
from typing import Any, Dict, List

from . import crash
from .run import Run, pipe

if sys.platform != "win32":
    import resource

__all__ = ["real_sleep", "start"]

_BEAT = 0.05  # seconds, as in script.BeatInterval
_DEEPEST = 10_000  # calls; before 3.11, many more can overflow Python's own stack


def start(request: Dict[str, Any]) -> None:
    set_depth = sys.setrecursionlimit
    vars(sys).update(setrecursionlimit=lambda depth: set_depth(min(depth, _DEEPEST)))
    # A bare thread, so that the threading module counts only the program's own.
    _thread.start_new_thread(_beat, (_thread.get_ident(),))
    if sys.platform != "win32":  # there, the Go side sets the limit on memory
        memory = request["Memory"], request["Memory"] + (32 << 20)
        for kind, most in [(resource.RLIMIT_CORE, (0, 0)), (resource.RLIMIT_DATA, memory),
                           (resource.RLIMIT_FSIZE, (request["Disk"],) * 2)]:
            with contextlib.suppress(ValueError, OSError):  # macOS refuses the one on memory
                resource.setrlimit(kind, most)
        if resource.getrlimit(resource.RLIMIT_DATA) == memory:
            Run.current.make_room = functools.partial(
                resource.setrlimit, resource.RLIMIT_DATA, (memory[1],) * 2)


def _beat(program: int) -> None:
    run: Run = Run.current
    progress = -1
    stuck: List[FrameType] = []  # the calls that have not returned since the last progress
    while True:
        real_sleep(_BEAT)
        with contextlib.suppress(MemoryError):
            collecting = gc.isenabled()
            gc.disable()  # a collection could let the program run on, and free the frames
            calls = crash.calls(sys._current_frames()[program])
            lasting = list(filter(set(calls).__contains__, stuck))
            stuck = lasting if progress == run.progress and crash.own(lasting) else calls
            beat: Dict[str, Any] = {**run.so_far(), "Crash": crash.where(stuck[0])}
            if collecting:
                gc.enable()
            if sys.platform != "win32":
                unit = 1 if sys.platform == "darwin" else 1024
                beat["Memory"] = unit * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
            progress = run.progress
            pipe.send("B", beat)
