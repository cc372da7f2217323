"""Records how the cells change: a frame each time that the program draws or waits."""

import itertools
import operator
import threading
from typing import Any, Dict, List, Set, Tuple

from .grid import NO_CELL, SIZE, Grid
from .rules import BLACK, UNSEEN, TclError, colour as look_up, colours

_CELLS = range(SIZE * SIZE)


class Recorder:
    """The frames so far. Each holds only the cells that changed."""

    def __init__(self, grid: Grid) -> None:
        self.frames: List[Dict[str, Any]] = []
        self.names: Dict[int, str] = {}  # the program's own word for each colour
        # A round ends when some cell changes again. Nobody tells us where a
        # generation ends, but each takes about one round, or a few.
        self.rounds = 0
        self._round: Set[int] = set()
        self._lock = threading.RLock()  # the program may have threads
        self._grid = grid
        # For each cell: itself, 1 if its turtle's state is 1, and its fill colour.
        self._looks: List[Tuple[int, int, int]] = [(cell, 0, UNSEEN) for cell in _CELLS]
        self._states: List[object] = [None] * len(_CELLS)

    def record(self, event: str, read_states: bool = True) -> bool:
        """Add a frame if any cell has changed, note the event, and report whether one had."""
        with self._lock:
            if not self._grid.find():
                return False
            if read_states:
                self._touch_changed_states()
            changes = self._changes()
            if changes or not self.frames:
                self.frames.append({"changes": changes})
                self._count_round({change[0] for change in changes})
            self.frames[-1][event] = True
            return bool(changes)

    def restart_rounds(self) -> None:
        self.rounds = 0
        self._round = set()

    def has_drawn(self) -> bool:
        return any("drawn" in frame for frame in self.frames)

    def alive(self) -> Set[int]:
        """Return the cells that a person would take to be alive."""
        black = {cell for cell, _, colour in self._looks if colour == BLACK}
        if 0 < len(black) < len(self._looks):
            return black
        return {cell for cell, state, _ in self._looks if state}

    def _touch_changed_states(self) -> None:
        """Nothing says when a state is set, so look at them all."""
        states = [attributes.get("state") for attributes in self._grid.attributes]
        changed = map(operator.is_not, states, self._states)
        self._grid.touched.update(itertools.compress(_CELLS, changed))
        self._states = states

    def _changes(self) -> List[Tuple[int, int, int]]:
        changes, looks, attributes = [], self._looks, self._grid.attributes
        touched, self._grid.touched = self._grid.touched, set()
        touched.discard(NO_CELL)
        for cell in touched:
            turtle = attributes[cell]
            seen = turtle and turtle["_shown"] and turtle["turtle"].shapeIndex != "blank"
            fill = turtle["_fillcolor"] if seen else ""
            colour = colours.get(fill)
            if colour is None:
                colour = _colour_or_unseen(fill)
            look = cell, 1 if turtle.get("state") == 1 else 0, colour
            if look != looks[cell]:
                looks[cell] = look
                self.names[colour] = fill
                changes.append(look)
        return changes

    def _count_round(self, cells: Set[int]) -> None:
        if self._round.isdisjoint(cells):
            self._round |= cells
        else:
            self.rounds += 1
            self._round = cells


def _colour_or_unseen(fill: object) -> int:
    try:
        return look_up(fill)
    except TclError:  # pen() takes any colour, and drawing it is what fails
        return UNSEEN
