"""Says where in the student's files a program crashed or was stopped, and with what values."""

import re
import sys
from types import FrameType, FunctionType
from typing import Any, Dict, Iterable, List, Optional, Tuple, TypeVar

from . import source

Place = Tuple[FrameType, int]  # a frame, and the line that it is at
Error = TypeVar("Error", bound=BaseException)

_MOST_VALUES = 8


def because(error: Error, cause: str, *values: str) -> Error:
    """Give an exception of ours the id of its cause, and the values that its words need."""
    setattr(error, "known_cause", (cause, *values))
    return error


def describe(error: BaseException) -> Dict[str, Any]:
    """Return the fields of the Go side's Crash."""
    source.leave()
    from . import causes  # only now, since most runs need none

    places = _own(_traceback(error))
    if isinstance(error, RecursionError):
        places = _until_repeat(places)
    crash = _last(places)
    crash.update(Type=type(error).__name__, Message=_message(error))
    path = getattr(error, "filename", None) or ""
    if isinstance(error, SyntaxError) and source.is_own(path):
        crash.update(_line(path, error.lineno or 0), Message=error.msg, Function="")
    elif places:
        path = places[-1][0].f_code.co_filename
    else:  # a handler may take other arguments than it is given
        handler = vars(sys.modules["__main__"]).get(crash["Message"].split("(")[0])
        if isinstance(handler, FunctionType):
            path = handler.__code__.co_filename
            crash.update(_line(path, handler.__code__.co_firstlineno), Function=handler.__name__)
    lines = source.lines(path) if "Line" in crash else []
    code = "".join(lines[crash.get("Line", 0) - 1:][:1]).strip()
    if places and not isinstance(error, SyntaxError):
        crash.update(Values=_values(places, code), Ran=True)
    return {**crash, **causes.find(error, crash, lines, code, places[-1][0] if places else None)}


def raised_at(error: BaseException) -> Dict[str, Any]:
    """Return the place in the student's files that led to an exception."""
    return _last(_own(_traceback(error)))


def where(frame: Optional[FrameType]) -> Dict[str, Any]:
    """Return the place in the student's files that led to a running frame."""
    return _last(own(calls(frame)))


def repeating(frame: FrameType) -> Dict[str, Any]:
    """Return the place of the call that fills a running frame's stack."""
    return _last(_until_repeat(own(calls(frame))))


def calls(frame: Optional[FrameType]) -> List[FrameType]:
    """Return a running frame and its callers, the innermost first."""
    frames = []
    while frame:
        frames.append(frame)
        frame = frame.f_back
    return frames


def own(frames: List[FrameType]) -> List[Place]:
    """Return the student's own among some calls, the outermost first."""
    return _own((frame, frame.f_lineno) for frame in reversed(frames))


def _own(places: Iterable[Place]) -> List[Place]:
    return [(frame, n) for frame, n in places if n and source.is_own(frame.f_code.co_filename)]


def _traceback(error: BaseException) -> Iterable[Place]:
    trace = error.__traceback__
    while trace:
        yield trace.tb_frame, trace.tb_lineno
        trace = trace.tb_next


def _until_repeat(places: List[Place]) -> List[Place]:
    sites = [(frame.f_code, line) for frame, line in places]
    return places and places[:sites.index(max(dict.fromkeys(sites), key=sites.count)) + 1]


def _message(error: BaseException) -> str:
    try:
        return str(error).replace(source.folder, "")[:300]
    except Exception:  # the program's own kind of exception may fail at this too
        return ""


def _last(places: List[Place]) -> Dict[str, Any]:
    if not places:
        return {}
    name = _function(places).f_code.co_name
    return {**_line(places[-1][0].f_code.co_filename, places[-1][1]),
            "Function": "" if name.startswith("<") else name}


def _function(places: List[Place]) -> FrameType:
    """Return the innermost frame that is not a comprehension's or a lambda's."""
    named = [frame for frame, _ in places
             if frame.f_code.co_name == "<module>" or not frame.f_code.co_name.startswith("<")]
    return named[-1] if named else places[-1][0]


def _line(path: str, line: int) -> Dict[str, Any]:
    file = "" if path == source.program else path[len(source.folder):].replace("\\", "/")
    return {"Line": line, "File": file}


def _values(places: List[Place], code: str) -> List[str]:
    """Return the function's arguments, which say for which cell, and the line's variables."""
    function, frame = _function(places), places[-1][0]
    known = {**frame.f_globals, **function.f_locals, **frame.f_locals}
    arguments = function.f_code.co_varnames[:function.f_code.co_argcount]
    in_line = re.findall(r"(?<![.\w])[^\W\d]\w*", re.sub(r"\"[^\"]*\"|'[^']*'|#.*", "", code))
    values = [_show(name, known[name]) for name in dict.fromkeys([*arguments, *in_line])
              if name in known]
    return [value for value in values if value][:_MOST_VALUES]


def _show(name: str, value: Any) -> str:
    is_short = type(value) in (tuple, list) and len(value) <= 9 and all(map(_is_simple, value))
    if is_short or _is_simple(value):
        return f"{name} = {repr(value)[:60]}"
    if type(value) in (list, tuple, dict, set):
        return f"len({name}) = {len(value)}"
    return ""


def _is_simple(value: Any) -> bool:
    return type(value) in (type(None), bool, float, str) or type(value) is int and abs(value) < 1e30
