"""What the student writes: one time step, in two passes.

This file does not run alone. `turtlelife starter --solved life.py` puts
all that follows the imports in place of the starter's blanks.
"""

import sys

from life import PERIODIC, boundaryCondition, cells  # type: ignore[import]

fade = "--fade" in sys.argv  # the bonus
neighbors = [[0] * 35 for i in range(35)]  # for pass 1


def getNeighbors(i: int, j: int) -> int:
    """Count the live cells among the eight around (i, j)."""
    count = 0
    for row in range(i - 1, i + 2):
        for column in range(j - 1, j + 2):
            if row != i or column != j:
                count += stateAt(row, column)
    return count


def stateAt(row: int, column: int) -> int:
    """Return the state of a cell, which may be off the grid."""
    state = 0  # constant: everything outside the grid is dead
    if 0 <= row < 35 and 0 <= column < 35:
        state = cells[row][column].state
    elif boundaryCondition == PERIODIC:
        state = cells[row % 35][column % 35].state
    return state


def updateCells() -> None:
    """Take one time step: count them all, then change them."""
    pass1()
    pass2()


def pass1() -> None:
    """Record each cell's number of live neighbours."""
    for i in range(35):
        for j in range(35):
            neighbors[i][j] = getNeighbors(i, j)


def pass2() -> None:
    """Give each cell its new state and colour."""
    for i in range(35):
        for j in range(35):
            cell = cells[i][j]
            cell.state = nextState(cell.state, neighbors[i][j])
            if cell.state == 0 and fade:
                color = nextShade(cell.fillcolor())
            else:
                color = colorOf(cell.state)
            if color != cell.fillcolor():  # colouring is slow
                cell.color(color)


def nextState(state: int, neighbors: int) -> int:
    """Apply the rule of Life."""
    if state == 1 and neighbors in (2, 3):
        return 1  # a live cell stays alive with two or three
    if state == 0 and neighbors == 3:
        return 1  # a dead cell comes alive with exactly three
    return 0


def colorOf(state: int) -> str:
    """Return the colour of a live cell, or of a dead one."""
    if state == 1:
        return "gray0"
    return "gray90"


def nextShade(color: str) -> str:
    """Return the colour that a dead cell takes after this one."""
    if color == "gray0":
        return "gray50"
    elif color == "gray50":
        return "gray60"
    elif color == "gray60":
        return "gray70"
    elif color == "gray70":
        return "gray80"
    else:
        return "gray90"
