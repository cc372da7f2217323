"""Plays as a person would: waits until the program is ready, clicks, then presses Return."""

import math
from types import SimpleNamespace
from typing import Any, Dict, List, Optional, Set, Tuple

from harness.run import Run

from .grid import SIZE, Grid, Handler
from .recorder import Recorder

# A program that polls, with update() or a timer, never says that it is waiting.
# The person acts once it has gone this long with no change. An update() counts 1,
# and more if the program did much work before it.
PAUSE = 1000
_SHORT_WAIT = 3 * PAUSE
_LONG_WAIT = 20 * PAUSE
_MOST_RETRIES = 8  # or a program that takes only some of the clicks would be clicked for ever

_START_KEYS = ["Return", "KP_Enter", "", "space", "s", "S", "g", "n"]  # "" is any key
_SIDES = [(0, 1), (0, -1), (-1, 0), (1, 0)]  # top, bottom, left and right, as x and y


class Person:
    """Holds the program's handlers, and calls them."""

    def __init__(self, grid: Grid, recorder: Recorder, script: Dict[str, Any]) -> None:
        self.listening = False
        self.click_closes = False
        self.too_late = False  # the game has been running on a board of its own
        self.clicking = False
        self.draws_to_skip = 0  # one frame is enough for all of a board's clicks
        self.started = False  # whether a key or an answer has followed the last click
        self.pressed_at = 0  # the run's steps at the last key, or 0 before the first
        self.chose_boundary = False
        self.calm = 0  # how long nothing has changed
        self.clicks: List[Dict[str, Any]] = []  # the frames round each board's clicks
        self._on_click: Dict[Optional[int], List[Handler]] = {}  # by item; None is the window
        self._on_key: Dict[Tuple[str, str], List[Handler]] = {}  # by key, and press or release
        self._grid = grid
        self._recorder = recorder
        self._boards: List[List[int]] = script["boards"] or []
        self._twice: List[int] = script["twice"] or []
        self._off_centre: float = script["offCentre"]
        self._no_keys: bool = script["noKeys"]
        self._boundary_key = str(script["boundary"])
        self._pressed: List[str] = []
        self._seen = 0  # the number of frames when the person last acted
        self._worth_retrying = False
        self._retries = 0

    def bind(self, item: Optional[int], kind: str, detail: str,
             handler: Optional[Handler], add: bool) -> None:
        """Set, add to or clear the handlers of an event. Only the left button is used."""
        table: Dict[Any, List[Handler]]
        key: object
        if (kind, detail) == ("click", "1"):
            table, key = self._on_click, item
        elif kind in ("press", "release"):
            table, key = self._on_key, (detail, kind)
        else:
            if handler and kind == "click":
                Run.current.doubt = "it uses a mouse button that the checker does not press"
            return
        if handler is None:
            table.pop(key, None)
        else:
            table[key] = (table.get(key, []) if add else []) + [handler]

    def has_handlers(self) -> bool:
        return bool(self._on_click or self._on_key)

    def is_ready(self, idle: bool) -> bool:
        """Report whether it is time to act. idle means that the program does nothing but wait."""
        return idle or (self.calm >= _SHORT_WAIT and not self.clicking)

    def act(self, idle: bool) -> bool:
        """Do the next thing, and report whether there was one."""
        if self.click_next_board(idle):
            return True
        if self._no_keys:
            Run.current.end("enough")
        unsure = bool(self._pressed) or self._clicks_ignored()
        if not idle and unsure and self.calm < _LONG_WAIT:
            return False
        key = self._next_key(idle)
        if key is not None:
            self._pressed.append(key)
            self._seen = len(self._recorder.frames)
            self.chose_boundary = self.chose_boundary or key == self._boundary_key
            self.moved_on()
            self.press(key)
        return key is not None

    def click_next_board(self, idle: bool, asking: bool = False) -> bool:
        """Click the cells that differ from the next board, and report whether there was one."""
        if self.clicking or self.click_closes or self.too_late or not self._grid.find():
            return False
        if not self._handlers_of(0) or asking and not self._recorder.has_drawn():
            return False
        if self._clicks_ignored() and (self._worth_retrying or idle > self.clicks[-1]["idle"]):
            self._retries += 1
            if self._retries <= _MOST_RETRIES:
                self.clicks = []  # the program may not have been ready for them
        if self.has_clicked() or self._clicks_ignored():
            return False
        cells = [] if self.clicks else self._twice * 2
        cells += sorted(set(self._boards[len(self.clicks)]) ^ self._recorder.alive())
        record = {"before": len(self._recorder.frames), "after": -1, "idle": idle,
                  "asking": asking, "afterKey": self.pressed_at > 0}
        self.clicks.append(record)
        self.clicking, self.started, self._worth_retrying = True, False, False
        for left, cell in zip(range(len(cells), 0, -1), cells):
            self._recorder.restart_rounds()
            self.draws_to_skip = 1 if left > 1 else 0
            self._click(cell)
        self._recorder.record("clicked")
        self._recorder.restart_rounds()
        record["after"] = self._seen = len(self._recorder.frames)
        self.clicking, self.calm = False, 0
        if not self._clicks_ignored():
            self._pressed = []
        return True

    def has_clicked(self) -> bool:
        """Report whether every board has been clicked, to some effect."""
        return len(self.clicks) == len(self._boards) and not self._clicks_ignored()

    def is_done(self) -> bool:
        """Report whether the game has been given all that should start it."""
        return_is_left = "Return" in self.keys() and "Return" not in self._pressed
        clicked = self.has_clicked() or self._clicks_ignored()
        return self.started and clicked and not return_is_left

    def moved_on(self) -> None:
        """Note a key or an answer, which may start the game or let clicks work."""
        self.started = self._worth_retrying = True
        self.calm = 0

    def repeating(self) -> bool:
        """Report whether the last key has been pressed before."""
        return len(set(self._pressed)) < len(self._pressed)

    def keys(self) -> Set[str]:
        return {key for key, _ in self._on_key}

    def press(self, key: str) -> None:
        self.pressed_at = Run.current.steps
        for motion in ("press", "release"):
            for handler in self._on_key.get((key, motion), []):
                Run.current.call(handler, SimpleNamespace(keysym=key, char=key[:1]))

    def _handlers_of(self, cell: int) -> List[Handler]:
        body, handlers = self._grid.bodies[cell], self._on_click.get(None, [])
        if body and body.turtle._shown and len(self._on_click) > bool(handlers):
            item = body.turtle.turtle._item  # a list, if the shape has several parts
            return self._on_click.get(item[0] if isinstance(item, list) else item, []) + handlers
        return handlers

    def _clicks_ignored(self) -> bool:
        return bool(self.clicks) and self.clicks[-1]["before"] == len(self._recorder.frames)

    def _click(self, cell: int) -> None:
        body, play = self._grid.bodies[cell], Run.current
        if body is None:
            return
        screen, (x, y) = body.turtle.screen, self._grid.spots[cell]
        x, y = x * screen.xscale, y * screen.yscale  # in pixels
        if self._off_centre:
            x, y = self._towards_a_side(cell, x, y, body.turtle)
        event = SimpleNamespace(x=round(x) + play.window[0] // 2, y=play.window[1] // 2 - round(y))
        for handler in self._handlers_of(cell):
            play.call(handler, event)

    def _towards_a_side(self, cell: int, x: float, y: float, turtle: Any) -> Tuple[float, float]:
        """Move a click off centre but not off the turtle: outwards, along the grid's edges."""
        row, column = divmod(cell, SIZE)
        outwards = [row == 0, row == SIZE - 1, column == 0, column == SIZE - 1]
        across, up = _SIDES[outwards.index(True) if any(outwards) else cell % 4]
        spots, screen = self._grid.spots, turtle.screen
        reach = 10 * min(abs(stretch) for stretch in turtle._stretchfactor)
        width = (spots[1][0] - spots[0][0]) * screen.xscale * self._off_centre
        height = (spots[0][1] - spots[SIZE][1]) * screen.yscale * self._off_centre
        return (x + across * math.copysign(int(min(abs(width), reach)), width),
                y + up * math.copysign(int(min(abs(height), reach)), height))

    def _next_key(self, idle: bool) -> Optional[str]:
        if not self.listening:
            return None
        if self._pressed and len(self._recorder.frames) > self._seen:
            # The key worked. If it made one step and no more, it is pressed for each step.
            stepping = idle and self._recorder.rounds <= len(self._pressed)
            return self._pressed[-1] if stepping else None
        bound = self.keys()
        order = [key for key in _START_KEYS if key in bound]
        if {"1", "2"} <= bound:
            order.insert(0, self._boundary_key)
        return next((key for key in order if key not in self._pressed), None)
