# The two functions and nothing else.


def update_board(board, row, column):
    for r in range(max(row - 1, 0), min(row + 2, 5)):
        board[r][column] = 1 - board[r][column]
    for c in (column - 1, column + 1):
        if c in range(5):
            board[row][c] = 1 - board[row][c]


def check_for_winner(board):
    return board == [[0] * 5] * 5
