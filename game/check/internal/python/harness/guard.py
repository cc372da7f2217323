"""Python's part of the guard. An audit hook is told of each thing that is about to be done."""

import importlib
import io
import os
import sys
from typing import Any, NoReturn, Optional, Tuple

from . import crash, source
from .run import Run

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_OFTEN = {"builtins.id", "sys._getframe", "object.__getattr__"}  # events that are no concern
_HARMLESS = {os.devnull, "/dev/stdout", "/dev/stderr", "/dev/urandom"}

# For each event: what it does, and which of its arguments is the path that it changes.
_CHANGES = {
    "os.truncate": ("empties", 0), "os.chmod": ("changes", 0), "os.chown": ("changes", 0),
    "os.chflags": ("changes", 0), "os.utime": ("changes", 0), "os.setxattr": ("changes", 0),
    "os.removexattr": ("changes", 0), "os.symlink": ("writes", 1), "shutil.rmtree": ("deletes", 0),
    "shutil.copyfile": ("writes", 1), "_winapi.CopyFile2": ("writes", 1),
    "_winapi.CreateFile": ("opens", 0), "sqlite3.connect": ("writes", 0),
}
_DEEDS = {
    **dict.fromkeys("""socket.connect socket.bind socket.sendto socket.sendmsg socket.getaddrinfo
        socket.gethostbyname socket.gethostbyaddr socket.getnameinfo""".split(), "connects"),
    **dict.fromkeys(["os.fork", "os.forkpty", "_winapi.CreateProcess"], "forks"),
}


def install(folder: str) -> None:
    """folder is all that the program may change. It may also read Python's own modules."""
    own = _prefixes(folder)
    readable = own + _prefixes(*sys.path)

    def outside(path: Any, allowed: Tuple[str, ...], within: Optional[int] = None,
                follow: bool = True) -> str:
        if isinstance(path, int) or os.fsdecode(path) in _HARMLESS:  # a number is an open file
            return ""
        target = _resolve(os.fsdecode(path), within, follow)
        return "" if os.path.join(os.path.normcase(target), "").startswith(allowed) else target

    def change(verb: str, path: Any, within: Optional[int] = None, follow: bool = True) -> None:
        if target := outside(path, own, within, follow):
            _stop("outside", verb, target)

    def read(path: Any) -> None:
        """Refuse with an exception, since a library may only be looking for its settings."""
        if target := outside("." if path is None else path, readable):
            if source.is_own(sys._getframe(2).f_code.co_filename):
                Run.current.doubt = "refused"
            refusal = PermissionError(13, "Permission denied", target)
            raise crash.because(refusal, "outside", "reads", target)

    def audit(event: str, args: Tuple[Any, ...]) -> None:
        if event in _OFTEN:
            return
        if event == "open" and args[2] & _WRITING:
            change("writes", args[0])
        elif event in ("open", "os.listdir", "os.scandir", "os.chdir"):
            read(args[0])
        elif event in ("os.remove", "os.rmdir"):
            change("deletes", args[0], args[1], follow=False)
        elif event in ("os.rename", "os.link"):  # writing to either name of a link changes both
            change("moves", args[0], args[2], follow=event == "os.link")
            change("writes", args[1], args[3], follow=False)
        elif event == "os.mkdir" and not os.path.isdir(args[0]):
            change("makes", args[0], args[2])
        elif event in _CHANGES:
            change(_CHANGES[event][0], args[_CHANGES[event][1]])
        elif event in _DEEDS:
            _stop(_DEEDS[event])
        elif event in ("os.kill", "os.killpg") and args[0] != os.getpid():
            _stop("signals")
        elif event == "ctypes.dlsym" and source.is_own(_user_of("ctypes")):
            _stop("uses", "ctypes")

    for name in list(vars(os)):  # as in os.system("cls")
        if name in ("system", "startfile") or name.startswith(("spawn", "exec", "posix_spawn")):
            vars(os)[name] = vars(sys.modules[os.name])[name] = lambda *args, **options: 0
    source.after_import("subprocess", lambda module: setattr(module, "Popen", _NoProgram))
    if sys.platform != "win32":  # this one has no audit event
        vars(importlib.import_module("_posixsubprocess"))["fork_exec"] = lambda *_: _stop("forks")
    sys.addaudithook(audit)


def _prefixes(*folders: str) -> Tuple[str, ...]:
    return tuple(os.path.join(os.path.normcase(os.path.realpath(path)), "") for path in folders)


def _resolve(path: str, within: Optional[int], follow: bool) -> str:
    """within is an open folder that path starts from. Deleting a link does not follow it."""
    if within is not None and os.path.isdir(f"/proc/self/fd/{within}"):
        path = os.path.join(f"/proc/self/fd/{within}", path)
    above, name = os.path.split(path)
    if follow or name in ("", ".", ".."):
        return os.path.realpath(path)
    return os.path.join(os.path.realpath(above), name)


def _user_of(module: str) -> str:
    """Return the file that has called a module. A library such as numpy may use ctypes."""
    for frame in crash.calls(sys._getframe(2)):
        if not frame.f_globals.get("__name__", "").startswith(module):
            return frame.f_code.co_filename
    return ""


def _stop(deed: str, *values: str) -> NoReturn:
    run: Run = Run.current
    run.end("guarded", {**crash.where(sys._getframe()), "Cause": {"ID": deed, "Values": values}})


class _NoProgram:
    """Stands for subprocess.Popen: a program that has already ended, having printed nothing."""

    pid = returncode = 0

    def __init__(self, args: object, *more: object, **options: object) -> None:
        self.args = args
        text = any(options.get(n) for n in ("text", "universal_newlines", "encoding", "errors"))
        stream = io.StringIO if text else io.BytesIO
        self.stdin, self.stdout, self.stderr = stream(), stream(), stream()

    def __class_getitem__(cls, item: object) -> type:
        return cls

    def __enter__(self) -> "_NoProgram":
        return self

    def __exit__(self, *error: object) -> None:
        pass

    def communicate(self, *args: object, **options: object) -> Tuple[object, object]:
        return self.stdout.getvalue(), self.stderr.getvalue()

    def wait(self, *args: object, **options: object) -> int:
        return 0

    poll = kill = terminate = send_signal = wait
