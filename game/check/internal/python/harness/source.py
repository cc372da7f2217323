"""The student's files, read and imported as "python FILE" would."""

import builtins
import importlib.util
import os
import re
import sys
from importlib.machinery import PathFinder
from types import ModuleType
from typing import Any, Callable, Dict, List

from . import AT_START

program = ""  # the path of the file that is run
folder = "\0"  # and of the folder that holds it and its modules
_library: List[str] = []  # the folders of Python's own modules
_ours: Dict[str, ModuleType] = {}  # Python's modules, as the harness imported them
_hidden: List[str] = []  # those of them that have a student's file in their way

_NAMES_AN_ENCODING = rb"\xef\xbb\xbf|([ \t]*(#[ -~]*)?\n)?[ \t]*#.*coding[:=]"
_real_import = builtins.__import__


def enter(path: str, main: ModuleType) -> None:
    """Make this process look as if Python had been started on the file."""
    global program, folder
    program, folder = path, os.path.join(os.path.dirname(path), "")
    os.chdir(folder)
    _library[:] = sys.path[1:]
    sys.argv, sys.path[0], main.__file__ = [path], os.path.dirname(path), path
    sys.modules["__main__"] = main
    _ours.update((name, module) for name, module in sys.modules.items() if name not in AT_START
                 and not name.startswith(("harness", "onturtle", "ongraphics", "_tk", "tkinter.")))
    _hidden[:] = [name for name in _ours if os.path.isfile(f"{folder}{name}.py")
                  and name not in sys.builtin_module_names
                  and "class RawTurtle(TPen, TNavigator):" not in lines(f"{folder}{name}.py")]
    if _hidden:
        builtins.__import__ = _import


def _import(name: str, *more: Any, **named: Any) -> Any:
    """Import afresh first, since turtle itself imports copy, and may get the student's."""
    if name in _ours and is_own(sys._getframe(1).f_code.co_filename):
        for other, module in _ours.items():
            if sys.modules.get(other) is module and (other != "tkinter" or other in _hidden):
                del sys.modules[other]
        builtins.__import__ = _real_import
        importlib.import_module(name)
        builtins.__import__ = _import
        sys.modules.update((other, _ours[other]) for other in _ours.keys() - set(_hidden))
    return _real_import(name, *more, **named)


def shadows(message: str) -> List[str]:
    """Return the student's modules that hide Python's, and may be behind an error."""
    return [name for name in _modules() if name in _hidden
            or f"'{name}'" in message and PathFinder.find_spec(name, _library)]


def _modules() -> List[str]:
    return [name[:-3] for name in sorted(os.listdir(folder)) if name.endswith(".py")]


def leave() -> None:
    """Let the harness import Python's own modules again."""
    builtins.__import__ = _real_import
    sys.path[:] = _library
    for name in _modules():
        if is_own(getattr(sys.modules.get(name), "__file__", None) or ""):
            del sys.modules[name]
    sys.modules.update(_ours)


def after_import(name: str, change: Callable[[ModuleType], None]) -> None:
    """Change a module if it is ever imported, which is too slow to do for every run."""
    class Finder:
        def find_spec(self, wanted: str, *where: object) -> Any:
            spec: Any = PathFinder.find_spec(name) if wanted == name else None
            if spec:
                load = spec.loader.exec_module
                spec.loader.exec_module = lambda module: load(module) or change(module)
            return spec

    if name in sys.modules:
        change(sys.modules[name])
    sys.meta_path.insert(0, Finder())


def is_own(path: str) -> bool:
    return path.startswith(folder)


def read(path: str) -> str:
    """Return a file's text, or raise a SyntaxError for bytes that Python refuses."""
    with open(path, "rb") as file:
        data = file.read()
    # compile() lets through some bytes that Python refuses in a file, so look for those first.
    if sys.version_info < (3, 14) and not data.isascii() and not re.match(
            _NAMES_AN_ENCODING, data) or b"\0" in data:
        odd = re.search("[\0\udc80-\udcff]", data.decode(errors="surrogateescape"))
        if odd:
            line = odd.string.count("\n", 0, odd.start()) + 1
            raise SyntaxError(f"Non-UTF-8 code starting with '\\x{ord(odd[0]) % 256:02x}', but no "
                              "encoding declared", (path, line, 0, ""))
    try:
        return importlib.util.decode_source(data)
    except (SyntaxError, UnicodeError, LookupError):
        compile(data, path, "exec", dont_inherit=True)  # it may allow any bytes in a comment
        return data.decode("utf-8-sig", "replace")


def lines(path: str) -> List[str]:
    """Return the lines to show, or none if the file cannot be read."""
    try:
        return read(path).split("\n")
    except (SyntaxError, OSError):
        return []
