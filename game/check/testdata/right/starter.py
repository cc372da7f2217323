# The starter's shape, finished. The tests make most wrong programs by editing this one.
import math
import time
import turtle

wn = turtle.Screen()
wn.setup(width=35 * 20 + 100, height=35 * 20 + 100)
wn.tracer(0)
pen = turtle.Turtle()
pen.hideturtle()
pen.penup()
pen.goto(0, 365)
cells = []
onClick = True
stop = False
boundaryCondition = 0


def banner(text):
    pen.clear()
    pen.write(text, align="center", font=("Arial", 20, "normal"))


def initializeTheCells():
    for i in range(35):
        cells.append([])
        for j in range(35):
            cell = turtle.Turtle()
            cell.penup()
            cell.shape("square")
            cell.shapesize(stretch_wid=0.9, stretch_len=0.9)
            cells[i].append(cell)
            cell.state = 0
            cell.color("gray90")


def showTheUniverse():
    for i in range(35):
        for j in range(35):
            cells[i][j].goto(-340 + 20 * j, 340 - 20 * i)
    wn.update()


def selectCells(x, y):
    if onClick and -350 < x < 350 and -350 < y < 350:
        j = math.floor((x + 350) / 20)
        i = math.floor((350 - y) / 20)
        cells[i][j].state = 1 - cells[i][j].state
        cells[i][j].color("gray0" if cells[i][j].state else "gray90")
    wn.update()  # after a click


def getNeighbors(i, j):
    count = 0
    for r in (i - 1, i, i + 1):
        for c in (j - 1, j, j + 1):
            if (r, c) == (i, j):
                continue
            if boundaryCondition == 2:
                count += cells[r % 35][c % 35].state
            elif 0 <= r < 35 and 0 <= c < 35:
                count += cells[r][c].state
    return count


def paint(cell):
    cell.color("gray0" if cell.state == 1 else "gray90")


def updateCells():
    counts = [[0] * 35 for i in range(35)]
    for i in range(35):  # pass 1
        for j in range(35):
            counts[i][j] = getNeighbors(i, j)
    for i in range(35):  # pass 2
        for j in range(35):  # each column
            cell = cells[i][j]
            n = counts[i][j]
            cell.state = 1 if n == 3 or (n == 2 and cell.state == 1) else 0
            paint(cell)
            # after a cell
        # after a row


def esc():
    global stop
    stop = True


def start():
    global onClick, boundaryCondition
    onClick = False
    banner("Choose the boundary in the console")
    boundaryCondition = int(input("Boundary condition? 1 constant, 2 periodic: "))
    banner("Escape stops")
    while not stop:
        wn.update()  # each step
        updateCells()
        time.sleep(0.05)
    banner("Done")
    turtle.done()


initializeTheCells()
showTheUniverse()
banner("Click cells, then press Return")
wn.listen()
wn.onkeypress(start, "Return")
wn.onkeypress(esc, "Escape")
wn.onscreenclick(selectCells)
turtle.mainloop()
