# The click goes down a chain of ifs, and each toggle is written out.
from graphics import Circle, GraphWin, Point, Rectangle, Text


def initialize_board(filename):
    infile = open(filename)
    board = [[], [], [], [], []]
    for row in board:
        while len(row) < 5:
            row.append(eval(infile.readline()))
    return board


def which(pixels):
    if pixels < 50:
        return 0
    elif pixels < 100:
        return 1
    elif pixels < 150:
        return 2
    elif pixels < 200:
        return 3
    return 4


def display_lights(window, board):
    for r in range(len(board)):
        for c in range(len(board[r])):
            light = Circle(Point(50 * c + 25, 50 * r + 25), 25)
            if board[r][c] == 0:
                light.setFill("white")
            elif board[r][c] == 1:
                light.setFill("yellow")
            light.draw(window)


def update_board(board, row, column):
    for down, across in [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)]:
        r = row + down
        c = column + across
        if r < 0 or r > 4 or c < 0 or c > 4:
            continue
        if board[r][c] == 0:
            board[r][c] = 1
        else:
            board[r][c] = 0


def check_for_winner(board):
    won = True
    for row in board:
        if sum(row) != 0:
            won = False
    return won


def main():
    window = GraphWin("Lights Out", 250, 250)
    for x in range(0, 250, 50):
        for y in range(0, 250, 50):
            Rectangle(Point(x, y), Point(x + 50, y + 50)).draw(window)
    board = initialize_board("lights.txt")
    display_lights(window, board)
    game_over = False
    while game_over is False:
        p = window.getMouse()
        update_board(board, which(p.getY()), which(p.getX()))
        display_lights(window, board)
        game_over = check_for_winner(board)
    message = Text(Point(125, 125), "GAME OVER")
    message.setSize(24)
    message.setTextColor("red")
    message.draw(window)
    window.getMouse()
    window.close()


main()
