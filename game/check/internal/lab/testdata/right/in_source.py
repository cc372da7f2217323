# No functions: the board is in the source, and the same circles are recoloured.
from graphics import Circle, GraphWin, Line, Point

board = [[0, 0, 0, 0, 0],
         [0, 0, 1, 0, 0],
         [0, 1, 1, 1, 0],
         [0, 0, 1, 0, 0],
         [0, 1, 0, 1, 0]]
shades = ["white", "yellow"]
win = GraphWin("Lights Out", 250, 250)
for n in range(1, 5):
    Line(Point(n * 50, 0), Point(n * 50, 250)).draw(win)
    Line(Point(0, n * 50), Point(250, n * 50)).draw(win)

bulbs = {}
for i in range(5):
    for j in range(5):
        bulbs[i, j] = Circle(Point(25 + 50 * j, 25 + 50 * i), 25)
        bulbs[i, j].setFill(shades[board[i][j]])
        bulbs[i, j].draw(win)

while sum(map(sum, board)) > 0:
    where = win.getMouse()
    i = int(where.y // 50)
    j = int(where.x // 50)
    for r, c in [(i, j), (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]:
        if 0 <= r < 5 and 0 <= c < 5:
            board[r][c] = 1 - board[r][c]
            bulbs[r, c].setFill(shades[board[r][c]])
print("YOU WIN!")
print("GAME OVER")
win.getMouse()
win.close()
