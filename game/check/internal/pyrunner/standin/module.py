"""Puts together what `import turtle` gives the program."""

import sys
from types import ModuleType
from typing import Any, Callable, Dict, List

from .colours import TurtleGraphicsError
from .grid import Handler
from .screen import Screen, TurtleScreen
from .tk import Widget
from .turtles import RawTurtle, Turtle
from .vector import Vec2D


class Terminator(Exception):
    """Programs catch this to end quietly when the window is closed."""


def install() -> None:
    """Make a fresh module, with every method as a function too, as the real one has."""
    unnamed: List[Turtle] = []

    def unnamed_turtle() -> Turtle:
        if not unnamed:
            unnamed.append(Turtle())
        return unnamed[0]

    names: Dict[str, Any] = {}
    # The turtle's clear, reset and onclick replace the screen's.
    for cls, owner in ((TurtleScreen, Screen), (Turtle, unnamed_turtle)):
        names.update((name, _function(owner, name)) for name in dir(cls)
                     if not name.startswith("_") and callable(getattr(cls, name)))
    names.update(
        done=names["mainloop"], Screen=Screen, TurtleScreen=TurtleScreen, Turtle=Turtle, Pen=Turtle,
        RawTurtle=RawTurtle, RawPen=RawTurtle, Vec2D=Vec2D, Terminator=Terminator, Shape=Widget(),
        ScrolledCanvas=Widget(), write_docstringdict=Widget())
    module = sys.modules["turtle"] = ModuleType("turtle")
    vars(module).update(names, __all__=list(names), TurtleGraphicsError=TurtleGraphicsError,
                        _Screen=TurtleScreen, TK=sys.modules["tkinter"])


def _function(owner: Callable[[], object], name: str) -> Handler:
    return lambda *args, **named: getattr(owner(), name)(*args, **named)
