"""Colours, as turtle takes them and gives them back."""

import re
from typing import Any, Dict, Tuple, Union

from harness.link import Link

UNSEEN = -1  # the colour of a hidden or unfilled cell
BLACK = 0

Colour = Union[str, Tuple[float, ...]]


class TurtleGraphicsError(Exception):
    """What turtle raises for a bad colour or shape."""


class Palette:
    """Turns colour strings into 0xRRGGBB. The Go side has Tk's names."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self.known: Dict[str, int] = {"": UNSEEN, "black": BLACK}

    def accept(self, args: Tuple[Any, ...], mode: float) -> str:
        """Return the colour string for the arguments of a call such as fillcolor()."""
        colour = args[0] if len(args) == 1 else args
        text = colour if isinstance(colour, str) else _to_hex(colour, mode)
        if text not in self.known:
            self.known[text] = self._look_up(text)
        return text

    def _look_up(self, text: str) -> int:
        if re.fullmatch("#([0-9a-fA-F]{3}){1,4}", text):
            return int.from_bytes(bytes(_channels(text)), "big")
        if text.lower().startswith("system"):  # the desktop's own colours, on Windows and macOS
            return 0xF0F0F0
        value = self._link.ask(text[:100])
        if value is None:
            raise TurtleGraphicsError(f"bad color string: {text}")
        return int(value)


def give_back(text: str, mode: float) -> Colour:
    """Return what fillcolor() would: a name as it was given, and anything else as numbers."""
    if not text.startswith("#"):
        return text
    return tuple(channel * mode / 255 for channel in _channels(text))


def _channels(text: str) -> Tuple[int, ...]:
    width = len(text) // 3
    return tuple(int((text[at:at + width] * 2)[:2], 16) for at in range(1, len(text), width))


def _to_hex(colour: Any, mode: float) -> str:
    if len(colour) != 3:
        raise TurtleGraphicsError(f"bad color arguments: {colour}")
    channels = [round(255.0 * part) if mode == 1 else part for part in colour]
    if not all(0 <= channel <= 255 for channel in channels):
        raise TurtleGraphicsError(f"bad color sequence: {colour}")
    return "#%02x%02x%02x" % tuple(channels)
