"""Finds the cells among the turtles by where they stand, and says which have changed."""

import gc
import itertools
import operator
from collections import Counter
from typing import Any, Dict, List, Optional, Set, Tuple

from harness import colors

from .stores import Stores

Spot = Tuple[float, float]

identity = object.__hash__  # as id(), which is slow, since the guard is told of each call

SIZE = 35
_MOST_TURTLES = 3000  # a program that has made so many, and no grid, is not about to make one
_BY_STATE = -2
_ALIVE, _DEAD = b"O."


class Cells:
    def __init__(self, alive: int) -> None:
        self.turtles: List[Any] = []  # all of them, in the order of their making
        self.placed: Set[int] = set()  # the ids of those that have been moved
        self.moved: List[Any] = []  # those with a new place or shape, since arrange()
        self.touched: List[Any] = []  # those that may have a new colour, since changes()
        self.drawn = 0  # how many of those the window shows; -1 if it lags behind earlier ones
        self.were_shown = False
        self.quiet = False  # a call that changes nothing need not be drawn

        self.all: List[Any] = []  # each cell's turtle, row by row; empty until there is a grid
        self.live = bytearray(b"." * SIZE * SIZE)  # as a script.Board
        self.number: Dict[int, int] = {}  # each cell, by the id of its turtle
        self._alive = alive
        self._spots: List[Spot] = []
        self._shape = ""
        self._fields: List[Dict[str, Any]] = []
        self._states: List[Any] = []
        self._looks: List[Tuple[int, int]] = [(-1, -1)] * SIZE * SIZE
        self._named: Set[int] = set()
        self._names: Dict[int, str] = {}
        self._size = 0

    def draw(self) -> None:
        self.drawn, self.were_shown = len(self.touched), len(self.placed) >= SIZE * SIZE - 1

    def shown(self) -> bool:
        """Report whether the window has the cells as they are."""
        return self.were_shown and self.drawn >= 0 and self.number.keys().isdisjoint(
            map(identity, self.touched[self.drawn:]))

    def clear(self) -> None:
        """Note that the screen has been wiped."""
        for turtle in self.turtles:
            turtle._shown = False
        self.touched += self.turtles
        self.turtles, self.placed = [], set()

    # Where they are.

    def arrange(self) -> bool:
        """Look for the cells if turtles have moved, and report whether a grid is still growing."""
        if not self.moved:
            return False
        moved, self.moved = self.moved, []
        size, self._size = self._size, len(self.turtles) + len(self.placed)
        if len(self.placed) >= SIZE * SIZE - 1 and (not self.all or any(
                identity(one) in self.number or _shape(one) == self._shape for one in moved)):
            self._find()
        return not self.all and size < self._size and len(self.turtles) < _MOST_TURTLES

    def _find(self) -> None:
        standing: Dict[Spot, List[Any]] = {}
        for turtle in self.turtles:
            standing.setdefault(_spot(turtle), []).append(turtle)
        if not self._spots:
            self._spots = _grid(standing)
            self._shape = _shape(standing[self._spots[SIZE + 1]][-1]) if self._spots else ""
        if self._spots:
            found = [standing.get(spot, [_NOBODY]) for spot in self._spots]
            # A pen or a spare turtle may share a cell's spot.
            cells = [max(reversed(here), key=lambda turtle: (
                _shape(turtle) == self._shape, identity(turtle) in self.placed, turtle._shown))
                if here[1:] else here[0] for here in found]
            if len(self.all) != len(cells) or any(map(operator.is_not, cells, self.all)):
                self.all, self._fields, self._states = cells, list(map(vars, cells)), []
                self.number = {identity(turtle): cell for cell, turtle in enumerate(cells)}

    def number_of(self, thing: object) -> Optional[int]:
        """Return the cell that a turtle is, or that an object of the program's holds."""
        parts = [thing, *vars(thing).values()] if type(thing).__module__ == "__main__" else [thing]
        return next((self.number[n] for n in map(identity, parts) if n in self.number), None)

    def indexes(self) -> List[Tuple[int, int]]:
        """Return the program's own two indexes for each cell, since its rows may be columns."""
        for grid in gc.get_objects():  # which are only the program's, since the rest are frozen
            if type(grid) is dict and len(grid) == SIZE * SIZE and type(next(iter(grid))) is tuple:
                places = {self.number_of(thing): pair for pair, thing in grid.items()}
            elif type(grid) is list and len(grid) in (SIZE, SIZE + 2) and all(
                    type(row) is list and row[1:] and self.number_of(row[1]) for row in grid[1:-1]):
                places = {self.number_of(thing): (i, j)
                          for i, row in enumerate(grid) for j, thing in enumerate(row or [])}
            else:
                continue
            if places.keys() >= set(range(SIZE * SIZE)):
                return [places[cell] for cell in range(SIZE * SIZE)]
        return [divmod(cell, SIZE) for cell in range(SIZE * SIZE)]

    def aim(self, cell: int, off_centre: float) -> Tuple[Any, int, int]:
        """Return a cell's turtle and a pixel on it: outwards, along the grid's edges."""
        (x, y), turtle = self._spots[cell], self.all[cell]
        if off_centre:
            row, column = divmod(cell, SIZE)
            sides = [row == 0, row == SIZE - 1, column == 0, column == SIZE - 1]
            across, up = [(0, 1), (0, -1), (-1, 0), (1, 0)][
                sides.index(True) if any(sides) else cell % 4]
            reach = int(min(off_centre * self._spacing(), _radius(turtle)))
            x, y = x + across * reach, y + up * reach
        return turtle, round(x), round(y)

    def _spacing(self) -> float:
        first, beside, below = self._spots[0], self._spots[1], self._spots[SIZE]
        return min(beside[0] - first[0], first[1] - below[1])

    def census(self) -> Dict[str, Any]:
        """Return the fields of the Go side's Ending that say how the turtles stand."""
        cell_at, made = dict(zip(self._spots, self.all)), list(map(identity, self.turtles))
        spare = []
        for n, turtle in enumerate(self.turtles[:2 * _MOST_TURTLES]):
            if identity(turtle) not in self.number:
                cell = cell_at.get(_spot(turtle), _NOBODY)
                spare.append({**_describe(turtle), "OnCell": cell is not _NOBODY,
                              "Above": cell is not _NOBODY and identity(cell) in made[:n]})
        if not self.all:
            return {"Spare": spare}
        return {"Spare": spare, "Spacing": self._spacing(), "Cell": _describe(self.all[SIZE + 1])}

    # How they look.

    def changes(self, read_states: bool) -> List[int]:
        """Return the number, state and colour of each cell that has changed."""
        self.drawn = 0 if self.shown() else -1
        touched, self.touched = self.touched, []
        cells: Set[Any] = set(map(self.number.get, map(identity, touched)))
        cells.discard(None)
        if self.all and (read_states or not self._states):
            states: List[Any] = list(map(dict.get, self._fields, itertools.repeat("state")))
            differ = map(operator.is_not, states, self._states or itertools.repeat(self))
            cells.update(itertools.compress(itertools.count(), differ))
            self._states = states
        changes: List[int] = []
        known, looks, live, alive = colors.known, self._looks, self.live, self._alive
        for cell in cells:
            fields = self._fields[cell]
            seen = fields["_shown"] and fields["turtle"].shapeIndex != "blank"
            fill, state = fields["_fillcolor"] if seen else "", fields.get("state", 0)
            color = known[fill] if fill in known else _color(fill)
            look = 1 if state == 1 else 0 if state == 0 else 2, color
            if look != looks[cell]:
                looks[cell] = look
                changes += (cell, *look)
                is_alive = look[0] == 1 if alive == _BY_STATE else color == alive
                live[cell] = _ALIVE if is_alive else _DEAD
                if color not in self._named:
                    self._named.add(color)
                    self._names[color] = str(fill)
        return changes

    def take_names(self) -> Optional[Dict[int, str]]:
        names, self._names = self._names, {}
        return names or None

    def load(self, board: bytes) -> None:
        Stores(self.all, bytes(self.live)).load(board)
        self.touched += self.all


class _Nobody:
    """Stands for a cell whose turtle has left."""

    def __init__(self) -> None:
        self.turtle, self.shapeIndex, self._item = self, "blank", None
        self._shown, self._stretchfactor, self._position, self.screen = False, (1, 1), (), None


_NOBODY = _Nobody()


def _grid(standing: Dict[Spot, List[Any]]) -> List[Spot]:
    """Return the spots of 35 rows of 35 turtles, or none."""
    # A line may be one short, or part of a larger grid that is being made would pass for the whole.
    counts = (Counter(spot[axis] for spot in standing) for axis in (0, 1))
    xs, ys = (sorted(at for at in line if line[at] >= SIZE - 1) for line in counts)
    if len(xs) == len(ys) == SIZE + 2:  # the outer ring may be a border, which looks different
        ring, inner = ({(_shape(here[0]), here[0]._shown, here[0]._fillcolor, _radius(here[0]))
                        for (x, y), here in standing.items() if x in xs and y in ys
                        and (x in (xs[0], xs[-1]) or y in (ys[0], ys[-1])) == outer}
                       for outer in (True, False))
        if ring.isdisjoint(inner):
            xs, ys = xs[1:-1], ys[1:-1]
    spots = [(x, y) for y in reversed(ys) for x in xs]
    return spots if len(xs) == len(ys) == SIZE and all(map(standing.get, spots)) else []


def _spot(turtle: Any) -> Spot:
    try:
        (x, y), screen = turtle._position, turtle.screen
        return round(x * screen.xscale * 1000) / 1000, round(y * screen.yscale * 1000) / 1000
    except (TypeError, ValueError, OverflowError):  # drawing it is what fails
        return 0, 0


def _shape(turtle: Any) -> str:
    return str(turtle.turtle.shapeIndex)


def _radius(turtle: Any) -> float:
    try:
        return float(10 * min(abs(factor) for factor in turtle._stretchfactor))
    except TypeError:
        return 10


def _describe(turtle: Any) -> Dict[str, Any]:
    x, y = _spot(turtle)
    seen = bool(turtle._shown) and _shape(turtle) != "blank" and turtle._fillcolor != ""
    return {"X": x, "Y": y, "Radius": _radius(turtle), "Shape": _shape(turtle), "Shown": seen}


def _color(fill: object) -> int:
    try:
        return colors.color(fill)
    except colors.TclError:  # pen() takes any colour, and drawing it is what fails
        return colors.UNSEEN
