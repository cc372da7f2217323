"""A run that calls the program's getNeighbors by itself, in place of the game."""

import dis
from types import FunctionType
from typing import Any, Dict, List, NoReturn, Optional, Tuple

from .grid import SIZE
from .play import Play

_MOST_MARKS = 6  # to wait, after the boundary's answer, for the program's own first call


class NeighboursPlay(Play):
    """It steps in at the program's own first call, when all that the function needs is ready."""

    _function: Any = None
    _counts: Optional[List[str]] = None
    _counting = False
    _marks = 0

    def ask(self, prompt: str, printed: str = "") -> str:
        answer = super().ask(prompt, printed)
        self._marks = 0
        if self.answers.chosen and self._function is None and self.person.has_clicked():
            self._step_in()
        return answer

    def mark(self, event: str) -> None:
        if self._counting:  # so the function itself draws or sleeps
            self.progress()
            return
        self._marks += 1
        if self._function and self._marks > _MOST_MARKS:
            self._count()
        super().mark(event)

    def send(self, why: str, crash: Optional[Dict[str, Any]] = None) -> None:
        ending = why in ("enough", "waiting", "exited", "error")
        if ending and self._function and not self._counting:
            self._count(then_stop=False)
        super().send(why, crash)

    def recording(self, why: str) -> Dict[str, Any]:
        return {**super().recording(why), "counts": self._counts}

    def _step_in(self) -> None:
        for name in ("getNeighbors", "getNeighbours"):
            function = vars(self.program).get(name)
            if isinstance(function, FunctionType) and _takes_a_cell(function):
                self._name, self._function = name, function
                setattr(self.program, name, self._called)
                return
        self.end("enough")

    def _called(self, *args: object, **named: object) -> NoReturn:
        self._count()
        self.end("enough")

    def _count(self, then_stop: bool = True) -> None:
        setattr(self.program, self._name, self._function)
        self._counting, self._counts = True, []
        alive = set(self.script["boards"][0])
        for cell, attributes in enumerate(self.grid.attributes):
            if attributes.get("state") in (0, 1):
                attributes["state"] = int(cell in alive)
        indexes = self._indexes()
        self.ran.clear()  # a trace of this run is of the function alone
        try:
            for cell in self.script["count"]:
                self._counts.append(repr(_plain(self._function(*indexes[cell])))[:40])
        except Exception as error:
            self.report(error)
        if set(self._counts) == {"None"} and _stores(self._function):
            self._counts = None  # it keeps its count somewhere, and is not meant to return it
        self.send("enough")
        if then_stop:
            self.end("enough")

    def _indexes(self) -> Dict[int, Tuple[int, int]]:
        """Return the program's own i and j for each cell."""
        indexes = {cell: divmod(cell, SIZE) for cell in range(SIZE * SIZE)}
        try:
            for i, row in enumerate(self.program.cells):
                for j, turtle in enumerate(row):
                    indexes[turtle._standin.cell] = i, j
        except (AttributeError, TypeError):
            pass
        return indexes


def _takes_a_cell(function: FunctionType) -> bool:
    return function.__code__.co_argcount == 2


def _plain(value: Any) -> Any:
    """Return a count as an int, whatever kind of number it is."""
    is_number = hasattr(value, "__index__") or isinstance(value, float) and value.is_integer()
    return int(value) if is_number else value


def _stores(function: FunctionType) -> bool:
    names = {instruction.opname for instruction in dis.get_instructions(function)}
    return not names.isdisjoint({"STORE_ATTR", "STORE_SUBSCR", "STORE_GLOBAL"})
