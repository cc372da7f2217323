"""Puts a board wherever the program keeps one: in its turtles, and in any list or set like them."""

import gc
from typing import Any, Dict, Iterator, List, Tuple

Slots = List[Tuple[Any, Any]]  # for each cell, a list or a dict and a key in it

_SIZE, _CELLS = 35, 35 * 35
_PLAIN = {int, bool, str, float}
_HANDOUTS = {"state": (0, 1), "_fillcolor": ("gray90", "gray0"), "_pencolor": ("gray90", "gray0")}


def load(turtles: List[Any], old: bytes, new: bytes) -> None:
    """Whatever tells the old board's live cells from its dead ones is made to tell the new one's."""
    live, dead = ([n for n in range(_CELLS) if old[n] == mark] for mark in b"O.")
    fields = list(map(vars, turtles))
    if not live or not dead:  # so nothing tells them apart
        for name, values in _HANDOUTS.items():
            _fill([(cell, name) for cell in fields if name in cell], new, *values)
        return
    places = frozenset(divmod(n, _SIZE) for n in live)
    stores = list(_attributes(fields))
    for store in gc.get_objects():  # which are only the program's, since the rest are frozen
        if type(store) is set and store == places:
            store.clear()
            store.update(divmod(n, _SIZE) for n in range(_CELLS) if new[n] != ord("."))
        elif type(store) in (list, dict) and len(store) in (_SIZE, _CELLS):
            stores += _slots(store, turtles)
    for slots in stores:
        (one, at), (other, to) = slots[live[0]], slots[dead[0]]
        alive = one[at]
        if type(alive) in _PLAIN and type(other[to]) in _PLAIN and alive != other[to] and [
                n for n, (owner, key) in enumerate(slots) if owner[key] == alive] == live:
            _fill(slots, new, other[to], alive)


def _slots(store: Any, turtles: List[Any]) -> List[Slots]:
    if len(store) == _CELLS:
        slots = [(store, key) for key in (store if type(store) is dict else range(_CELLS))]
    elif type(store) is list and all(type(row) is list and len(row) == _SIZE for row in store):
        slots = [(row, column) for row in store for column in range(_SIZE)]
    else:
        return []
    first = slots[0][0][slots[0][1]]
    if type(first) in _PLAIN or type(first) is type(turtles[0]):
        return [slots]
    return list(_attributes([getattr(owner[key], "__dict__", {}) for owner, key in slots]))


def _attributes(fields: List[Dict[str, Any]]) -> Iterator[Slots]:
    for name, value in fields[0].items():
        if type(value) in _PLAIN and name != "_known_as" and all(name in cell for cell in fields):
            yield [(cell, name) for cell in fields]


def _fill(slots: Slots, board: bytes, dead: object, alive: object) -> None:
    for (owner, key), mark in zip(slots, board):
        owner[key] = dead if mark == ord(".") else alive
