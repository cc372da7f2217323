"""Takes the Go side's requests. Each is played in a copy of this process, where one can be made."""

import gc
import importlib
import json
import os
import sys
from typing import Any, Dict, NoReturn

from . import console, guard, limits, source
from .run import Run, pipe


def main(folder: str, stand_in: str) -> None:
    requests = os.fdopen(os.dup(0), "rb")
    play = importlib.import_module(stand_in + ".main").Play
    pipe.open()
    while True:
        pipe.write(b"\nR\n", flush=True)
        line = requests.readline()
        if not line:
            return
        request = json.loads(line)
        # Most runs need neither of these, which are slow to import. All later copies get them.
        if request["Script"].get("Read"):
            play_this = importlib.import_module("harness.outline").Reading
        else:
            play_this = play
            play.prepare(request["Script"])
        if request["Why"]:
            importlib.import_module(play.tracer)
        gc.freeze()
        child = os.fork() if sys.platform != "win32" else 0
        if not child:
            _play(play_this(request), request, folder)
        os.waitpid(child, 0)


def _play(run: Run, request: Dict[str, Any], folder: str) -> NoReturn:
    Run.current = run
    sys.dont_write_bytecode = True
    gc.set_threshold(50_000)  # a run is short, and most of what it makes lasts
    guard.install(folder)
    console.install()
    limits.start(request)
    source.enter(request["Program"], run.program)
    try:
        run.play(source.read(source.program))
    except BaseException as error:
        run.make_room()
        run.fail(error)
    run.end("exited")
