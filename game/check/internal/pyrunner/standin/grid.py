"""Finds the cells among the turtles by where they stand, whatever the program calls them."""

from collections import Counter
from typing import Any, Callable, Dict, Iterable, List, Optional, Set, Tuple

SIZE = 35
NO_CELL = -1

Spot = Tuple[float, float]
Handler = Callable[..., object]


class Body:
    """What the grid knows of one turtle."""

    __slots__ = ("turtle", "grid", "number", "spot", "cell", "placed")

    def __init__(self, turtle: Any, grid: "Grid", placed: bool = False) -> None:
        self.turtle = turtle
        self.grid = grid
        self.number = grid.turtles  # later turtles are drawn on top
        self.spot: Optional[Spot] = None
        self.cell = NO_CELL  # SIZE * row + column, if it stands on the grid
        self.placed = placed  # it has been moved, if only to where it was
        grid.turtles += 1
        grid.moved.append(self)

    def __deepcopy__(self, memo: object) -> bool:
        """Leave a clone only this, until note() gives it a body of its own."""
        return self.placed

    def shape(self) -> str:
        return str(self.turtle.turtle.shapeIndex)

    def hides(self, other: Optional["Body"]) -> bool:
        """Report whether it is seen in place of another at its spot."""
        if other is None or not self.turtle._shown or self.shape() == "blank":
            return False
        # An arrowhead is too small to hide any other shape, even from on top of it.
        return ((self.shape() != "classic", self.number)
                > (other.shape() != "classic", other.number))

    def look(self) -> str:
        turtle = self.turtle
        return f"{self.shape()} {turtle._stretchfactor} {turtle._fillcolor} {turtle._shown}"


class Grid:
    """The turtles by position, and which cells may have changed since they were last read."""

    def __init__(self) -> None:
        self.turtles = 0
        self.spots: List[Spot] = []  # row by row from the top left; empty until found
        self.bodies: List[Optional[Body]] = []  # each cell's
        self.attributes: List[Dict[str, Any]] = []  # of each cell's turtle
        self.moved: List[Body] = []
        self.touched: Set[int] = set()
        self._standing: Dict[Spot, List[Body]] = {}
        self._cells: Dict[Spot, int] = {}
        self._shape = ""
        self._most = 0

    def note(self, turtle: Any) -> Body:
        """Note that a turtle may have changed in any way."""
        if not isinstance(turtle._standin, Body):
            turtle._standin = Body(turtle, self, bool(turtle._standin))
        body: Body = turtle._standin
        self.moved.append(body)
        self.touched.add(body.cell)
        return body

    def clear(self) -> None:
        """Forget every turtle, since the screen has been wiped."""
        self.moved.clear()
        self._standing.clear()
        for cell in range(len(self.spots)):
            self._choose(cell)

    def find(self) -> bool:
        """Follow the turtles that have moved, and report whether SIZE rows of SIZE are laid out."""
        if self.moved:
            elsewhere = False
            for body in dict.fromkeys(self.moved):
                was = body.spot
                self._place(body)
                elsewhere = elsewhere or body.spot != was
            self.moved.clear()
            if not self.spots and elsewhere and len(self._standing) >= SIZE * SIZE:
                self._adopt(self._lattice())
        return bool(self.spots)

    def has_grown(self) -> bool:
        """Report whether there are more turtles, or more places taken, than ever before."""
        before, self._most = self._most, max(self._most, self.turtles + len(self._standing))
        return self._most > before

    def census(self) -> Dict[str, int]:
        """Return the recording's fields about where the turtles stand."""
        self.find()
        shared = [here for here in self._standing.values() if len(here) > 1 and here[0].cell >= 0]
        covered = sum(any(body.hides(self.bodies[body.cell]) for body in here) for here in shared)
        covered = covered or self._is_squashed() * SIZE * SIZE
        return {"turtles": self.turtles, "unmoved": len(self._standing.get((0, 0), [])),
                "places": len(self._standing), "covered": covered, **self._layout()}

    def _layout(self) -> Dict[str, bool]:
        if not self.spots:
            return {}
        (left, top), (right, bottom) = self.spots[0], self.spots[-1]
        numbers = [body.number for body in self.bodies if body]
        return {"centred": abs(left + right) + abs(top + bottom) < 0.5,
                "inOrder": numbers == sorted(numbers)}

    def _is_squashed(self) -> bool:
        """Report whether the cells are less than half their own size apart."""
        corner = self.bodies[0] if self.spots else None
        if corner is None or corner.shape() not in ("square", "circle"):
            return False
        turtle, (first, across, down) = corner.turtle, (self.spots[n] for n in (0, 1, SIZE))
        apart = min(abs((across[0] - first[0]) * turtle.screen.xscale),
                    abs((first[1] - down[1]) * turtle.screen.yscale))
        return bool(apart < 20 * min(abs(turtle._shapetrafo[n]) for n in (0, 3)) / 2)

    def _place(self, body: Body) -> None:
        spot = x, y = body.turtle._position
        if type(x) is not int or type(y) is not int:
            try:
                spot = round(x * 1000) / 1000, round(y * 1000) / 1000
            except (TypeError, ValueError, OverflowError):  # drawing it is what fails
                return
        if spot == body.spot:
            return
        if body.spot is not None and body in self._standing.get(body.spot, ()):
            self._standing[body.spot].remove(body)
            if not self._standing[body.spot]:
                del self._standing[body.spot]
        self._standing.setdefault(spot, []).append(body)
        left, body.spot = body.cell, spot
        if self.spots:
            body.cell = self._cells.get(spot, NO_CELL)
            for cell in {left, body.cell} - {NO_CELL}:
                self._choose(cell)

    def _choose(self, cell: int) -> None:
        """Find the cell's turtle. A pen or a spare turtle may share its spot."""
        here = self._standing.get(self.spots[cell], [])
        body = max(here, key=self._rank) if len(here) > 1 else here[0] if here else None
        self.bodies[cell] = body
        self.attributes[cell] = body.turtle.__dict__ if body else {}
        self.touched.add(cell)

    def _rank(self, body: Body) -> Tuple[int, ...]:
        return body.shape() == self._shape, body.placed, bool(body.turtle._shown), body.number

    def _lattice(self) -> List[Spot]:
        xs = _crowded([x for x, _ in self._standing])
        ys = _crowded([y for _, y in self._standing])[::-1]
        spots = [(x, y) for y in ys for x in xs]
        if len(xs) == len(ys) == SIZE + 2:
            inner = [(x, y) for y in ys[1:-1] for x in xs[1:-1]]
            if self._looks(inner).isdisjoint(self._looks(set(spots) - set(inner))):
                xs, spots = xs[1:-1], inner  # the outer ring is a border
        whole = len(xs) == SIZE and len(spots) == SIZE * SIZE
        return spots if whole and all(map(self._standing.__contains__, spots)) else []

    def _looks(self, spots: Iterable[Spot]) -> Set[str]:
        return {self._standing[spot][0].look() for spot in spots if spot in self._standing}

    def _adopt(self, spots: List[Spot]) -> None:
        if not spots:
            return
        self.spots, self._shape = spots, self._standing[spots[SIZE + 1]][-1].shape()
        self.bodies, self.attributes = [None] * len(spots), [{}] * len(spots)
        for cell, spot in enumerate(spots):
            self._cells[spot] = cell
            for body in self._standing[spot]:
                body.cell = cell
            self._choose(cell)


def _crowded(coordinates: Iterable[float]) -> List[float]:
    """Return, in order, the coordinates that a whole row or column of turtles share.

    One turtle short is enough, or the corner of a larger grid that is
    still being made would be taken for the whole.
    """
    return sorted(value for value, count in Counter(coordinates).items() if count >= SIZE - 1)
