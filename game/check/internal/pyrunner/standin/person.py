"""Plays as a person would: waits until the program is ready, clicks, then presses Return."""

from typing import Any, Dict, List, Optional, Set, Tuple

from .recorder import Recorder
from .grid import SIZE, Grid, Handler

# A program that polls, with update() or a timer, never says that it is waiting.
# The person acts once it has gone this long with no change. An update() counts 1,
# and more if the program did much work before it.
PAUSE = 1000
_SHORT_WAIT = 3 * PAUSE
_LONG_WAIT = 20 * PAUSE

_START_KEYS = ["Return", "KP_Enter", "", "space", "s", "S", "g", "n"]  # "" is any key


class Person:
    """Holds the program's handlers, and calls them."""

    def __init__(self, grid: Grid, recorder: Recorder, script: Dict[str, Any]) -> None:
        self.on_click: List[Handler] = []
        self.on_key: Dict[Tuple[str, str], Handler] = {}  # by key, then "press" or "release"
        self.listening = False
        self.click_closes = False
        self.too_late = False  # the game has been running on a board of its own
        self.clicking = False
        self.started = False  # whether a key or an answer has followed the last click
        self.chose_boundary = False
        self.calm = 0  # how long nothing has changed
        self.clicks: List[Dict[str, Any]] = []  # the frames round each board's clicks
        self._grid = grid
        self._recorder = recorder
        self._boards: List[List[int]] = script["boards"] or []
        self._off_centre: float = script["offCentre"]
        self._boundary_key = str(script["boundary"])
        self._pressed: List[str] = []
        self._seen = 0  # the number of frames when the person last acted
        self._worth_retrying = False

    def is_ready(self, idle: bool) -> bool:
        """Report whether it is time to act. idle means that the program does nothing but wait."""
        return idle or (self.calm >= _SHORT_WAIT and not self.clicking)

    def act(self, idle: bool) -> bool:
        """Do the next thing, and report whether there was one."""
        if self.click_next_board(idle):
            return True
        unsure = bool(self._pressed) or self._clicks_ignored()
        if not idle and unsure and self.calm < _LONG_WAIT:
            return False
        key = self._next_key(idle)
        if key is not None:
            self._press(key)
        return key is not None

    def click_next_board(self, idle: bool) -> bool:
        """Click the cells that differ from the next board, and report whether there was one."""
        if self.clicking or self.click_closes or self.too_late or not self._grid.find():
            return False
        if self._clicks_ignored() and (self._worth_retrying or idle > self.clicks[-1]["idle"]):
            self.clicks = []  # the program may not have been ready for them
        if self.has_clicked() or self._clicks_ignored() or not self._can_click():
            return False
        wanted = set(self._boards[len(self.clicks)])
        record = {"before": len(self._recorder.frames), "after": -1, "idle": idle}
        self.clicks.append(record)
        self.clicking, self.started, self._worth_retrying = True, False, False
        self._pressed = []
        for cell in sorted(wanted ^ self._recorder.alive()):
            self._recorder.restart_rounds()
            self._click(cell)
        self._recorder.record("clicked")
        self._recorder.restart_rounds()
        record["after"] = self._seen = len(self._recorder.frames)
        self.clicking, self.calm = False, 0
        return True

    def has_clicked(self) -> bool:
        """Report whether every board has been clicked, to some effect."""
        return len(self.clicks) == len(self._boards) and not self._clicks_ignored()

    def moved_on(self) -> None:
        """Note a key or an answer, which may start the game or let clicks work."""
        self.started = self._worth_retrying = True
        self.calm = 0

    def repeating(self) -> bool:
        """Report whether the last key has been pressed before."""
        return len(set(self._pressed)) < len(self._pressed)

    def keys(self) -> Set[str]:
        return {key for key, _ in self.on_key}

    def _can_click(self) -> bool:
        corner = self._grid.body(0)
        return bool(self.on_click or (corner and corner.on_click))

    def _clicks_ignored(self) -> bool:
        return bool(self.clicks) and self.clicks[-1]["before"] == len(self._recorder.frames)

    def _click(self, cell: int) -> None:
        spots = self._grid.spots
        x, y = spots[cell]
        x += (spots[1][0] - spots[0][0]) * self._off_centre * (1 if cell % 2 else -1)
        y += (spots[0][1] - spots[SIZE][1]) * self._off_centre * (1 if cell % 4 > 1 else -1)
        body = self._grid.body(cell)
        for handler in (body.on_click if body and body.visible else []) + self.on_click:
            handler(x, y)

    def _next_key(self, idle: bool) -> Optional[str]:
        if not self.listening:
            return None
        if self._pressed and len(self._recorder.frames) > self._seen:
            # The key worked. If it made one step and no more, it is pressed for each step.
            return self._pressed[-1] if idle and self._recorder.rounds <= len(self._pressed) else None
        bound = self.keys()
        order = [key for key in _START_KEYS if key in bound]
        if {"1", "2"} <= bound:
            order.insert(0, self._boundary_key)
        return next((key for key in order if key not in self._pressed), None)

    def _press(self, key: str) -> None:
        self._pressed.append(key)
        self._seen = len(self._recorder.frames)
        self.chose_boundary = self.chose_boundary or key == self._boundary_key
        self.moved_on()
        for motion in ("press", "release"):
            if (key, motion) in self.on_key:
                self.on_key[key, motion]()
