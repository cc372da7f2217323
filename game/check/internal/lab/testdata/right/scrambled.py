# It makes its own board by pressing at random, keeps a set of the lit squares, and has a handler.
import random

from graphics import Circle, GraphWin, Line, Point

window = GraphWin("Lights Out", 250, 250)
grid = {(r, c) for r in range(5) for c in range(5)}
lit = set()
bulbs = {}


def press(r, c):
    cross = {(r, c), (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
    lit.symmetric_difference_update(cross & grid)


def paint():
    for place in grid:
        bulbs[place].setFill("yellow" if place in lit else "white")


def clicked(point):
    press(int(point.getY() / 50), int(point.getX() / 50))
    paint()
    if not lit:
        print("YOU WIN!")
        print("GAME OVER")
        window.quit()


for k in (50, 100, 150, 200):
    Line(Point(k, 0), Point(k, 250)).draw(window)
    Line(Point(0, k), Point(250, k)).draw(window)
for r, c in sorted(grid):
    bulbs[r, c] = Circle(Point(c * 50 + 25, r * 50 + 25), 25).draw(window)
for r, c in random.sample(sorted(grid), 7):
    press(r, c)
paint()
window.setMouseHandler(clicked)
window.mainloop()
