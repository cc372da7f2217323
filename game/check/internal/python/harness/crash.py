"""Says where in the student's file a program crashed, or was stopped."""

import linecache
import sys
from types import FrameType
from typing import Any, Dict, Iterable, List, Optional, Tuple

Place = Tuple[FrameType, int]  # a frame, and the line that it is at


def describe(error: BaseException) -> Dict[str, Any]:
    """Return the fields of the Go side's Crash."""
    places = []
    trace = error.__traceback__
    while trace:
        places.append((trace.tb_frame, trace.tb_lineno))
        trace = trace.tb_next
    crash = {"type": type(error).__name__, "message": str(error)[:300], **_last(_own(places))}
    if isinstance(error, SyntaxError) and error.filename == sys.argv[0]:
        crash.update(message=error.msg, line=error.lineno or 0, code=_text(error.lineno or 0))
    return crash


def where(frame: Optional[FrameType]) -> Dict[str, Any]:
    """Return the place in the student's file that led to a running frame."""
    places: List[Place] = []
    while frame:
        places.insert(0, (frame, frame.f_lineno))
        frame = frame.f_back
    return _last(_own(places))


def _own(places: Iterable[Place]) -> List[Place]:
    return [(frame, line) for frame, line in places
            if line and frame.f_code.co_filename == sys.argv[0]]


def _last(places: List[Place]) -> Dict[str, Any]:
    if not places:
        return {}
    names = [frame.f_code.co_name for frame, _ in places if frame.f_code.co_name[0] != "<"]
    line = places[-1][1]
    return {"line": line, "code": _text(line), "function": names[-1] if names else ""}


def _text(line: int) -> str:
    linecache.clearcache()
    return linecache.getline(sys.argv[0], line).strip()[:200]
