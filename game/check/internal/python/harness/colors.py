"""Tk's colours, as 0xRRGGBB. The Go side writes their names in colors.txt."""

import os
import re
from typing import Dict

UNSEEN = -1  # the colour of what is hidden or unfilled

known: Dict[str, int] = {"": UNSEEN, "black": 0}  # it grows as colours are used

with open(os.path.join(os.path.dirname(__file__), "colors.txt"), encoding="ascii") as _file:
    _NAMED = _file.read()
_IN_HEX = re.compile("#([0-9a-fA-F]{3}){1,4}")


class TclError(Exception):
    """What Tk raises."""


def color(value: object) -> int:
    name = str(value)
    if name not in known:
        at = _NAMED.find(f"\n{name.lower()}=")
        if _IN_HEX.fullmatch(name):
            width = len(name) // 3
            digits = "".join((name[n:n + width] * 2)[:2] for n in range(1, len(name), width))
        elif at >= 0:
            digits = _NAMED[at + len(name) + 2:][:6]
        elif name.lower().startswith("system"):  # the desktop's own, on Windows and macOS
            digits = "f0f0f0"
        else:
            raise TclError(f'{"invalid" if name[0] == "#" else "unknown"} color name "{name}"')
        known[name] = int(digits, 16)
    return known[name]
