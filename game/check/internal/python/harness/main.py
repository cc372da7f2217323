"""Runs the student's file afresh for each script that the Go side sends."""

import gc
import importlib
import os
import random
import sys
from types import FrameType
from typing import Any, NoReturn

from . import console, crash, limits
from .link import Link
from .run import Over, Run


def main(folder: str, path: str, home: str, memory: str, guarded: str) -> None:
    """path is a copy of the file, and home the folder where its own modules are."""
    sys.dont_write_bytecode = True
    play = importlib.import_module("standin.main").Play
    if guarded == "true":
        importlib.import_module("harness.guard").install(folder, _stop_for_guard)
    link = Link()
    if home:
        sys.path.append(home)  # last, so that a classmate's random.py is not taken for Python's
    gc.set_threshold(50_000)  # a run makes 1,225 turtles, and none is rubbish until it ends
    gc.freeze()
    crash.Files.program, crash.Files.home = path, home
    Run.home = home
    watching = False
    while True:
        link.send(ready=True)
        sys.argv = [path]
        run = Run.current = play(link, link.receive())
        if not watching:
            limits.start(link, int(memory))
            watching = True
        _prepare(run, path, home)
        _execute(run, path)
        sys.settrace(None)
        run.unwind()
        run.unwound = True


def _prepare(run: Run, path: str, home: str) -> None:
    """Undo whatever the last run left behind."""
    os.chdir(run.request["folder"])
    for name, loaded in list(sys.modules.items()):
        if home and _is_the_students(name, loaded, home):
            del sys.modules[name]
    console.install()
    random.seed(0)
    run.program.__file__ = path
    sys.modules["__main__"] = run.program


def _is_the_students(name: str, loaded: object, home: str) -> bool:
    file = getattr(loaded, "__dict__", {}).get("__file__") or ""
    return file.startswith(home) and file.startswith(os.path.join(home, name.split(".")[0]))


def _execute(run: Run, path: str) -> None:
    with open(path, encoding="utf-8") as file:
        source = file.read()
    try:
        run.begin()
        code = run.compile(source, path)
        if run.request["trace"]:
            _trace(run, path)
        exec(code, vars(run.program))
        run.finish()
        run.send("exited")
    except (Over, SystemExit):
        run.send("exited")
    except MemoryError as error:
        vars(run.program).clear()
        run.send("memory", crash.describe(error))
        run.link.hang_up()
    except BaseException as error:
        run.report(error)


def _trace(run: Run, path: str) -> None:
    def follow(frame: FrameType, event: str, value: object) -> Any:
        if frame.f_code.co_filename != path:
            return None
        run.ran.add(frame.f_lineno or 0)
        return follow
    sys.settrace(follow)


def _stop_for_guard(why: str) -> NoReturn:
    run: Run = Run.current
    run.send("guarded", {**crash.where(sys._getframe()), "message": why})
    run.link.hang_up()
