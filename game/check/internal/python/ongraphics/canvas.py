"""What a window holds, as Tk would keep it, and the settings that Tk would refuse."""

import re
from typing import Any, Dict, List, NamedTuple, Sequence, Tuple

from harness import colors
from harness.colors import TclError
from harness.run import Run


class Shape(NamedTuple):
    """The Go side's shape. Positions are pixels from the top left."""

    kind: str
    points: Tuple[float, ...]  # x, y, x, y and so on
    fill: int
    outline: int
    width: float
    text: str
    function: str  # the student's function that drew or last changed it


def color(value: object) -> int:
    return colors.color("" if value is None else value)


def distance(value: object) -> float:
    """Return a length in pixels."""
    if isinstance(value, (int, float)) and value >= 0:
        return value
    if not re.fullmatch(r"\s*\d+\.?\d*\s*", str(value)):
        raise TclError(f'bad screen distance "{value}"')
    return float(str(value))


class Shapes:
    """Numbers each different shape of a run, so that a frame is a short list of numbers."""

    def __init__(self) -> None:
        self.all: List[Shape] = []
        self._numbers: Dict[Shape, int] = {}
        self._sent = 0

    def number(self, shape: Shape) -> int:
        number = self._numbers.setdefault(shape, len(self.all))
        if number == len(self.all):
            self.all.append(shape)
        return number

    def take_new(self) -> List[Dict[str, Any]]:
        new, self._sent = self.all[self._sent:], len(self.all)
        return [shape._asdict() for shape in new]


class Canvas:
    """The shapes in one window, from the bottom up."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.background = 0xF0F0F0  # the desktop's own light grey
        self.closed = False
        self._shapes: Dict[int, int] = {}  # by Tk's id
        self._last_id = 0
        self._distinct: Dict[int, None] = {}  # their numbers, each once; empty if out of date

    def add(self, shape: Shape) -> int:
        self._last_id += 1
        number = self._shapes[self._last_id] = self._number(shape)
        if self._distinct:
            self._distinct[number] = self._distinct.pop(number, None)
        return self._last_id

    def change(self, item: int, shape: Shape) -> None:
        number = self._number(shape)
        if item in self._shapes:
            self._shapes[item], self._distinct = number, {}

    def _number(self, shape: Shape) -> int:
        if shape.text:
            Run.current.say(shape.text + "\n")
        number: int = Run.current.shapes.number(shape)
        return number

    def remove(self, item: Any) -> None:
        if item == "all":
            self._shapes.clear()
        self._shapes.pop(item, None)
        self._distinct = {}

    def from_the_top(self) -> Sequence[int]:
        """List the shapes' numbers, less any that lies under an exact copy of itself."""
        if not self._distinct:
            self._distinct = dict.fromkeys(reversed(dict.fromkeys(reversed(self._shapes.values()))))
        return list(reversed(self._distinct))
