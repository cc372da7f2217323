"""Finds the cells among the turtles by where they stand, whatever the program calls them."""

from collections import Counter
from typing import Any, Callable, Dict, Iterable, List, Optional, Set, Tuple

SIZE = 35

Spot = Tuple[float, float]
Handler = Callable[..., object]


class Body:
    """What the stand-in knows of one turtle."""

    def __init__(self, turtle: object, number: int) -> None:
        self.alive = vars(turtle).get("state") == 1
        self.number = number  # later turtles are drawn on top
        self.x = self.y = self.heading = 0.0
        self.spot: Optional[Spot] = None
        self.cell: Optional[int] = None  # SIZE * row + column, if it stands on the grid
        self.placed = False
        self.visible = self.down = True
        self.pen = self.fill = "black"
        self.shape = "classic"
        self.size: Tuple[float, float, float] = (1.0, 1.0, 1)
        self.full_turn = 360.0
        self.settings: Dict[str, Any] = {}  # what changes nothing about a cell
        self.on_click: List[Handler] = []

    def look(self) -> object:
        return self.shape, self.size, self.fill, self.visible


class Grid:
    """The turtles by position, and which cells may have changed since they were last read."""

    def __init__(self) -> None:
        self.turtles = 0
        self.spots: List[Spot] = []  # row by row from the top left; empty until found
        self.touched: Set[int] = set()
        self._standing: Dict[Spot, List[Body]] = {}
        self._cells: Dict[Spot, int] = {}
        self._shape = ""
        self._moved = False

    def place(self, body: Body) -> None:
        """Note that a turtle is at its x and y."""
        spot = (round(body.x * 1000) / 1000, round(body.y * 1000) / 1000)
        if spot != body.spot:
            self.remove(body)
            self._standing.setdefault(spot, []).append(body)
            body.spot, body.cell = spot, self._cells.get(spot)
            self._moved = True
            self.touch(body)

    def remove(self, body: Body) -> None:
        if body.spot is not None:
            self.touch(body)
            self._standing[body.spot].remove(body)
            if not self._standing[body.spot]:
                del self._standing[body.spot]
            body.spot = body.cell = None

    def touch(self, body: Body) -> None:
        if body.cell is not None:
            self.touched.add(body.cell)

    def body(self, cell: int) -> Optional[Body]:
        """Return the cell's turtle. A pen or a spare turtle may share its spot."""
        here = self._standing.get(self.spots[cell])
        if not here or len(here) == 1:
            return here[0] if here else None
        return max(here, key=self._rank)

    def find(self) -> bool:
        """Report whether SIZE rows of SIZE turtles have been laid out."""
        if not self.spots and self._moved and len(self._standing) >= SIZE * SIZE:
            self._moved = False
            self._adopt(self._lattice())
        return bool(self.spots)

    def _rank(self, body: Body) -> Tuple[int, ...]:
        return body.shape == self._shape, body.placed, body.visible, body.number

    def _lattice(self) -> List[Spot]:
        xs = _crowded(x for x, _ in self._standing)
        ys = _crowded(y for _, y in self._standing)[::-1]
        spots = [(x, y) for y in ys for x in xs]
        if len(xs) == len(ys) == SIZE + 2:
            inner = [(x, y) for y in ys[1:-1] for x in xs[1:-1]]
            if self._looks(inner).isdisjoint(self._looks(set(spots) - set(inner))):
                xs, spots = xs[1:-1], inner  # the outer ring is a border
        whole = len(xs) == SIZE and len(spots) == SIZE * SIZE
        return spots if whole and all(spot in self._standing for spot in spots) else []

    def _looks(self, spots: Iterable[Spot]) -> Set[object]:
        return {self._standing[spot][0].look() for spot in spots if spot in self._standing}

    def _adopt(self, spots: List[Spot]) -> None:
        self.spots = spots
        for cell, spot in enumerate(spots):
            self._cells[spot] = cell
            self.touched.add(cell)
            for body in self._standing[spot]:
                body.cell = cell
        if spots:
            self._shape = self._standing[spots[SIZE + 1]][-1].shape


def _crowded(coordinates: Iterable[float]) -> List[float]:
    """Return, in order, the coordinates that a whole row or column of turtles share."""
    return sorted(value for value, count in Counter(coordinates).items() if count >= SIZE)
