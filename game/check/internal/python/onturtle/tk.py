"""A false tkinter: as much as turtle needs. It notes when a program relies on any more."""

import contextlib
import itertools
import os
import sys
from types import ModuleType, SimpleNamespace
from typing import Any, Dict, List, NoReturn, Optional, Tuple

from harness.colors import TclError, color
from harness.run import Run

from . import rules
from .handlers import Handler

# Calls that only dress the window, or tell the player something.
_HARMLESS = set("""title resizable protocol wm_protocol attributes wm_attributes lift call withdraw
    iconbitmap config configure showinfo showwarning showerror Font update_idletasks pack grid
    grid_forget rowconfigure columnconfigure xview_moveto yview_moveto""".split())
_STAR = """Tk Toplevel Canvas Frame Label Button Entry Scale Menu Text Radiobutton Checkbutton
    PhotoImage IntVar StringVar BooleanVar TclError LEFT RIGHT TOP BOTTOM BOTH END ALL
    CENTER HORIZONTAL N S E W X Y""".split()
_OWN_TK = "own-tkinter"

new_item = itertools.count(1).__next__


class Anything:
    """Stands for any other part of Tk: it has every attribute, and each can be called."""

    def __init__(self, name: object = "", *args: object, **named: object) -> None:
        self._called = name

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return Anything(name)

    def __call__(self, *args: object, **named: object) -> "Anything":
        if self._called not in _HARMLESS:
            Run.current.doubt = _OWN_TK
        return Anything()

    def __mro_entries__(self, bases: object) -> Any:
        self()
        return (Anything,)


class Widget(Anything):
    """What every widget can do. All stand for the one window."""

    def __init__(self, master: object = None, *args: object, **options: Any) -> None:
        if sys._getframe(1).f_globals.get("__name__") != "turtle":
            Run.current.doubt = _OWN_TK
        self.tk = self
        self._master = master
        self._options = {"width": 400, "height": 300, **options}

    def __call__(self, *args: object, **named: object) -> NoReturn:
        raise TypeError(f"'{type(self).__name__}' object is not callable")

    def __reduce_ex__(self, protocol: object) -> NoReturn:  # so that deepcopy refuses a turtle
        raise TypeError("cannot pickle '_tkinter.tkapp' object")

    def config(self, **options: Any) -> None:
        _check(options)
        self._options.update((name, value) for name, value in options.items() if value is not None)

    def cget(self, name: str) -> Any:
        return self._options.get(name, "")

    def winfo_toplevel(self) -> "Widget":
        return self._master.winfo_toplevel() if isinstance(self._master, Widget) else self

    def winfo_screenwidth(self) -> int:
        return 1920

    def winfo_screenheight(self) -> int:
        return 1080

    def winfo_width(self) -> int:
        return int(Run.current.window[0])

    def winfo_height(self) -> int:
        return int(Run.current.window[1])

    def winfo_rgb(self, name: str) -> Tuple[int, ...]:
        if name == "":
            raise TclError('unknown color name ""')
        return tuple(257 * part for part in color(name).to_bytes(3, "big"))

    def geometry(self, text: str = "") -> None:
        width, x, rest = text.partition("x")
        height = rest.replace("-", "+").split("+")[0]
        if x and not (width.isdigit() and height.isdigit()):
            raise TclError(f'bad geometry specifier "{text}"')
        if x:
            Run.current.window = int(width), int(height)

    def bind(self, sequence: str, handler: Optional[Handler] = None, add: object = None) -> None:
        kind, detail = rules.event(sequence)
        Run.current.handlers.bind(None, kind, detail, handler, bool(add))
        if kind in ("press", "release") and isinstance(self, Tk):
            Run.current.handlers.hears_all_keys = True

    def unbind(self, sequence: str, funcid: object = None) -> None:
        with contextlib.suppress(TclError):  # Tk lets any name be unbound
            self.bind(sequence)

    def focus_force(self) -> None:
        Run.current.handlers.focus(True)

    def update(self) -> None:
        Run.current.take_events("polled")

    def after(self, ms: object, handler: Optional[Handler] = None, *args: object) -> None:
        seconds = rules.milliseconds(ms) / 1000
        if handler is None:
            Run.current.clock += seconds
        else:
            Run.current.add_timer(lambda: handler(*args), seconds)

    def after_idle(self, handler: Optional[Handler], *args: object) -> None:
        if handler is None:
            raise TclError('wrong # args: should be "after idle script ?script ...?"')
        self.after(0, handler, *args)

    def mainloop(self, n: object = 0) -> None:
        Run.current.mainloop()

    def destroy(self) -> None:
        if Run.current.cells.turtles:  # in Spyder, programs begin by closing the last run's window
            Run.current.end("exited")

    configure = config
    __getitem__ = cget
    focus_set = focus_force
    quit = destroy


class Tk(Widget):
    pass


class Frame(Widget):
    pass


class Scrollbar(Widget):
    pass


class Canvas(Widget):
    """It checks what it is given, and keeps none of it: the cells are read from the turtles."""

    def create_line(self, *coordinates: object, **options: object) -> int:
        _check(options)
        return new_item()

    def itemconfigure(self, item: object, **options: object) -> None:
        _check(options)

    def coords(self, item: object, *coordinates: Any) -> List[float]:
        for value in coordinates[0] if len(coordinates) == 1 else coordinates:
            rules.distance(value)
        return [0.0] * 4

    def bbox(self, *items: object) -> Tuple[int, ...]:
        return 0, 0, 1, 1

    def find_all(self) -> Tuple[int, ...]:
        return ()

    def type(self, item: object) -> str:
        return "line"

    def postscript(self, **options: object) -> str:
        return ""

    def delete(self, *items: object) -> None:
        if "all" in items:
            Run.current.cells.clear()

    def tag_raise(self, *items: object) -> None:
        pass

    def tag_bind(self, item: int, sequence: str, handler: Optional[Handler] = None,
                 add: object = None) -> None:
        Run.current.handlers.bind(item, *rules.event(sequence), handler, bool(add))

    def tag_unbind(self, item: int, sequence: str) -> None:
        self.tag_bind(item, sequence)

    def canvasx(self, x: float) -> float:
        return float(x - Run.current.window[0] // 2)

    def canvasy(self, y: float) -> float:
        return float(y - Run.current.window[1] // 2)

    create_polygon = create_text = create_image = create_line
    itemconfig = itemconfigure
    tag_lower = tag_raise


def _check(options: Dict[str, Any]) -> None:
    for name, value in options.items():
        if value is None:
            continue
        if name in ("fill", "outline", "bg"):
            color(value)
        elif name == "width":
            rules.distance(value, least=0)
        elif name == "font" and not isinstance(value, Anything):
            rules.font(value)


class PhotoImage(Anything):
    def __init__(self, *args: object, file: object = None, **options: object) -> None:
        if file is not None and not os.path.isfile(str(file)):
            raise rules.refusal(f'couldn\'t open "{file}": no such file or directory', "no-picture")

    def blank(self) -> None:
        pass


def _askstring(title: object, prompt: object, **options: object) -> Any:
    answer = Run.current.ask(str(prompt), f"{title} ", "blocked")
    Run.current.handlers.focus(False)
    return answer


def _askfloat(title: object, prompt: object, **options: Any) -> float:
    """Answer a box that takes nothing but a number within its limits."""
    answer = _askstring(title, prompt)
    number = float(answer if answer[:1].isdigit() else Run.current.script["Default"])
    least, most = options.get("minvalue"), options.get("maxvalue")
    number = number if least is None else max(number, least)
    return float(number if most is None else min(number, most))


def install() -> None:
    names = SimpleNamespace(
        Tk=Tk, Frame=Frame, Scrollbar=Scrollbar, Canvas=Canvas, PhotoImage=PhotoImage,
        TclError=TclError, mainloop=lambda: Run.current.mainloop(),
        askstring=_askstring, askfloat=_askfloat,
        askinteger=lambda *args, **options: int(_askfloat(*args, **options)))
    parts = ["messagebox", "simpledialog", "filedialog", "colorchooser", "font", "ttk", "constants"]
    for name in ["_tkinter", "tkinter"] + [f"tkinter.{part}" for part in parts]:
        module = sys.modules[name] = ModuleType(name)
        vars(module).update(
            vars(names), __getattr__=Anything().__getattr__, __all__=_STAR, __path__=[])
        if "." in name:
            setattr(sys.modules["tkinter"], name.split(".")[1], module)
