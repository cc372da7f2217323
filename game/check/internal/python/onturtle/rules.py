"""What Tk refuses. Tests hold these rules against the real one."""

import functools
import os
import re
import sys
from typing import Any, FrozenSet, Tuple

from harness.colors import TclError
from harness.crash import because

_STYLES = ("normal", "bold", "roman", "italic", "underline", "overstrike")
_OTHER_NAMES = {"enter": "Return", "esc": "Escape", "spacebar": "space", "del": "Delete"}


def refusal(message: str, cause: str, *values: str) -> TclError:
    return because(TclError(message), cause, *values)


def distance(value: Any, least: float = float("-inf")) -> None:
    """Check a coordinate or a width, which may end in a unit."""
    try:
        if float(value.rstrip("cimp") if isinstance(value, str) else value) >= least:
            return
    except (TypeError, ValueError):
        pass
    raise TclError(f'bad screen distance "{value}"')


def _is_whole(value: object) -> bool:
    return isinstance(value, int) or bool(re.fullmatch(r"\s*[-+]?\d+\s*", str(value)))


def milliseconds(value: Any) -> int:
    if not _is_whole(value):
        raise refusal(f'bad argument "{value}": must be cancel, idle, info, or an integer',
                      "timer")
    return max(0, int(value))


def font(value: object) -> None:
    parts = value if isinstance(value, (tuple, list)) else _words(value)
    if not parts:
        raise TclError('font "" doesn\'t exist')
    if str(parts[0]).startswith("-"):  # Tk's other way to describe a font
        return
    if len(parts) > 1 and not _is_whole(parts[1]):
        raise refusal(f'expected integer but got "{parts[1]}"', "font-size")
    for style in _words(parts[2]) if len(parts) == 3 else parts[2:]:
        if style not in _STYLES:
            raise refusal(f'unknown font style "{style}"', "font-style")


def _words(value: object) -> Tuple[object, ...]:
    """Split a Tcl list, in which braces or double quotes keep words together."""
    if isinstance(value, (tuple, list)):
        return tuple(value)
    if str(value).isalpha():
        return (value,)
    words = re.findall(r'"([^"]*)"|(\S+)', re.sub("[{}]", '"', str(value)))
    if any('"' in bare for _, bare in words):
        raise TclError(f'font "{value}" doesn\'t exist')
    return tuple(quoted or bare for quoted, bare in words)


def event(sequence: str) -> Tuple[str, str]:
    """Return "press", "release" or "click" and the key or button; or "other" for the rest."""
    kind, *details = re.findall(r"[^-\s]+", sequence[1:-1]) or [""]
    detail = details[0] if details else ""
    if kind in ("Key", "KeyPress", "KeyRelease"):
        _check_key(detail)
        if len(details) > 1:
            raise TclError("extra characters after detail in binding")
        return "release" if kind == "KeyRelease" else "press", detail
    if kind in ("Button", "ButtonPress", "ButtonRelease"):
        if not re.fullmatch("[1-9]?", detail):
            raise TclError(f'bad button number "{detail}"')
        return "click", detail or "1"
    if sequence in ("<1>", "<Button1-ButtonRelease>"):
        return "click", "1"
    if not sequence.startswith("<"):
        return "press", sequence
    return ("press", kind) if kind in ("Return", "Escape", "space") else ("other", sequence)


def _check_key(name: str) -> None:
    # On X11 a sign goes only by its name, such as plus. Other systems get the benefit of the doubt.
    is_letter = len(name) == 1 and (name.isalnum() or sys.platform != "linux")
    if is_letter or name in ("", "Return", "Escape", "space") or name in _key_names():
        return
    meant = [key for key in sorted(_key_names()) if key.lower() == name.lower()]
    right = _OTHER_NAMES.get(name.lower(), meant[0] if meant else "")
    raise refusal(f'bad event type or keysym "{name}"', "key-name" if right else "", right)


@functools.lru_cache(maxsize=None)
def _key_names() -> FrozenSet[str]:
    with open(os.path.join(os.path.dirname(__file__), "keys.txt"), encoding="ascii") as file:
        return frozenset(key for line in file if line[0] != "#" for key in line.split())
