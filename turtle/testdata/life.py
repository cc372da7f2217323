"""The Game of Life's grid: empty, and then with a cell in every shade."""

SHADES = ["gray0", "gray50", "gray60", "gray70", "gray80", "gray90"]


def grid(wn):
    wn.setup(800, 800)
    wn.tracer(0)
    cells = []
    for i in range(35):
        for j in range(35):
            cell = wn.Turtle()
            cell.penup()
            cell.shape("square")
            cell.shapesize(0.9, 0.9)
            cell.color("gray90")
            cell.goto(-340 + 20 * j, 340 - 20 * i)
            cells.append(cell)
    wn.update()
    wn.look()
    for n, cell in enumerate(cells):
        cell.color(SHADES[n % len(SHADES)])
    wn.update()
    wn.look()


def programs():
    yield "grid", grid
