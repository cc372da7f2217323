"""A tkinter that can be imported without Tk, and that notes when a program relies on it."""

import sys
from types import ModuleType
from typing import Any

from .play import Play

# Calls that only dress the window, or tell the player something.
_HARMLESS = set("""winfo_toplevel title resizable protocol geometry attributes lift call iconbitmap
    focus_force focus_set config configure withdraw showinfo showwarning showerror""".split())
_STAR = """Tk Toplevel Canvas Frame Label Button Entry Scale Menu Text Radiobutton Checkbutton
    PhotoImage IntVar StringVar BooleanVar TclError LEFT RIGHT TOP BOTTOM BOTH END ALL
    CENTER HORIZONTAL N S E W X Y""".split()


class TclError(Exception):
    """Programs catch this to end quietly when the window is closed."""


class Widget:
    """Stands for any part of Tk: it has every attribute, and each can be called."""

    def __init__(self, name: object = "", *args: object, **named: object) -> None:
        self._name = name

    def __getattr__(self, name: str) -> "Widget":
        if name.startswith("__"):
            raise AttributeError(name)
        return Widget(name)

    def __call__(self, *args: object, **named: object) -> "Widget":
        if self._name not in _HARMLESS:
            Play.current.doubt = "it uses tkinter itself"
        return Widget()

    def __mro_entries__(self, bases: object) -> Any:
        self()
        return (Widget,)


def _askinteger(title: str, prompt: str, **named: Any) -> int:
    return int(Play.current.ask_number(title, prompt, named.get("minvalue"), named.get("maxvalue")))


def _askstring(title: str, prompt: str, **named: object) -> str:
    return Play.current.ask(prompt, f"{title} ")


def install() -> None:
    parts = ["messagebox", "simpledialog", "filedialog", "colorchooser", "font", "ttk", "constants"]
    for name in ["_tkinter", "tkinter"] + [f"tkinter.{part}" for part in parts]:
        module = sys.modules[name] = ModuleType(name)
        vars(module).update(__getattr__=Widget().__getattr__, __all__=_STAR, __path__=[],
                            TclError=TclError, askinteger=_askinteger, askstring=_askstring)
        if "." in name:
            setattr(sys.modules["tkinter"], name.split(".")[1], module)
