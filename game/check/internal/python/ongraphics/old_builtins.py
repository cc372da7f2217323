"""Python 2's built-in names, for a program that python2.py has translated."""

import builtins
import functools
import math
import operator
import sys
from typing import Any, Callable, Dict, List, Optional, TextIO


class Divisor:
    """The right side of a /, which divides whole numbers into a whole number."""

    def __init__(self, value: Any) -> None:
        self._value = value

    def __rtruediv__(self, left: Any) -> Any:
        whole = isinstance(left, int) and isinstance(self._value, int)
        return left // self._value if whole else left / self._value


class Printer:
    """The print statement, where a comma at the end keeps the line open."""

    def __init__(self) -> None:
        self._space_owed = False

    def open_line(self, file: Optional[TextIO], *values: object) -> None:
        for value in values:
            text = _text(value)
            (file or sys.stdout).write(" " * self._space_owed + text)
            self._space_owed = not text.endswith(("\n", "\t"))

    def whole_line(self, file: Optional[TextIO], *values: object) -> None:
        self.open_line(file, *values)
        (file or sys.stdout).write("\n")
        self._space_owed = False


def _text(value: object) -> str:
    return repr(float(f"{value:.12g}")) if isinstance(value, float) else str(value)


def _order(left: Any, right: Any, how: str) -> Any:
    """Compare any two things: None comes first, then numbers, then the rest by type."""
    def rank(value: object) -> Any:
        return value is not None, "" if isinstance(value, (int, float)) else type(value).__name__

    try:
        return getattr(operator, how)(left, right)
    except TypeError:
        return getattr(operator, how)(rank(left), rank(right))


def _method(owner: Any, name: str) -> Any:
    if isinstance(owner, dict) and name == "has_key":
        return owner.__contains__
    if isinstance(owner, dict) and name != "next":
        return _listing(getattr(owner, name.replace("iter", "")))
    if name == "next" and hasattr(owner, "__next__"):
        return owner.__next__
    return getattr(owner, name)


def _listing(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *arguments: list(function(*arguments))


def _filter(test: Any, values: Any) -> Any:
    kept: List[Any] = list(filter(test, values))
    if isinstance(values, str):
        return "".join(kept)
    return tuple(kept) if isinstance(values, tuple) else kept


def _round(number: float, digits: int = 0) -> float:
    """Round halves away from zero, and give a float."""
    scale = 10.0 ** digits
    return math.copysign(math.floor(abs(number) * scale + 0.5) / scale, number)


def _input(prompt: object = "") -> Any:
    """Python 2 evaluated the answer, so a person would put a name in quotes."""
    answer = builtins.input(prompt)
    return int(answer) if answer.isdigit() else answer


def names() -> Dict[str, object]:
    """Return the built-in names for one run."""
    printer = Printer()
    return {
        **vars(builtins),
        "__print_open__": printer.open_line, "__print_line__": printer.whole_line,
        "__divisor__": Divisor, "__order__": _order, "__method__": _method,
        "range": _listing(range), "map": _listing(map), "zip": _listing(zip), "filter": _filter,
        "raw_input": builtins.input, "input": _input, "round": _round, "xrange": range,
        "reduce": functools.reduce, "file": builtins.open, "long": int, "unicode": str,
        "basestring": str, "unichr": chr, "StandardError": Exception,
        "cmp": lambda a, b: _order(a, b, "gt") - _order(a, b, "lt"),
    }
