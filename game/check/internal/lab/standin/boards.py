"""Boards, between a program's lists and the Go side's numbers, where bit 5*row + column is on."""

from typing import Any, List, Optional

Rows = List[List[int]]


def rows(board: int) -> Rows:
    return [[board >> (5 * row + column) & 1 for column in range(5)] for row in range(5)]


def is_grid(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 5 and all(
        isinstance(row, list) and len(row) == 5 for row in value)


def number(value: Any) -> Optional[int]:
    """Return None for anything but five rows of five, each 0 or 1."""
    if not is_grid(value):
        return None
    lights = [light for row in value for light in row]
    if not all(light in (0, 1) for light in lights):
        return None
    return sum(1 << place for place, light in enumerate(lights) if light)
