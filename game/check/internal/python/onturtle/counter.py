"""Takes the function that counts neighbours apart from the rest, as a script.Counter asks."""

import ast
import functools
from typing import Any, Callable, Dict, List, Optional, Set, Tuple

from harness import source

from .cells import identity
from .stores import Stores

_NONE, _OTHER = -1, -2


class Counter:
    def __init__(self, run: Any) -> None:
        self._run = run
        self._script = run.script["Counter"]
        self._supply: List[List[int]] = self._script["Supply"] or []
        self._function: Any = None
        self._arguments: Optional[List[Any]] = None  # of a call, to make others like it
        self._tried = False  # it has been called by itself
        self._counts: List[int] = []  # for this generation
        self._alone: List[int] = []  # what the function gave, while the first step lasts
        self._asked: Set[int] = set()
        self._calls = self._began = self._last = 0

    def hook(self, text: str) -> ast.AST:
        tree = ast.parse(text, source.program)
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef) and node.name == self._script["Name"]:
                node.decorator_list.append(ast.copy_location(
                    ast.Name("__counter__", ast.Load()), node))
        vars(self._run.program)["__counter__"] = self._replace
        return tree

    def _replace(self, function: Callable[..., Any]) -> Callable[..., Any]:
        self._function = function
        if function.__code__.co_argcount - len(function.__defaults__ or ()) == 2:
            self._arguments = [0, 0]

        @functools.wraps(function)
        def stand_in(*args: Any, **named: Any) -> Any:
            person = self._run.person
            cell = self._cell_of(args) if person.has_board and not person.away else None
            return function(*args, **named) if cell is None or named else self._answer(cell, args)
        return stand_in

    def _answer(self, cell: int, args: Tuple[Any, ...]) -> int:
        run = self._run
        if not self._tried:
            self._arguments = list(args)
            self.call_alone()
        again = cell in self._asked and cell != self._last and run.progress > self._began
        if again or not self._counts:  # so a generation has ended
            run.person.record("counting")
            if self._counts:
                self._alone = []
            if not self._supply:
                run.end("enough")
            self._counts, self._asked, self._began = self._supply.pop(0), set(), run.progress
        self._calls, self._last = self._calls + 1, cell
        self._asked.add(cell)
        if self._calls % 200 == 0:
            run.person.record("counted")
        if self._alone and self._is_stale(cell, args):
            run.person.record("stale")
            self._alone = []
        return self._counts[cell]

    def _is_stale(self, cell: int, args: Tuple[Any, ...]) -> bool:
        """Report whether the function now gives another count than it did as the step began."""
        try:
            return _plain(self._function(*args)) != self._alone[cell]
        except Exception:  # which the step has caused, so it is for the step to meet
            return False

    def _cell_of(self, args: Tuple[Any, ...]) -> Optional[int]:
        """Return the cell that a call is about: by its first two whole numbers, or its turtle."""
        numbers: Any = tuple(arg for arg in args if type(arg) is int)[:2]
        if len(numbers) == 2:
            return self._cells.get(numbers)
        cells = [self._run.cells.number.get(identity(arg)) for arg in args]
        return next((cell for cell in cells if cell is not None), None)

    @functools.cached_property
    def _indexes(self) -> List[Tuple[int, int]]:
        return list(self._run.cells.indexes())

    @functools.cached_property
    def _cells(self) -> Dict[Tuple[int, int], int]:
        return {index: cell for cell, index in enumerate(self._indexes)}

    def call_alone(self) -> None:
        """Record what the function gives, on each of the script's boards."""
        run, cells = self._run, self._run.cells
        if self._tried or self._arguments is None or not run.person.has_board:
            return
        self._tried = run.person.away = True
        run.person.record("alone")
        now, counts, failure = bytes(cells.live), [], None
        stores = Stores(cells.all, now) if any(self._script["Boards"]) else None
        calls = self._calls_for_cells if not run.trace or run.trace.why["Alone"] else []
        try:
            for board in self._script["Boards"]:
                if board and stores:
                    stores.load(board.encode())
                run.progress += 1
                counts.append([_plain(self._function(*args)) for args in calls])
        except MemoryError:
            raise
        except Exception as error:
            failure = run.describe(error)
        if stores:
            stores.load(now)
        self._alone = counts[0] if counts and len(counts[0]) > 1 else []
        run.person.record("alone", Counts=counts, Crash=failure)
        run.person.away = False

    @functools.cached_property
    def _calls_for_cells(self) -> List[List[Any]]:
        args, cells, calls = self._arguments or [], self._run.cells, []
        numbers = [n for n, arg in enumerate(args) if type(arg) is int][:2]
        turtles = [n for n, arg in enumerate(args) if identity(arg) in cells.number]
        for cell in self._script["Cells"]:
            call = list(args)
            if len(numbers) == 2:
                call[numbers[0]], call[numbers[1]] = self._indexes[cell]
            for n in turtles:
                call[n] = cells.all[cell]
            calls.append(call)
        return calls


def _plain(value: Any) -> int:
    """Return a count as an int, whatever kind of number it is."""
    if hasattr(value, "__index__") or isinstance(value, float) and value.is_integer():
        return int(value) if 0 <= value < 10**6 else 10**6
    return _NONE if value is None else _OTHER
