# One flat list, a function that returns a new board, and a count of the moves.
from graphics import Circle, GraphWin, Line, Point

SIZE = 50


def read(name):
    values = []
    for line in open(name):
        if line.strip() != "":
            values.append(int(line))
    return values


def after_press(values, place):
    changed = list(values)
    changed[place] = 1 - values[place]
    if place >= 5:
        changed[place - 5] = 1 - values[place - 5]
    if place < 20:
        changed[place + 5] = 1 - values[place + 5]
    if place % 5 != 0:
        changed[place - 1] = 1 - values[place - 1]
    if place % 5 != 4:
        changed[place + 1] = 1 - values[place + 1]
    return changed


def show(win, values):
    for place in range(25):
        x = place % 5 * SIZE + SIZE / 2
        y = place // 5 * SIZE + SIZE / 2
        lamp = Circle(Point(x, y), SIZE / 2)
        lamp.setFill("yellow" if values[place] == 1 else "white")
        lamp.draw(win)


lamps = read(input("File name: "))
screen = GraphWin("Lights Out", 5 * SIZE, 5 * SIZE)
edge = SIZE
while edge < 5 * SIZE:
    Line(Point(edge, 0), Point(edge, 5 * SIZE)).draw(screen)
    Line(Point(0, edge), Point(5 * SIZE, edge)).draw(screen)
    edge += SIZE
show(screen, lamps)
moves = 0
while 1 in lamps:
    spot = screen.getMouse()
    lamps = after_press(lamps, int(spot.getY() / SIZE) * 5 + int(spot.getX() / SIZE))
    moves += 1
    show(screen, lamps)
print("YOU WIN!")
print("GAME OVER")
print("It took", moves, "moves")
screen.close()
