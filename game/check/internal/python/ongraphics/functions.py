"""Watches the program call update_board and check_for_winner, and calls them by themselves.

The Go side has a board as a number, in which bit 5*row + column is a light that is on.
"""

import ast
import functools
import re
from typing import Any, Callable, Dict, List, Optional, Tuple

from harness.syntax import is_blank

Function = Callable[..., Any]
Call = Dict[str, Any]  # the Go side's call

_ROLES = {"updateboard": "Update", "checkforwinner": "Winner"}


class Functions:
    def __init__(self, run: Any) -> None:
        self._run = run
        self._last: Dict[str, Any] = {}  # each role's last call, since the last frame
        self._defined: Dict[str, Function] = {}
        self._holds_text = False  # a board of strings has been seen

    def hook(self, tree: ast.AST) -> Dict[str, Any]:
        """Put hooks on the two functions, and on a board in the source. Return what was found."""
        facts: Dict[str, Any] = {}
        boards = []
        for node in ast.walk(tree):
            role = _ROLES.get(str(getattr(node, "name", "")).replace("_", "").lower())
            if role and isinstance(node, ast.FunctionDef):
                facts[role] = {"Name": node.name, "Blank": is_blank(node, constants=False)}
                hook = ast.Call(ast.Name("__watch__", ast.Load()), [ast.Constant(role)], [])
                node.decorator_list.append(ast.copy_location(hook, node))
            if "GraphWin" in (getattr(node, "id", ""), getattr(node, "attr", "")):
                facts["HasWindow"] = True
            if isinstance(node, ast.List) and _written(node):
                boards.append(node)
        if len(boards) == 1:  # [rows] becomes [*__board__([rows])]
            facts["Board"], inside = _written(boards[0]), ast.List(boards[0].elts, ast.Load())
            call = ast.Call(ast.Name("__board__", ast.Load()), [inside], [])
            boards[0].elts = [ast.Starred(call, ast.Load())]
        return facts

    def watch(self, role: str, function: Function) -> Function:
        """Decorate a function, so that each call of it is noted."""
        self._defined.setdefault(role, function)

        @functools.wraps(function)
        def watched(*values: Any, **named: Any) -> Any:
            given = {**dict(zip(_parameters(function), values)), **named}
            board = next(filter(_is_grid, given.values()), None)
            self._holds_text = self._holds_text or bool(board and isinstance(board[0][0], str))
            call = self._last[role] = {"Before": _number(board), "Square": _square(given),
                                       "Count": 1 + self._last.get(role, {}).get("Count", 0)}
            answer = function(*values, **named)
            call.update(_outcome(board, answer))
            return answer
        return watched

    def take_calls(self) -> Dict[str, Any]:
        calls, self._last = self._last, {}
        return {**calls, "HoldsText": self._holds_text}

    def call_alone(self) -> None:
        """Send a frame for each of the script's calls, if the function takes the lab's values."""
        function, cases = self._defined.get(self._run.script["Role"]), self._run.script["Calls"]
        if not function or self._holds_text:
            return
        names = _parameters(function)
        if len(cases[0]) not in range(len(names) - len(function.__defaults__ or ()),
                                      len(names) + 1) or names[0] == "self":
            return
        self._defined.clear()
        for number, *values in cases:
            self._run.progress += 1
            board = rows(number)
            try:
                self._run.send_frame({"Alone": _outcome(board, function(board, *values))})
            except (Exception, SystemExit) as error:
                self._run.send_frame({"Alone": {"Crash": self._run.describe(error)}})
                return


def rows(board: int) -> List[List[int]]:
    return [[board >> (5 * row + column) & 1 for column in range(5)] for row in range(5)]


def _is_grid(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 5 and all(
        isinstance(row, list) and len(row) == 5 for row in value)


def _number(value: Any) -> Optional[int]:
    """Return None for anything but five rows of five, each 0 or 1."""
    lights: List[Any] = sum(value, []) if _is_grid(value) else [None]
    if lights.count(0) + lights.count(1) < 25:
        return None
    return sum(1 << place for place, light in enumerate(lights) if light)


def _written(node: ast.List) -> Optional[int]:
    return _number([[getattr(light, "value", None) for light in row.elts]
                    if isinstance(row, ast.List) else None for row in node.elts])


def _parameters(function: Function) -> Tuple[str, ...]:
    return function.__code__.co_varnames[:function.__code__.co_argcount]


def _square(given: Dict[str, Any]) -> Optional[List[Any]]:
    """Return the row and the column among a call's values, if their names say which they are."""
    square = []
    for pattern in ("row.*|r|i", "col.*|c|j"):
        square += [value for name, value in given.items() if re.fullmatch(pattern, name)][:1]
    if len(square) == 2 and all(isinstance(n, (int, float)) and abs(n) < 1e9 for n in square):
        return [n + 0 for n in square]  # True is 1
    return None


def _outcome(board: Any, answer: Any) -> Call:
    plain = answer is None or isinstance(answer, (int, float, str))
    return {"After": _number(board), "Returned": _number(answer), "Done": True,
            "Answer": repr(answer)[:40] if plain else "a " + type(answer).__name__,
            "IsTrue": bool(answer) if getattr(answer, "size", 1) == 1 else True}
