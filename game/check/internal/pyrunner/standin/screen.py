"""turtle.Screen. It opens no window, and hands the program's handlers to the person."""

from typing import Any, Callable, Dict, List, NoReturn, Optional

from .grid import Handler
from .play import Play
from .tk import Widget


class TurtleScreen:
    """The stand-in's own attributes end in _, to keep clear of the program's."""

    def __init__(self, cv: object = None, *args: object, **named: object) -> None:
        self.play_ = Play.current
        self.turtles_: List[Any] = []
        self.shapes_ = {"arrow", "blank", "circle", "classic", "square", "triangle", "turtle"}
        self.settings_: Dict[str, Any] = {}
        self.drawings_ = 0
        self.cv = self._root = self._canvas = Widget()

    def setup(self, width: float = 0.5, height: float = 0.75,
              startx: object = None, starty: object = None) -> None:
        for name, value in (("window_width", width), ("window_height", height)):
            is_fraction = isinstance(value, float) and value <= 1
            self.settings_[name] = int(value * 1200 if is_fraction else value)

    def tracer(self, n: Optional[int] = None, delay: object = None) -> Optional[int]:
        if n is None:
            return self.play_.tracer
        self.play_.tracer = int(n)
        if n:
            self.play_.update()
        return None

    def update(self) -> None:
        self.play_.update()

    def colormode(self, cmode: Optional[float] = None) -> Optional[float]:
        if cmode in (1, 255):
            self.play_.colormode = 255 if cmode == 255 else 1.0
        return self.play_.colormode if cmode is None else None

    def bgcolor(self, *args: object) -> Any:
        if not args:
            return self.settings_.get("bgcolor", "white")
        return self.settings_.update(bgcolor=self.play_.palette.accept(args, self.play_.colormode))

    def register_shape(self, name: str, shape: object = None) -> None:
        self.shapes_.add(name)
        if not isinstance(shape, tuple):
            self.play_.doubt = "it gives turtles pictures for shapes"

    def getshapes(self) -> List[str]:
        return sorted(self.shapes_)

    def turtles(self) -> List[Any]:
        return self.turtles_

    def getcanvas(self) -> Widget:
        return self.cv

    def clear(self) -> None:
        for turtle in self.turtles_:
            self.play_.grid.remove(turtle._standin)
        self.turtles_ = []
        self.play_.person.on_click.clear()
        self.play_.person.on_key.clear()
        self.play_.tracer, self.play_.colormode = 1, 1.0

    def reset(self) -> None:
        for turtle in self.turtles_:
            turtle.reset()

    def listen(self, xdummy: object = None, ydummy: object = None) -> None:
        self.play_.person.listening = True

    def onclick(self, fun: Optional[Handler], btn: int = 1, add: object = None) -> None:
        bind(self.play_.person.on_click, fun, btn, add)

    def onkeypress(self, fun: Optional[Handler], key: Optional[str] = None) -> None:
        _bind_key(fun, key, "press")

    def onkey(self, fun: Optional[Handler], key: str) -> None:
        _bind_key(fun, key, "release")

    def ontimer(self, fun: Optional[Handler], t: float = 0) -> None:
        if fun is not None:
            self.play_.add_timer(fun, t / 1000)

    def textinput(self, title: str, prompt: str) -> str:
        return self.play_.ask(str(prompt), f"{title} ")

    def numinput(self, title: str, prompt: str, default: Optional[float] = None,
                 minval: Optional[float] = None, maxval: Optional[float] = None) -> float:
        return self.play_.ask_number(title, prompt, minval, maxval)

    def mainloop(self) -> NoReturn:
        self.play_.mainloop()

    def exitonclick(self) -> NoReturn:
        self.play_.person.click_closes = True
        self.play_.mainloop()

    def bye(self) -> None:
        if self.turtles_:  # in Spyder, programs begin by closing the last run's window
            self.play_.end("exited")

    addshape = register_shape
    clearscreen = clear
    resetscreen = reset
    onscreenclick = onclick
    onkeyrelease = onkey


_screen: Optional[TurtleScreen] = None


def Screen() -> TurtleScreen:
    """Return the one screen of this run."""
    global _screen
    if _screen is None or _screen.play_ is not Play.current:
        _screen = TurtleScreen()
    return _screen


def bind(handlers: List[Handler], fun: Optional[Handler], button: int, add: object) -> None:
    """Set, add to or clear the handlers of a click. The person uses only the left button."""
    if str(button) == "1":
        if fun is None or not add:
            handlers.clear()
        if fun is not None:
            handlers.append(fun)


def _bind_key(fun: Optional[Handler], key: Optional[str], motion: str) -> None:
    handlers, name = Play.current.person.on_key, "" if key is None else str(key)
    if fun is None:
        handlers.pop((name, motion), None)
    else:
        handlers[name, motion] = fun


def add_plain_methods(cls: type, store: Callable[[Any], Any],
                      settings: Dict[str, object], ignored: str) -> None:
    """Add the methods that cannot change a cell: settings keep a value, the rest do nothing."""
    def setting(name: str) -> Handler:
        def method(self: object, *args: object, **named: object) -> object:
            given = (*args, *named.values())
            if given:
                store(self)[name] = given[0] if len(given) == 1 else given[:2]
            return None if given else store(self).get(name, settings[name])
        return method

    for name in settings:
        setattr(cls, name, setting(name))
    for name in ignored.split():
        setattr(cls, name, lambda *args, **named: None)


add_plain_methods(
    TurtleScreen, lambda screen: screen.settings_,
    settings={"window_width": 800, "window_height": 800, "screensize": (400, 300), "delay": 10,
              "mode": "standard", "bgpic": "nopic"},
    ignored="title setworldcoordinates save")
