"""Follows a program line by line through the game's first steps, for a script.Trace."""

import ast
import operator
import sys
from collections import Counter
from types import FrameType
from typing import Any, Callable, Dict, List, Optional, Tuple

from harness import crash, source

from .cells import identity
from .turtles import turtle

_MOST_NOTES = 3000
_MISSING = object()


class Trace:
    def __init__(self, run: Any) -> None:
        self._run = run
        self._focus = run.script["Focus"]
        self._line = self._moments = 0
        self._columns: Dict[str, Dict[int, int]] = {
            name: Counter() for name in ("Ran", "Alone", "Reads", "Stores", "Paints")}
        self._counts: Dict[int, int] = Counter()  # the column that a line adds to now
        self._calls: Dict[str, Dict[str, Any]] = {}
        self._notes: List[Dict[str, Any]] = []
        self._compared: Dict[Tuple[int, int], Dict[Tuple[type, type], Tuple[object, object]]] = {}
        self._phase = "before"  # then "step", "alone" and "after"

    def hook(self, code: Any) -> ast.AST:
        """Return the program with its tests for equality watched, and begin to follow it."""
        tree: ast.AST = ast.parse(code, source.program) if isinstance(code, str) else code
        for node in ast.walk(tree):
            if isinstance(node, ast.Compare) and [type(op) for op in node.ops] in (
                    [ast.Eq], [ast.NotEq]):
                site = ast.Constant((node.lineno, node.col_offset))
                node.left = ast.Call(ast.Name("__equal__", ast.Load()),
                                     [site, node.left, node.comparators[0]], [])
                node.comparators = [ast.Constant(True)]
        vars(self._run.program)["__equal__"] = self._equal
        turtle.RawTurtle.state = property(self._read_state, self._store_state)
        for name in ("color", "fillcolor"):
            setattr(turtle.RawTurtle, name, self._painting(getattr(turtle.RawTurtle, name)))
        return ast.fix_missing_locations(tree)

    def begin(self) -> None:
        """Note that the board is in place."""
        self._phase, self._counts = "step", self._columns["Ran"]
        for frame, _ in crash.own(crash.calls(sys._getframe())):  # those that have already begun
            frame.f_trace = self._event
        sys.settrace(self._call)

    def has_enough(self, pace: int) -> bool:
        """Count a draw or a pause. Those before the step's first loop are only banners."""
        self._moments += self._phase == "step" and sum(self._counts.values()) > 1000
        return bool(self._moments >= self._run.script["Trace"] * max(pace, 1))

    def end(self) -> None:
        self._phase, self._counts = "after", Counter()
        sys.settrace(None)

    def alone(self, starting: bool) -> None:
        """Note that the counter is called by itself, or that this is over."""
        self._phase, self._counts = ("alone", self._columns["Alone"]) if starting else (
            "step", self._columns["Ran"])
        sys.settrace(self._call)

    # What Python calls.

    def _call(self, frame: FrameType, event: str, value: Any) -> Optional[Callable[..., Any]]:
        if frame.f_code.co_filename != source.program:
            return None
        if self._phase == "step":
            name = frame.f_code.co_name
            calls = self._calls.get(name) or self._calls.setdefault(
                name, {"Name": name, "Times": 0, "Low": 0, "High": 0})
            calls["Times"] += 1
        return self._event

    def _event(self, frame: FrameType, event: str, value: Any) -> Callable[..., Any]:
        if event == "line":
            self._line = line = frame.f_lineno
            self._counts[line] += 1
        elif event == "return":
            caller, calls = frame.f_back, self._calls.get(frame.f_code.co_name)
            while caller and caller.f_code.co_filename != source.program:
                caller = caller.f_back
            self._line = caller.f_lineno if caller else 0
            if calls and type(value) is int and abs(value) < 10**6:
                calls["Low"], calls["High"] = min(calls["Low"], value), max(calls["High"], value)
        return self._event

    def _equal(self, site: Tuple[int, int], left: Any, right: Any) -> Any:
        self._compared.setdefault(site, {})[type(left), type(right)] = left, right
        return operator.eq(left, right)

    def _read_state(self, cell: Any) -> Any:
        state = cell.__dict__.get("state", _MISSING)
        if state is _MISSING:
            raise AttributeError(f"'{type(cell).__name__}' object has no attribute 'state'")
        self._did("Reads", "read", cell)
        return state

    def _store_state(self, cell: Any, state: Any) -> None:
        changes = cell.__dict__.get("state", 0) != state
        self._did("Stores", "change" if changes else "store", cell, state)
        cell.__dict__["state"] = state

    def _painting(self, method: Callable[..., Any]) -> Callable[..., Any]:
        def paint(cell: Any, *colors: object) -> Any:
            if colors:
                self._did("Paints", "paint", cell, colors[-1] if len(colors) < 3 else colors)
            else:
                self._did("Reads", "read", cell)
            return method(cell, *colors)
        return paint

    def _did(self, column: str, what: str, turtle: Any, value: object = "") -> None:
        cell = self._run.cells.number.get(identity(turtle))
        if cell is None or self._phase not in ("step", "alone"):
            return
        self._columns[column][self._line] += 1
        if what != "read" or self._phase == "alone":
            self.note(what, cell, value)

    def note(self, what: str, cell: int, value: object = "") -> None:
        wanted = cell == self._focus or what in ("read", "count", "change")
        if wanted and self._phase != "after" and len(self._notes) < _MOST_NOTES:
            self._notes.append({"Did": what, "Cell": cell, "Line": self._line,
                                "At": self._run.progress,
                                "Value": repr(value).replace("'", '"')[:40]})

    # What the Go side gets.

    def summary(self) -> Dict[str, Any]:
        columns = self._columns
        lines = [{"Number": line, **{name: column[line] for name, column in columns.items()}}
                 for line in sorted({*columns["Ran"], *columns["Alone"]})]
        slips = [slip for (line, _), pairs in self._compared.items()
                 for slip in _never_equal(line, list(pairs.values()))]
        return {"Lines": lines, "Calls": list(self._calls.values()), "Notes": self._notes,
                "Slips": slips}


def _never_equal(line: int, pairs: List[Tuple[object, object]]) -> List[Dict[str, Any]]:
    """Return the slip of a test whose two sides were always of kinds that are never equal."""
    def kind(value: object) -> str:
        kinds = {"turtle": turtle.RawTurtle, "text": str, "number": (int, float), "pair": tuple}
        return next((name for name, types in kinds.items() if isinstance(value, types)),
                    "method" if callable(value) else "other")

    slip = {("text", "number"): "text-and-number", ("number", "text"): "text-and-number",
            ("turtle", "number"): "turtle-compared", ("turtle", "text"): "turtle-compared",
            ("method", "text"): "color-compared", ("pair", "text"): "color-compared"}
    ids = {slip.get((kind(left), kind(right))) for left, right in pairs}
    if None in ids:
        return []
    sides = [repr(side).replace("'", '"')[:40] for side in pairs[0]]
    return [{"ID": ids.pop(), "Line": line, "Values": sides}]
