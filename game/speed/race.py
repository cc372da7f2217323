"""Time the Python twin: race.py TWIN GENERATIONS, with 35 lines of . and O on stdin.

Prints "ready" at the first frame, then the seconds for each generation and the last population.
"""

import sys
import time
import turtle
from typing import Any


def load(path: str) -> dict[str, Any]:
    """Run the twin up to its main loop, and return its global variables."""
    setattr(turtle, "mainloop", lambda: None)
    setattr(turtle.Screen(), "bye", lambda: None)
    twin: dict[str, Any] = {}
    with open(path, encoding="utf-8") as source:
        exec(source.read(), twin)
    return twin


def finish_drawing(wn: Any) -> None:
    """Ask the X server a question, which it answers after all that came before."""
    wn.getcanvas().winfo_pointerxy()


def main() -> None:
    twin, generations = load(sys.argv[1]), int(sys.argv[2])
    wn, cells = twin["wn"], twin["cells"]
    finish_drawing(wn)
    print("ready", flush=True)

    rows = [line for line in sys.stdin if not line.startswith("!")]
    for row, line in zip(cells, rows):
        for cell, letter in zip(row, line):
            if letter == "O":
                cell.state = 1
                cell.color("gray0")
    twin["boundaryCondition"] = 2
    wn.update()

    start = time.perf_counter()
    for _ in range(generations):
        twin["updateCells"]()
        wn.update()
    finish_drawing(wn)
    seconds = (time.perf_counter() - start) / generations
    print(seconds, sum(cell.state for row in cells for cell in row))


if __name__ == "__main__":
    main()
