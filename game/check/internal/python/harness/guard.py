"""Keeps a program from harming the marker's files by accident."""

from typing import Callable, NoReturn


def install(folder: str, stop: Callable[[str], NoReturn]) -> None:
    """Called once, before any of the program runs. stop takes what it tried: "it deletes x"."""
    raise NotImplementedError("the guard is not written yet")
