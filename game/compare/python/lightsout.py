"""The two functions that the student writes in the Lights Out lab."""

Board = list[list[int]]  # five rows of five lights: 1 on, 0 off


def update_board(board: Board, row: int, column: int) -> None:
    """Toggle a light, and those around it."""
    board[row][column] = 1 - board[row][column]
    if row > 0:
        board[row - 1][column] = 1 - board[row - 1][column]
    if row < 4:
        board[row + 1][column] = 1 - board[row + 1][column]
    if column > 0:
        board[row][column - 1] = 1 - board[row][column - 1]
    if column < 4:
        board[row][column + 1] = 1 - board[row][column + 1]


def check_for_winner(board: Board) -> bool:
    """Find out whether every light is off."""
    total = 0
    for row in range(5):
        for col in range(5):
            total += board[row][col]
    return total == 0
