"""Runs the student's file afresh for each order that the Go side sends."""

import gc
import os
import random
import re
import sys
import traceback
from types import ModuleType
from typing import Dict

from . import console, limits, module, tk
from .colours import Palette
from .link import Link
from .play import Over, Play


def main(path: str, home: str, memory: str) -> None:
    """path is a copy of the file, and home the folder where its own modules are."""
    link = Link()
    palette = Palette(link)
    sys.dont_write_bytecode = True
    sys.path.append(home)  # last, so that a classmate's random.py is not taken for Python's
    sys.argv = [path]
    gc.set_threshold(20_000)  # a run makes 1,225 turtles, and none is rubbish until it ends
    tk.install()
    with open(path, encoding="utf-8") as file:
        source = file.read()
    code = None
    watching = False
    while True:
        link.send(ready=True)
        play = Play.current = Play(link, palette, link.receive())
        if not watching:
            limits.start(link, path, int(memory))
            watching = True
        program = _prepare(play, path, home)
        try:
            code = code or compile(source, path, "exec", dont_inherit=True)
            exec(code, vars(program))
            play.mainloop()  # as IDLE does for a program that leaves it out
        except (Over, SystemExit):
            play.send_film("exited")
        except MemoryError as error:
            vars(program).clear()
            traceback.clear_frames(error.__traceback__)
            play.send_film("memory", _describe(error, path))
            link.hang_up()
        except BaseException as error:
            play.doubt = play.doubt or _not_its_fault(error)
            play.send_film("error", _describe(error, path))
        play.wait_for_threads()
        play.unwound = True


def _prepare(play: Play, path: str, home: str) -> ModuleType:
    """Undo whatever the last run left behind, and return an empty __main__."""
    os.chdir(play.order["folder"])
    for name, loaded in list(sys.modules.items()):
        if _is_the_students(name, loaded, home):
            del sys.modules[name]
    console.install()
    module.install()
    random.seed(play.order["seed"])
    program = sys.modules["__main__"] = ModuleType("__main__")
    program.__file__ = path
    return program


def _is_the_students(name: str, loaded: object, home: str) -> bool:
    file = getattr(loaded, "__file__", None) or ""
    return file.startswith(os.path.join(home, name.split(".")[0]))


def _describe(error: BaseException, path: str) -> Dict[str, object]:
    line = limits.line_in(path, traceback.walk_tb(error.__traceback__))
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == path:
        line, message = error.lineno or 0, error.msg
    return {"type": type(error).__name__, "message": message[:300], "line": line}


def _not_its_fault(error: BaseException) -> str:
    """Say why an error may come from the checker and not from the program, if it may."""
    if isinstance(error, ModuleNotFoundError):
        return "it needs a module that this Python does not have"
    if isinstance(error, FileNotFoundError):
        return "it needs another file, and programs run in an empty folder"
    if isinstance(error, AttributeError) and re.search(r"attribute '_[a-zA-Z]", str(error)):
        return "it may use a private part of the turtle module"
    return ""
