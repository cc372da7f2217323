# A fixed file name, and the edges written out one by one.
from graphics import Circle, GraphWin, Line, Point


def load():
    lines = open("C:/labs/week9/puzzle1.txt").readlines()
    return [[int(lines[row * 5 + col]) for col in range(5)] for row in range(5)]


def display_lights(win, board):
    y = 25
    for row in board:
        x = 25
        for value in row:
            circle = Circle(Point(x, y), 25)
            circle.draw(win)
            circle.setFill("white")
            if value:
                circle.setFill("yellow")
            x += 50
        y += 50


def update_board(board, row, col):
    board[row][col] ^= 1
    if row == 0:
        board[1][col] ^= 1
    elif row == 4:
        board[3][col] ^= 1
    else:
        board[row - 1][col] = (board[row - 1][col] + 1) % 2
        board[row + 1][col] = (board[row + 1][col] + 1) % 2
    if col == 0:
        board[row][1] = 1 - board[row][1]
    elif col == 4:
        board[row][3] = 1 - board[row][3]
    else:
        board[row][col - 1] = int(not board[row][col - 1])
        board[row][col + 1] = int(not board[row][col + 1])
    return board


def check_for_winner(board):
    for row in range(5):
        for col in range(5):
            if board[row][col] == 1:
                return False
    return True


def main():
    board = load()
    win = GraphWin("Lights Out", 250, 250)
    for i in range(4):
        at = 50 * (i + 1)
        Line(Point(at, 0), Point(at, 250)).draw(win)
        Line(Point(0, at), Point(250, at)).draw(win)
    display_lights(win, board)
    while True:
        p = win.getMouse()
        print(p.getX(), p.getY())
        board = update_board(board, int(p.getY()) // 50, int(p.getX()) // 50)
        display_lights(win, board)
        if check_for_winner(board):
            break
    print("YOU WIN!")
    print("GAME OVER")
    win.getMouse()
    win.close()


main()
