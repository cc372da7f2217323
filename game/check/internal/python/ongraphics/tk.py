"""The little of tkinter that a lab uses beside the graphics module: a title, and dialogs."""

import functools
import re
import sys
from importlib.machinery import PathFinder
from types import ModuleType
from typing import Any

from harness.colors import TclError
from harness.run import Run

from .puzzle import NAME

# Calls that change nothing that is judged.
_HARMLESS = {"resizable", "protocol", "geometry", "attributes", "lift", "focus_force", "withdraw",
             "iconbitmap", "update", "destroy"}


def note_missing(name: str) -> None:
    """Put the run in doubt, if a name that the stand-in lacks is a real one of Tk's."""
    if not name.startswith("_") and _defines(name):
        Run.current.doubt = f"it uses Tk's own {name}, which the checker lacks"


def _missing(name: str) -> Any:
    note_missing(name)
    raise AttributeError(f"tkinter has no attribute '{name}'")


class Toplevel:
    """The frame round a window."""

    def __init__(self, title: str = "") -> None:
        self._title = title

    def title(self, text: object = None) -> str:
        if text is not None:
            self._title = str(text)
            Run.current.say(f"{text}\n")
        return self._title

    def __getattr__(self, name: str) -> Any:
        return (lambda *values, **named: None) if name in _HARMLESS else _missing(name)


@functools.lru_cache(maxsize=None)
def _defines(name: str) -> bool:
    """Tell a slip of the pen from a real name of tkinter. Its text is read, so Tk is not needed."""
    spec = PathFinder.find_spec("tkinter")
    if not spec or not spec.origin:
        return name.islower()
    with open(spec.origin, encoding="utf-8") as file:
        text = file.read()
    return bool(re.search(rf"(def |class |= |    |\n){name}( =|\(|:)", text)) or name.isupper()


def _show(title: object = "", message: object = "", **named: object) -> str:
    Run.current.say(f"{title}\n{message}\n")
    return "ok"


def _module(name: str, **contents: object) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(contents, __getattr__=_missing, __all__=list(contents), __path__=[])
    return module


def install() -> ModuleType:
    """Put these in the place of tkinter's modules, and return the main one."""
    files = _module("tkinter.filedialog", askopenfilename=lambda **named: NAME,
                    askopenfile=lambda mode="r", **named: Run.current.puzzle(NAME, mode))
    messages = _module("tkinter.messagebox", showinfo=_show, showwarning=_show, showerror=_show,
                       askyesno=lambda *texts, **named: not _show(*texts, **named))
    questions = _module("tkinter.simpledialog",
                        askstring=lambda title, prompt, **named: Run.current.ask(prompt))
    main = _module("tkinter", Tk=Toplevel, TclError=TclError,
                   filedialog=files, messagebox=messages, simpledialog=questions)
    # Python 2's names for them.
    sys.modules.update(Tkinter=main, tkFileDialog=files, tkMessageBox=messages,
                       tkSimpleDialog=questions)
    return main
