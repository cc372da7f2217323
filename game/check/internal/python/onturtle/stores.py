"""Puts a board wherever the program keeps one: in its turtles, and in any list or set like them."""

import gc
from itertools import compress
from typing import Any, Dict, Iterator, List, Sequence, Tuple

Store = Tuple[Sequence[Any], Sequence[Any]]  # for each cell, a list or a dict; and a key in that

_SIZE, _CELLS = 35, 35 * 35
_PLAIN = {int, bool, str, float}
_PLACES = [divmod(cell, _SIZE) for cell in range(_CELLS)]
_ONES = bytes.maketrans(b".O", b"\0\1")
_HANDOUTS = {"state": (0, 1), "_fillcolor": ("gray90", "gray0"), "_pencolor": ("gray90", "gray0")}


class Stores:
    """All that tells a board's live cells from its dead ones, with its value for each kind."""

    def __init__(self, turtles: List[Any], board: bytes) -> None:
        fields: List[Any] = list(map(vars, turtles))
        live = list(map(bool, board.translate(_ONES)))
        self._sets: List[Any] = []
        self._found: List[Tuple[Store, Tuple[object, object]]] = []
        if all(live) or not any(live):  # so nothing does
            self._found = [((fields, [name] * _CELLS), values)
                           for name, values in _HANDOUTS.items() if name in fields[0]]
            return
        stores, places = list(_attributes(fields)), frozenset(compress(_PLACES, live))
        for thing in gc.get_objects():  # which are only the program's, since the rest are frozen
            if type(thing) is set and thing == places:
                self._sets.append(thing)
            elif type(thing) in (list, dict) and len(thing) in (_SIZE, _CELLS):
                stores += _within(thing, type(turtles[0])) if thing is not live else []
        for owners, keys in stores:
            try:
                dead, alive = (owners[n][keys[n]] for n in (live.index(False), live.index(True)))
                if {type(dead), type(alive)} <= _PLAIN and dead != alive and live == [
                        owner[key] == alive for owner, key in zip(owners, keys)]:
                    self._found.append(((owners, keys), (dead, alive)))
            except (KeyError, ValueError):  # some cell has no such attribute, or holds an array
                continue

    def load(self, board: bytes) -> None:
        marks = board.translate(_ONES)
        for (owners, keys), values in self._found:
            for owner, key, mark in zip(owners, keys, marks):
                owner[key] = values[mark]
        for places in self._sets:
            places.clear()
            places.update(compress(_PLACES, marks))


def _within(thing: Any, turtle: type) -> Iterator[Store]:
    store: Store
    if len(thing) == _CELLS:
        store = [thing] * _CELLS, list(thing) if type(thing) is dict else range(_CELLS)
    elif type(thing) is list and all(type(row) is list and len(row) == _SIZE for row in thing):
        store = [thing[row] for row, _ in _PLACES], [column for _, column in _PLACES]
    else:
        return
    first = store[0][0][store[1][0]]
    if type(first) in _PLAIN:
        yield store
    elif type(first) is not turtle and hasattr(first, "__dict__"):
        yield from _attributes([getattr(owner[key], "__dict__", {}) for owner, key in zip(*store)])


def _attributes(fields: List[Dict[str, Any]]) -> Iterator[Store]:
    return ((fields, [name] * _CELLS) for name, value in fields[0].items() if type(value) in _PLAIN)
