"""The half of a turtle that moves. Positions matter, since they say which cell is which."""

import math
from typing import Any, Optional

from .grid import Body
from .play import Play
from .vector import Vec2D, direction


class Walker:
    """Keeps all that it knows in _standin, so that any other name is the program's to use."""

    _standin: Body

    def goto(self, x: Any, y: Optional[float] = None) -> None:
        body = self._standin
        if y is None:
            x, y = x
        body.placed = True
        if x != body.x or y != body.y:
            body.x, body.y = x, y
            Play.current.grid.place(body)

    def teleport(self, x: Optional[float] = None, y: Optional[float] = None, **_: bool) -> None:
        body = self._standin
        Walker.goto(self, body.x if x is None else x, body.y if y is None else y)

    def setx(self, x: float) -> None:
        Walker.goto(self, x, self._standin.y)

    def sety(self, y: float) -> None:
        Walker.goto(self, self._standin.x, y)

    def forward(self, distance: float) -> None:
        _step(self, direction(self._standin.heading) * distance)

    def back(self, distance: float) -> None:
        Walker.forward(self, -distance)

    def circle(self, radius: float, extent: Optional[float] = None, steps: object = None) -> None:
        body = self._standin
        before = direction(body.heading)
        Walker.left(self, (body.full_turn if extent is None else extent) * math.copysign(1, radius))
        _step(self, (before - direction(body.heading)) * 1j * radius)

    def home(self) -> None:
        Walker.goto(self, 0, 0)
        self._standin.heading = 0

    def left(self, angle: float) -> None:
        self._standin.heading += angle * 360 / self._standin.full_turn

    def right(self, angle: float) -> None:
        Walker.left(self, -angle)

    def setheading(self, to_angle: float) -> None:
        self._standin.heading = to_angle * 360 / self._standin.full_turn

    def degrees(self, fullcircle: float = 360.0) -> None:
        self._standin.full_turn = fullcircle

    def radians(self) -> None:
        self._standin.full_turn = math.tau

    def heading(self) -> float:
        return _angle(self._standin, self._standin.heading)

    def position(self) -> Vec2D:
        return Vec2D(self._standin.x, self._standin.y)

    def xcor(self) -> float:
        return self._standin.x

    def ycor(self) -> float:
        return self._standin.y

    def distance(self, x: Any, y: Optional[float] = None) -> float:
        return abs(_way_to(self._standin, x, y))

    def towards(self, x: Any, y: Optional[float] = None) -> float:
        way = _way_to(self._standin, x, y)
        return _angle(self._standin, math.degrees(math.atan2(way.imag, way.real)))

    setpos = setposition = goto
    fd = forward
    bk = backward = back
    lt = left
    rt = right
    seth = setheading
    pos = position


def _step(walker: Walker, step: complex) -> None:
    Walker.goto(walker, walker._standin.x + step.real, walker._standin.y + step.imag)


def _angle(body: Body, degrees: float) -> float:
    return round(degrees, 10) % 360 * body.full_turn / 360


def _way_to(body: Body, x: Any, y: Optional[float]) -> complex:
    if y is None:
        x, y = Walker.position(x) if isinstance(x, Walker) else x
    return complex(x - body.x, y - body.y)
