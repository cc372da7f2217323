"""python -m turtlelife: runs the installed program, and has it check with this Python."""

import os
import sys


def main() -> int:
    """Run the program with this command's arguments, and return its exit code."""
    # -m has put the current folder first, where a student's csv.py would be run as Python's own.
    sys.path[:] = [folder for folder in sys.path if folder not in ("", os.getcwd())]
    import signal
    import subprocess
    from importlib.metadata import files

    # The program may not be on the PATH. pip's record says where it is, except after --target.
    name = "turtlelife.exe" if os.name == "nt" else "turtlelife"
    in_target = os.path.join(os.path.dirname(os.path.dirname(__file__)), "bin", name)
    found = [in_target] if os.path.isfile(in_target) else [
        str(file.locate()) for file in files("turtlelife") or [] if file.name == name]
    if not found or not os.path.isfile(found[0]):
        sys.exit(f"turtlelife: {name} is not where pip put it. "
                 "Install it again, with --force-reinstall.")

    command = [found[0], *sys.argv[1:]]
    os.environ["TURTLELIFE_PYTHON"] = sys.executable
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # the program gets Ctrl-C too, and tidies up
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
