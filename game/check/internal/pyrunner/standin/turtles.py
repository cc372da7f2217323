"""turtle.Turtle. It draws nothing, but remembers how it looks."""

import copy
from typing import Any, Dict, NoReturn, Optional, Tuple

from .colours import TurtleGraphicsError, give_back
from .grid import Body, Handler
from .play import Play
from .screen import Screen, TurtleScreen, add_plain_methods, bind
from .walker import Walker

_set = object.__setattr__
_MOST_DRAWINGS = 300  # more stamps, dots and fills than any decoration needs


class Turtle(Walker):
    """Methods call one another through the class, since a program may reuse their names."""

    def __init__(self, shape: str = "classic", undobuffersize: int = 0, visible: bool = True):
        body = _enter(self)
        body.visible = visible
        if shape != "classic":
            Turtle.shape(self, shape)

    def __setattr__(self, name: str, value: object) -> None:
        _set(self, name, value)
        if name == "state":
            body = self.__dict__.get("_standin")
            if body and body.alive != (value == 1):
                body.alive = not body.alive
                Play.current.grid.touch(body)

    def __deepcopy__(self, memo: object) -> NoReturn:
        raise TypeError("cannot pickle '_tkinter.tkapp' object")  # as a real turtle does

    def clone(self) -> "Turtle":
        twin = copy.copy(self)
        for name, value in vars(self).items():
            if name not in ("_standin", "screen"):
                vars(twin)[name] = copy.deepcopy(value)
        body = _enter(twin)
        for name in ("heading", "visible", "down", "pen", "fill", "shape", "size", "full_turn"):
            setattr(body, name, getattr(self._standin, name))
        Walker.goto(twin, Walker.position(self))
        body.placed = self._standin.placed
        return twin

    def color(self, *args: Any) -> Any:
        body, play = self._standin, Play.current
        if not args:
            return give_back(body.pen, play.colormode), give_back(body.fill, play.colormode)
        if len(args) == 1 and args[0] is body.fill is body.pen and not play.tracer:
            return None  # by far the commonest call: a cell keeps its colour
        if len(args) == 2:
            body.pen, body.fill = (play.palette.accept((arg,), play.colormode) for arg in args)
        else:
            body.pen = body.fill = play.palette.accept(args, play.colormode)
        return _redraw(body)

    def fillcolor(self, *args: Any) -> Any:
        body, play = self._standin, Play.current
        if not args:
            return give_back(body.fill, play.colormode)
        body.fill = play.palette.accept(args, play.colormode)
        return _redraw(body)

    def pencolor(self, *args: Any) -> Any:
        body, play = self._standin, Play.current
        if not args:
            return give_back(body.pen, play.colormode)
        body.pen = play.palette.accept(args, play.colormode)
        return None

    def pen(self, pen: Optional[Dict[str, Any]] = None, **pendict: Any) -> Any:
        body = self._standin
        wanted = {**(pen or {}), **pendict}
        if not wanted:
            return {"shown": body.visible, "pendown": body.down, "pencolor": body.pen,
                    "fillcolor": body.fill, "pensize": 1, "speed": 3, **body.settings}
        body.visible = wanted.pop("shown", body.visible)
        body.down = wanted.pop("pendown", body.down)
        Turtle.color(self, wanted.pop("pencolor", body.pen), wanted.pop("fillcolor", body.fill))
        return body.settings.update(wanted)

    def shape(self, name: Optional[str] = None) -> Optional[str]:
        if name is None:
            return self._standin.shape
        if name not in Screen().shapes_:
            raise TurtleGraphicsError(f"There is no shape named {name}")
        self._standin.shape = name
        Play.current.grid.touch(self._standin)
        return None

    def shapesize(self, stretch_wid: Optional[float] = None, stretch_len: Optional[float] = None,
                  outline: Optional[float] = None) -> Optional[Tuple[float, float, float]]:
        size = self._standin.size
        if stretch_wid is None and stretch_len is None and outline is None:
            return size
        self._standin.size = (stretch_wid or size[0], stretch_len or stretch_wid or size[1],
                              size[2] if outline is None else outline)
        return None

    def hideturtle(self) -> None:
        self._standin.visible = False
        _redraw(self._standin)

    def showturtle(self) -> None:
        self._standin.visible = True
        _redraw(self._standin)

    def isvisible(self) -> bool:
        return self._standin.visible

    def penup(self) -> None:
        self._standin.down = False

    def pendown(self) -> None:
        self._standin.down = True

    def isdown(self) -> bool:
        return self._standin.down

    def reset(self) -> None:
        Walker.home(self)
        self._standin.size = (1.0, 1.0, 1)
        Turtle.pen(self, shown=True, pendown=True, pencolor="black", fillcolor="black")

    def stamp(self, *args: object, **named: object) -> int:
        screen = Screen()
        screen.drawings_ += 1
        if screen.drawings_ > _MOST_DRAWINGS:
            Play.current.doubt = "it draws with stamps, dots or fills"
        return screen.drawings_

    def undo(self) -> None:
        if self._standin.cell is not None and self._standin.visible:
            Play.current.doubt = "it calls undo() on a cell"

    def write(self, arg: object, move: bool = False, align: str = "left", font: Any = ()) -> None:
        """Banners are not judged."""

    def onclick(self, fun: Optional[Handler], btn: int = 1, add: object = None) -> None:
        bind(self._standin.on_click, fun, btn, add)

    def getscreen(self) -> TurtleScreen:
        return Screen()

    def getturtle(self) -> "Turtle":
        return self

    turtlesize = shapesize
    ht = hideturtle
    st = showturtle
    pu = up = penup
    pd = down = pendown
    dot = end_fill = stamp
    getpen = getturtle


add_plain_methods(
    Turtle, lambda turtle: turtle._standin.settings,
    settings={"speed": 3, "pensize": 1, "width": 1, "resizemode": "noresize", "tiltangle": 0.0,
              "shearfactor": 0.0, "shapetransform": (1.0, 0.0, 0.0, 1.0), "filling": False,
              "undobufferentries": 0, "get_poly": (), "get_shapepoly": ()},
    ignored="begin_fill begin_poly end_poly clear clearstamp clearstamps ondrag onrelease "
            "settiltangle setundobuffer tilt")


class RawTurtle(Turtle):
    def __init__(self, canvas: object = None, *args: Any, **named: Any) -> None:
        super().__init__(*args, **named)


def _enter(turtle: Turtle) -> Body:
    """Put a new turtle in the middle of the screen."""
    grid, screen = Play.current.grid, Screen()
    grid.turtles += 1
    body = Body(turtle, grid.turtles)
    vars(turtle).update(_standin=body, screen=screen)
    screen.turtles_.append(turtle)
    grid.place(body)
    return body


def _redraw(body: Body) -> Any:
    play = Play.current
    play.grid.touch(body)
    if play.tracer or play.over:  # with the tracer on, every change shows at once
        play.mark("drawn")
