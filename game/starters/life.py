"""Conway's Game of Life.

Write getNeighbors and updateCells, near the end. The rest is done.
To play: click cells, press Return in the window, and then type 1
or 2 in the console.
"""

import math
import sys
import time
import turtle

CONSTANT = 1  # everything outside the grid is dead
PERIODIC = 2  # left meets right, and top meets bottom

boundaryCondition = 0  # until the player has answered

cells = []  # row i, column j is cells[i][j]
onClick = True
stop = False


def initializeTheCells() -> None:
    """Make a turtle for every cell."""
    for i in range(35):
        cells.append([])
        for j in range(35):
            newCell = turtle.Turtle()
            newCell.penup()
            newCell.shape("square")
            newCell.shapesize(stretch_wid=0.9, stretch_len=0.9)
            cells[i].append(newCell)
            newCell.state = 0
            newCell.color("gray90")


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
    if onClick:
        if x > -350 and x < 350 and y > -350 and y < 350:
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


# ---------------- Your part starts here ----------------


# Return how many of the eight cells around row i, column j are
# alive. A cell is alive if its state is 1. Do not count the cell
# itself. At the edges, boundaryCondition decides:
#   CONSTANT: everything outside the grid is dead.
#   PERIODIC: left meets right, and top meets bottom.
def getNeighbors(i: int, j: int) -> int:
    pass


# Take one time step, in two passes.
#   Pass 1: record each cell's number of live neighbours.
#   Pass 2: give each cell its new state and its new colour.
# A live cell stays alive with two or three live neighbours, a
# dead cell comes alive with exactly three, and all others are
# dead. Alive is 1 and "gray0"; dead is 0 and "gray90".
#
# Bonus: a cell that dies turns "gray50", and then goes a shade
# a step through "gray60", "gray70" and "gray80" to "gray90".
def updateCells() -> None:
    pass


# ---------------- Your part ends here ----------------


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
print("Click cells in the window, then press Return there.")
writeBanner("Click cells, then press Return")
turtle.mainloop()
wn.bye()

# mypy: disable-error-code="attr-defined, var-annotated, empty-body"
