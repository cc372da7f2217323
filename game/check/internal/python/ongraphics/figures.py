"""The things that the graphics module can draw, under its names.

Names with a leading underscore are ours. Students' programs do use the others.
"""

import copy
import sys
from typing import Any, Dict, List, Optional, Tuple, TypeVar

from harness.colors import TclError
from harness.run import Run

from .canvas import Shape, color, distance

Same = TypeVar("Same", bound="GraphicsObject")


class GraphicsError(Exception):
    """What the graphics module raises when it is misused."""


def _allow(value: object, *choices: str) -> None:
    if value not in choices:
        raise GraphicsError("Illegal option value")


def _caller() -> str:
    """Return the name of the nearest function of the student's that is running."""
    frame, names = sys._getframe(3), vars(Run.current.program)
    while frame.f_back and frame.f_globals is not names:
        frame = frame.f_back
    name = frame.f_code.co_name
    return "" if name.startswith("<") else name


class GraphicsObject:
    """A figure is some points and some settings. Drawing puts a Shape of them in a window."""

    _kind = ""
    _settings: Dict[str, Any] = {"fill": "", "outline": "black", "width": 1}
    _fill, _outline = "fill", "outline"  # a figure with one colour has one setting for both

    canvas: Any = None
    id: Optional[int] = None

    def __init__(self) -> None:
        self.config = dict(self._settings)

    def _points(self) -> List["Point"]:
        return []

    def _shape(self, window: Any) -> Shape:
        pixels: List[float] = []
        for point in self._points():
            pixels += window.toScreen(point.x, point.y)
        get = self.config.get
        size = get("font", ("", 12))[1]
        if not isinstance(size, int):
            raise TclError(f'expected integer but got "{size}"')
        return Shape(self._kind, tuple(pixels), color(get("fill")), color(get("outline")),
                     distance(get("width") or 0), str(get("text", ""))[:200], _caller())

    def _is_shown(self) -> bool:
        return self.canvas is not None and not self.canvas.closed

    def _set(self, setting: str, value: object) -> None:
        if setting not in self.config:
            raise GraphicsError("Object doesn't support operation")
        self.config[setting] = value
        self._show_change()

    def _show_change(self) -> None:
        if self._is_shown():
            self.canvas._canvas.change(self.id, self._shape(self.canvas))

    def setFill(self, color: str) -> None:
        self._set(self._fill, color)

    def setOutline(self, color: str) -> None:
        self._set(self._outline, color)

    def setWidth(self, width: float) -> None:
        self._set("width", width)

    def draw(self: Same, graphwin: Any) -> Same:
        if self._is_shown():
            raise GraphicsError("Object currently drawn")
        if graphwin.isClosed():
            raise GraphicsError("Can't draw to closed window")
        self.id, self.canvas = graphwin._canvas.add(self._shape(graphwin)), graphwin
        graphwin.items.append(self)
        return self

    def undraw(self) -> None:
        if self._is_shown():
            self.canvas._canvas.remove(self.id)
            self.canvas.items.remove(self)
        self.id = self.canvas = None

    def move(self, dx: float, dy: float) -> None:
        for point in self._points():
            point.x += dx
            point.y += dy
        self._show_change()

    def clone(self: Same) -> Same:
        twin = copy.copy(self)
        twin.id = twin.canvas = None
        return copy.deepcopy(twin)


class Point(GraphicsObject):
    _kind = "point"
    _settings = {"outline": "black"}
    _fill = "outline"

    def __init__(self, x: Any, y: Any) -> None:
        self.config = {"outline": "black"}
        self.x, self.y = float(x), float(y)
        if Run.current.habits:  # the module of Python 2's day kept whole numbers whole
            self.x, self.y = x, y

    def _points(self) -> List["Point"]:
        return [self]

    def clone(self) -> "Point":
        twin = Point(self.x, self.y)
        twin.config.update(self.config)
        return twin

    def getX(self) -> float:
        return self.x

    def getY(self) -> float:
        return self.y

    def __repr__(self) -> str:
        return f"Point({self.x}, {self.y})"


class _TwoPoints(GraphicsObject):
    def __init__(self, p1: Point, p2: Point) -> None:
        super().__init__()
        self.p1, self.p2 = p1.clone(), p2.clone()

    def _points(self) -> List[Point]:
        return [self.p1, self.p2]

    def getP1(self) -> Point:
        return self.p1.clone()

    def getP2(self) -> Point:
        return self.p2.clone()

    def getCenter(self) -> Point:
        return Point((self.p1.x + self.p2.x) / 2, (self.p1.y + self.p2.y) / 2)

    def __repr__(self) -> str:
        return f"{self._kind.title()}({self.p1}, {self.p2})"


class Rectangle(_TwoPoints):
    _kind = "rectangle"


class Oval(_TwoPoints):
    _kind = "oval"


class Circle(Oval):
    def __init__(self, center: Point, radius: float) -> None:
        self.config = dict(self._settings)
        self.p1, self.p2 = [Point(center.x + by, center.y + by) for by in (-radius, radius)]
        self.radius = radius

    def getRadius(self) -> float:
        return self.radius

    def __repr__(self) -> str:
        return f"Circle({self.getCenter()}, {self.radius})"


class Line(_TwoPoints):
    _kind = "line"
    _settings = {"fill": "black", "width": 1, "arrow": "none"}
    _outline = "fill"

    def setArrow(self, option: str) -> None:
        _allow(option, "none", "first", "last", "both")
        self._set("arrow", option)


class Polygon(GraphicsObject):
    _kind = "polygon"

    def __init__(self, *points: Any) -> None:
        super().__init__()
        corners = points[0] if [type(point) for point in points] == [list] else points
        self.points = [Point.clone(corner) for corner in corners]

    def _points(self) -> List[Point]:
        return self.points

    def getPoints(self) -> List[Point]:
        return [point.clone() for point in self.points]


class _Lettering(GraphicsObject):
    _settings = {"fill": "black", "text": "", "font": ("helvetica", 12, "normal")}

    def __init__(self, p: Point) -> None:
        super().__init__()
        self.anchor = p.clone()

    def _points(self) -> List[Point]:
        return [self.anchor]

    def _set_font(self, place: int, value: object) -> None:
        font: Tuple[object, ...] = self.config["font"]
        self._set("font", font[:place] + (value,) + font[place + 1:])

    def getAnchor(self) -> Point:
        return self.anchor.clone()

    def setFace(self, face: str) -> None:
        _allow(face, "arial", "courier", "helvetica", "times roman")
        self._set_font(0, face)

    def setSize(self, size: int) -> None:
        if size < 5 or size > 36:
            raise GraphicsError("Illegal option value")
        self._set_font(1, size)

    def setStyle(self, style: str) -> None:
        _allow(style, "normal", "bold", "italic", "bold italic")
        self._set_font(2, style)

    def setTextColor(self, color: str) -> None:
        self._set("fill", color)

    def setText(self, text: object) -> None:
        self._set("text", text)

    def getText(self) -> Any:
        return self.config["text"]


class Text(_Lettering):
    _kind = "text"
    _outline = "fill"

    def __init__(self, p: Point, text: object) -> None:
        super().__init__(p)
        self.config["text"] = text


class Entry(_Lettering):
    _kind = "entry"

    def __init__(self, p: Point, width: int) -> None:
        super().__init__(p)
        self.width = width

    def getText(self) -> str:
        """Return what the program put there, or else what a person would type."""
        return str(super().getText() or Run.current.ask(""))


class Image(GraphicsObject):
    def __init__(self, p: Point, *pixmap: object) -> None:
        Run.current.doubt = "it draws an Image, which the checker cannot see"
        raise GraphicsError("the checker has no Image")
