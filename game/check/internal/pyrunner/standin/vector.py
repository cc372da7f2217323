"""turtle.Vec2D, which position() returns."""

import math
from typing import Any, Tuple


class Vec2D(Tuple[float, float]):
    """A pair of numbers that adds, subtracts and scales as a vector."""

    def __new__(cls, x: float, y: float) -> "Vec2D":
        return super().__new__(cls, (x, y))  # type: ignore

    def __getnewargs__(self) -> Tuple[float, float]:
        return self[0], self[1]

    def __add__(self, other: Any) -> Any:
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> "Vec2D":
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, Vec2D):
            return self[0] * other[0] + self[1] * other[1]
        return Vec2D(self[0] * other, self[1] * other)

    __rmul__ = __mul__

    def __neg__(self) -> "Vec2D":
        return Vec2D(-self[0], -self[1])

    def __abs__(self) -> float:
        return math.hypot(*self)

    def rotate(self, angle: float) -> "Vec2D":
        turned = complex(*self) * direction(angle)
        return Vec2D(turned.real, turned.imag)

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"


def direction(degrees: float) -> complex:
    """Return a step of length 1. It is exact at right angles, so that rows stay straight."""
    quarters, rest = divmod(degrees, 90)
    step = complex(math.cos(math.radians(rest)), math.sin(math.radians(rest)))
    return step * (1, 1j, -1, -1j)[int(quarters) % 4]
