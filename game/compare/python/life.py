"""Conway's Game of Life: the finished assignment.

The student writes getNeighbors and the functions after it.
Run it with `python3 life.py`, and add `--fade` for the bonus.
"""

import math
import sys
import time
import turtle

CONSTANT = 1  # everything outside the grid is dead
PERIODIC = 2  # left meets right, and top meets bottom

boundaryCondition = 0  # until the player has answered
fade = "--fade" in sys.argv  # the bonus

cells = []  # row i, column j is cells[i][j]
neighbors = [[0] * 35 for i in range(35)]  # for pass 1
onClick = True
stop = False


def initializeTheCells() -> None:
    """Make a turtle for every cell."""
    for i in range(35):
        cells.append([])
        for j in range(35):
            cell = turtle.Turtle()
            cell.penup()
            cell.shape("square")
            cell.shapesize(0.9, 0.9)
            cells[i].append(cell)
            cell.state = 0
            cell.color("gray90")


def showTheUniverse() -> None:
    """Move every cell to its place in the grid."""
    for i in range(35):
        for j in range(35):
            x = -340 + 20 * j
            y = 340 - 20 * i
            cells[i][j].goto(x, y)
    wn.update()


def selectCells(x: float, y: float) -> None:
    """Toggle the cell under a click."""
    if onClick and -350 < x < 350 and -350 < y < 350:
        j = math.floor((x + 350) / 20)
        i = math.floor((350 - y) / 20)
        if cells[i][j].state == 0:
            cells[i][j].state = 1
            cells[i][j].color("gray0")
        else:
            cells[i][j].state = 0
            cells[i][j].color("gray90")
    wn.update()


def start() -> None:
    """End the clicking, and run the game until Escape."""
    global onClick, stop
    if not onClick:
        return  # a second Return
    onClick = False
    askForBoundary("Choose the boundary in the console: 1 or 2")

    stop = False
    writeBanner("Press Escape to stop")
    while not stop:
        wn.update()
        updateCells()
        time.sleep(0.05)
    writeBanner("Done. Press Escape to close the window")


def askForBoundary(banner: str) -> None:
    """Ask until there is a good answer."""
    global boundaryCondition
    while boundaryCondition == 0:
        writeBanner(banner)
        answer = ask("Boundary condition? Type 1 (constant) "
                     "or 2 (periodic), then Enter:\n")
        if answer.strip().lower() in ("1", "constant"):
            boundaryCondition = CONSTANT
        elif answer.strip().lower() in ("2", "periodic"):
            boundaryCondition = PERIODIC
        else:
            print(f"Expected 1 or 2, not {answer!r}.")


def esc() -> None:
    """Stop the game. Pressed again, close the window."""
    global stop
    if stop:
        close()
        return
    stop = True
    writeBanner("Press Escape again to close the window")


def writeBanner(text: str) -> None:
    """Replace the line of text above the grid."""
    pen.clear()
    pen.write(text, align="center", font=("Arial", 20, "normal"))
    wn.update()


def ask(question: str) -> str:
    """Return a line from the console, if it has any more."""
    try:
        return input(question)
    except EOFError:
        sys.exit("The console's input has ended.")


def close() -> None:
    """End the run first, so that it never draws in a closed window."""
    global stop
    stop = True
    window.quit()  # mainloop returns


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
            if cell.state == 1:
                color = "gray0"
            elif fade:
                color = nextShade(cell.fillcolor())
            else:
                color = "gray90"
            if color != cell.fillcolor():  # colouring is slow
                cell.color(color)


def nextState(state: int, neighbors: int) -> int:
    """Apply the rule of Life."""
    if state == 1 and neighbors in (2, 3):
        return 1  # a live cell stays alive with two or three
    if state == 0 and neighbors == 3:
        return 1  # a dead cell comes alive with exactly three
    return 0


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


wn = turtle.Screen()
wn.setup(35 * 20 + 100, 35 * 20 + 100)
wn.title("Game of Life")
wn.tracer(0)
window = wn.getcanvas().winfo_toplevel()
window.protocol("WM_DELETE_WINDOW", close)  # the close button

pen = turtle.Turtle()
pen.hideturtle()
pen.penup()
pen.goto(0, 365)

initializeTheCells()
showTheUniverse()

wn.listen()
wn.onkeypress(start, "Return")
wn.onkeypress(esc, "Escape")
wn.onscreenclick(selectCells)
writeBanner("Click cells, then press Return")
turtle.mainloop()
wn.bye()

# mypy: disable-error-code="attr-defined, var-annotated"
