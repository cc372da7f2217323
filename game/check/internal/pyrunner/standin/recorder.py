"""Records how the cells change: a frame each time that the program draws or waits."""

import threading
from typing import Any, Dict, List, Set, Tuple

from .colours import BLACK, UNSEEN, Palette
from .grid import SIZE, Grid

Look = Tuple[int, int]  # 1 if the turtle's state is 1, and its fill colour


class Recorder:
    """The frames so far. Each holds only the cells that changed."""

    def __init__(self, grid: Grid, palette: Palette) -> None:
        self.frames: List[Dict[str, Any]] = []
        self.names: Dict[int, str] = {}  # the program's own word for each colour
        # A round ends when some cell changes again. Nobody tells us where a
        # generation ends, but each takes about one round, or a few.
        self.rounds = 0
        self._round: Set[int] = set()
        self._lock = threading.RLock()
        self._grid = grid
        self._palette = palette
        self._looks: List[Look] = [(0, UNSEEN)] * (SIZE * SIZE)

    def record(self, event: str) -> bool:
        """Add a frame if any cell has changed, note the event, and report whether one had."""
        with self._lock:  # the program may have threads
            return self._record(event)

    def _record(self, event: str) -> bool:
        if not self._grid.find():
            return False
        changes = []
        while self._grid.touched:
            cell = self._grid.touched.pop()
            look = self._look_at(cell)
            if look != self._looks[cell]:
                self._looks[cell] = look
                changes.append((cell, *look))
        if changes or not self.frames:
            self.frames.append({"changes": changes})
            self._count_round({change[0] for change in changes})
        self.frames[-1][event] = True
        return bool(changes)

    def restart_rounds(self) -> None:
        self.rounds = 0
        self._round = set()

    def alive(self) -> Set[int]:
        """Return the cells that a person would take to be alive."""
        black = {cell for cell, look in enumerate(self._looks) if look[1] == BLACK}
        if 0 < len(black) < len(self._looks):
            return black
        return {cell for cell, look in enumerate(self._looks) if look[0]}

    def _look_at(self, cell: int) -> Look:
        body = self._grid.body(cell)
        if body is None:
            return 0, UNSEEN
        fill = body.fill if body.visible and body.shape != "blank" else ""
        colour = self._palette.known[fill]
        self.names[colour] = fill
        return int(body.alive), colour

    def _count_round(self, cells: Set[int]) -> None:
        if self._round.isdisjoint(cells):
            self._round |= cells
        else:
            self.rounds += 1
            self._round = cells
