"""The real turtle module, which here tells Cells of each change and draws only what has changed.

It relies on private names of that module, which are the same from 3.8 to 3.14.
"""

import copy
import importlib
import itertools
from typing import Any, Dict, List, Tuple

from harness.colors import known
from harness.run import Run

from . import tk
from .cells import identity
from .handlers import Handler

tk.install()
turtle: Any = importlib.import_module("turtle")

_MOST_DRAWINGS = 300  # more stamps, dots and fills than any decoration needs
_real = {name: getattr(turtle.RawTurtle, name) for name in dir(turtle.RawTurtle)}
_unchecked: Dict[int, Any] = {}  # turtles with a change that Tk has not checked, by their ids
_drawings = itertools.count()


def _update(self: Any) -> None:
    """Replace RawTurtle._update, which follows every change to a turtle."""
    cells = Run.current.cells
    if self.__dict__.get("_known_as") != identity(self):  # or it is a clone
        self.screen  # which a class that leaves out super().__init__() lacks
        _join(self)
    _unchecked[identity(self)] = self
    if self._position != self._stood:  # teleport() moves a turtle by itself
        _moved(self)
    if self.turtle.shapeIndex != self._shaped:
        self._shaped = self.turtle.shapeIndex
        cells.moved.append(self)
    _changed(self)


def _join(self: Any) -> None:
    cells = Run.current.cells
    self._known_as = identity(self)
    cells.turtles.append(self)
    cells.moved.append(self)
    if "_stood" in self.__dict__:  # it is a clone of one that has moved
        cells.placed.add(identity(self))


def _moved(self: Any) -> None:
    cells = Run.current.cells
    self._stood = self._position
    cells.moved.append(self)
    cells.placed.add(identity(self))


def _changed(self: Any) -> None:
    """Note a change, and draw after it, or after every few, if the tracer is on."""
    Run.current.cells.touched.append(self)
    screen = self.screen
    if screen._tracing:
        screen._incrementudc()
        if screen._updatecounter == 0:
            _draw(screen, "traced")


def _draw(screen: Any, kind: str = "drawn") -> None:
    """Replace TurtleScreen.update, which draws all 1,225 turtles each time."""
    if not turtle.TurtleScreen._RUNNING and screen._turtles:
        screen._incrementudc()  # it raises Terminator
    if _unchecked:
        tracing, screen._tracing = screen._tracing, True
        while _unchecked:
            _, changed = _unchecked.popitem()
            changed._update_data()
            changed._drawturtle()
        screen._tracing = tracing
    Run.current.cells.draw()
    Run.current.take_events(kind)


def _counted(method: Handler) -> Handler:
    def count(*args: object, **named: object) -> object:
        if next(_drawings) > _MOST_DRAWINGS:
            Run.current.doubt = "stamps"
        return method(*args, **named)
    return count


def _exit_on_click(screen: Any) -> None:
    Run.current.handlers.click_closes = Run.current.handlers.changed = True
    screen.mainloop()


turtle.RawTurtle._stood, turtle.RawTurtle._shaped = (0, 0), ""
turtle.RawTurtle._update = _update
turtle.TurtleScreen.update = lambda screen: _draw(screen)
turtle._Screen.exitonclick = _exit_on_click
for _name in ("stamp", "dot", "end_fill"):
    setattr(turtle.RawTurtle, _name, _counted(_real[_name]))


# Quicker ways to do what a program asks of each of its 1,225 turtles. Each takes only plain
# arguments that turtle and Tk are sure to accept, and leaves the rest to the real method.
# They keep no pen trail, and no history for undo().

_NUMBERS = (int, float)
_NOTHING = object()
_NO_HISTORY = turtle.Tbuffer(0)
_FLAGS = {"pendown": "_drawing", "shown": "_shown", "speed": "_speed"}
_SHAPES = ("square", "circle", "triangle", "turtle", "arrow", "classic")
# Cells reads these from each turtle, or their lack shows that super().__init__() was left out.
_NEVER_SHARED = {"screen", "turtle", "_shown", "_drawing", "_position", "_fillcolor", "_pencolor"}

_first: List[str] = []  # the attributes of the first new turtle
_models: Dict[Tuple[object, ...], Dict[str, Any]] = {}  # those that are not shared, by arguments


def use_shortcuts() -> None:
    for name, shortcut in dict(
            __init__=_init, clone=_clone, color=_color, fillcolor=_fillcolor, pen=_pen,
            pencolor=_pencolor, penup=_penup, shape=_shape, shapesize=_shapesize,
            turtlesize=_shapesize, _goto=_goto, _rotate=_rotate).items():
        setattr(turtle.RawTurtle, name, shortcut)


def _init(self: Any, canvas: Any = None, shape: Any = "classic", undobuffersize: Any = 1000,
          visible: Any = True) -> None:
    """Copy the first turtle that was made with the same arguments."""
    plain = type(canvas) is turtle._Screen and type(undobuffersize) is int and shape in _SHAPES
    key = (canvas, canvas._mode, shape, undobuffersize, bool(visible)) if plain else ()
    if key in _models:
        self.__dict__.update(_models[key])
        return _make_its_own(self)
    bare = not self.__dict__
    _real["__init__"](self, canvas, shape, undobuffersize, visible)
    if plain and bare:  # what turtles have in common is left to the class: small ones are quick
        model = dict(self.__dict__, undobuffer=_NO_HISTORY, turtle=copy.copy(self.turtle))
        if not _first:
            _first.extend(model)
            for name in model.keys() - _NEVER_SHARED:
                setattr(turtle.RawTurtle, name, model[name])
        _models[key] = {name: value for name, value in model.items()
                        if getattr(turtle.RawTurtle, name, _NOTHING) is not value}


def _clone(self: Any) -> Any:
    if not _models or self.turtle.shapeIndex not in _SHAPES or self._poly or self._fillpath:
        return _real["clone"](self)
    twin = object.__new__(type(self))
    twin.__dict__.update(self.__dict__, undobuffer=_NO_HISTORY)
    for name in self.__dict__.keys() - {"_stood", *_first}:  # the program's own
        twin.__dict__[name] = copy.deepcopy(self.__dict__[name], {id(self): twin})
    _make_its_own(twin)
    return twin


def _make_its_own(self: Any) -> None:
    """Give a copied turtle what it must not share, and put it on the screen."""
    image = object.__new__(turtle._TurtleImage)
    image.screen, image._type, image.shapeIndex = self.screen, "polygon", self.turtle.shapeIndex
    image._item = tk.new_item()
    self.turtle, self.currentLine, self.items, self.stampItems = image, [self._position], [], []
    self.screen._turtles.append(self)
    _join(self)
    _changed(self)


def _color(self: Any, first: Any = _NOTHING, /, *rest: Any) -> Any:
    if rest or type(first) is not str or first not in known:
        if first is _NOTHING or len(rest) > 2:
            return _real["color"](self, *(() if first is _NOTHING else (first, *rest)))
        pen, fill = (first, *rest) if len(rest) == 1 else [(first, *rest) if rest else first] * 2
        self._pencolor, self._fillcolor = self._colorstr(pen), self._colorstr(fill)
    elif first == self._fillcolor == self._pencolor and (
            not self.screen._tracing or Run.current.cells.quiet):
        return None  # by far the commonest call: a cell keeps its colour
    else:
        self._pencolor = self._fillcolor = first
    return _changed(self)


def _fillcolor(self: Any, *args: Any) -> Any:
    if not args:
        return self.screen._color(self._fillcolor)
    plain = len(args) == 1 and type(args[0]) is str and args[0] in known
    fill = args[0] if plain else self._colorstr(args)
    if fill != self._fillcolor:
        self._fillcolor = fill
        _changed(self)
    return None


def _pencolor(self: Any, *args: Any) -> Any:
    if not args:
        return self.screen._color(self._pencolor)
    if self.screen._tracing:
        return _real["pencolor"](self, *args)
    self._pencolor = self._colorstr(args)


def _pen(self: Any, pen: Any = None, **changes: Any) -> Any:
    """Take the calls that pendown, hideturtle, speed and the like make."""
    if pen is not None or not changes or not changes.keys() <= _FLAGS.keys():
        return _real["pen"](self, pen, **changes)
    for name, value in changes.items():
        setattr(self, _FLAGS[name], value)
    if self._position != self._stood:
        _moved(self)
    return _changed(self)


def _penup(self: Any) -> None:
    if self._drawing:
        self._drawing = False
        if self.screen._tracing:
            _changed(self)


def _shapesize(self: Any, stretch_wid: Any = None, stretch_len: Any = None,
               outline: Any = None) -> Any:
    wide, long = stretch_wid, stretch_wid if stretch_len is None else stretch_len
    plain = type(wide) in _NUMBERS and type(long) in _NUMBERS and wide and long and outline is None
    if not plain or self._tilt or self._shearfactor:
        return _real["shapesize"](self, stretch_wid, stretch_len, outline)
    self._resizemode, self._stretchfactor = "user", (wide, long)
    self._shapetrafo = wide * 1.0, long * 0.0, -wide * 0.0, long * 1.0
    return _changed(self) if self.screen._tracing else None


def _shape(self: Any, name: Any = None) -> Any:
    if name not in _SHAPES or self.turtle._type != "polygon":
        return _real["shape"](self, name)
    if self.turtle.shapeIndex != name:
        self.turtle.shapeIndex = name
        Run.current.cells.moved.append(self)
    return _changed(self)


def _goto(self: Any, end: Any) -> None:
    """Move at once, with no animation."""
    if (type(end[0]) not in _NUMBERS or type(end[1]) not in _NUMBERS or self._creatingPoly
            or self._fillpath is not None or type(self._pensize) not in _NUMBERS):
        _real["_goto"](self, end)
        return
    self._position = end
    if end != self._stood or identity(self) not in Run.current.cells.placed:
        _moved(self)
        _changed(self)
    elif self.screen._tracing:
        _changed(self)


def _rotate(self: Any, angle: Any) -> None:
    self._orient = self._orient.rotate(angle * self._degreesPerAU)
    _changed(self)
