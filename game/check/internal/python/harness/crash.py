"""Says where in the student's files a program crashed or was stopped, and with what values."""

import linecache
import os
import re
import sys
from types import FrameType, FunctionType
from typing import Any, Dict, Iterable, List, Optional, Tuple

Place = Tuple[FrameType, int]  # a frame, and the line that it is at

_MOST_VALUES = 8


class Files:
    """The student's files: our copy of the program, and any modules beside the original."""

    program = ""
    home = ""


def describe(error: BaseException) -> Dict[str, Any]:
    """Return the fields of the Go side's Crash."""
    from . import hints  # only now, since it is slow to import and most runs need none

    places = []
    trace = error.__traceback__
    while trace:
        places.append((trace.tb_frame, trace.tb_lineno))
        trace = trace.tb_next
    own = _own(places)
    crash: Dict[str, Any]
    crash = {"type": type(error).__name__, "message": _message(error), **_last(own)}
    if isinstance(error, SyntaxError) and _is_own(error.filename or ""):
        crash = {**crash, "message": error.msg, "function": "",
                 **_line(error.filename or "", error.lineno or 0)}
    elif own and not isinstance(error, MemoryError):
        crash["values"] = _values(own, crash["code"])
    elif isinstance(error, TypeError):
        crash.update(_called_wrongly(str(error)))
    crash["hint"] = hints.explain(error, own[-1][0] if own else None)
    return crash


def where(frame: Optional[FrameType]) -> Dict[str, Any]:
    """Return the place in the student's files that led to a running frame."""
    places: List[Place] = []
    while frame:
        places.insert(0, (frame, frame.f_lineno))
        frame = frame.f_back
    return _last(_own(places))


def _message(error: BaseException) -> str:
    try:
        return str(error).replace(Files.program, "the program")[:300]
    except Exception:  # the program's own kind of exception may fail at this too
        return ""


def _is_own(path: str) -> bool:
    return path == Files.program or bool(Files.home) and os.path.dirname(path) == Files.home


def _own(places: Iterable[Place]) -> List[Place]:
    return [(frame, line) for frame, line in places if line and _is_own(frame.f_code.co_filename)]


def _last(places: List[Place]) -> Dict[str, Any]:
    if not places:
        return {}
    name = _function(places).f_code.co_name
    return {**_line(places[-1][0].f_code.co_filename, places[-1][1]),
            "function": "" if name.startswith("<") else name}


def _function(places: List[Place]) -> FrameType:
    """Return the innermost frame that is not a comprehension's or a lambda's."""
    named = [frame for frame, _ in places
             if frame.f_code.co_name == "<module>" or not frame.f_code.co_name.startswith("<")]
    return named[-1] if named else places[-1][0]


def _line(path: str, line: int) -> Dict[str, Any]:
    linecache.clearcache()
    return {"line": line, "code": linecache.getline(path, line).strip()[:200],
            "file": "" if path == Files.program else os.path.basename(path)}


def _called_wrongly(message: str) -> Dict[str, Any]:
    """Return the place of a handler that takes other arguments than it is given."""
    function = vars(sys.modules["__main__"]).get(message.split("(")[0])
    if not isinstance(function, FunctionType):
        return {}
    code = function.__code__
    return {**_line(code.co_filename, code.co_firstlineno), "function": code.co_name}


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
