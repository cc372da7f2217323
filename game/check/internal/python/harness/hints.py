"""Hints for the exceptions that beginners meet most."""

import builtins
import difflib
import re
import unicodedata
from types import FrameType
from typing import Iterable, Optional


def explain(error: BaseException, frame: Optional[FrameType]) -> str:
    """Return a hint, or nothing. frame is the student's innermost."""
    if isinstance(error, SyntaxError):
        return _invisible(error.text or "")
    if frame is None or not isinstance(error, (NameError, AttributeError)):
        return ""
    quoted = re.findall(r"'([^']*)'", str(error))
    known = {**frame.f_globals, **frame.f_locals}
    if not quoted:
        return ""
    if isinstance(error, UnboundLocalError):
        return (f"{quoted[0]} is assigned somewhere in this function, so it is local to it, and is "
                "not the one outside. Look up the global statement."
                if quoted[0] in frame.f_globals else "")
    if isinstance(error, NameError):
        return _did_you_mean(quoted[0], [*known, *vars(builtins)])
    # Before 3.10 an AttributeError has only the name of its object's type.
    owners = [getattr(error, "obj")] if hasattr(error, "obj") else [
        value for value in known.values()
        if quoted[0] in (type(value).__name__, getattr(value, "__name__", None))]
    return _did_you_mean(quoted[-1], dir(owners[0])) if owners else ""


def _did_you_mean(wrong: str, names: Iterable[str]) -> str:
    spelt = {name.lower(): name for name in names if name != wrong and not name.startswith("_")}
    close = difflib.get_close_matches(wrong.lower(), spelt, n=1, cutoff=0.8)
    return f"Did you mean {spelt[close[0]]}?" if close else ""


def _invisible(line: str) -> str:
    for column, letter in enumerate(line, 1):
        if letter != " " and unicodedata.category(letter) in ("Cf", "Zs"):
            return (f"The line has an invisible character at column {column}: U+{ord(letter):04X}, "
                    f"{unicodedata.name(letter, 'which has no name').lower()}. It often comes with "
                    "pasted text. Delete the line, and type it again.")
    return ""
