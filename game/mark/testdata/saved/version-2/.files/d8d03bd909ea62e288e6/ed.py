def update_board(board, row, column):
    for r, c in (row, column), (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
        if 0 <= r < 5 and 0 <= c < 5:
            board[r][c] = 1 - board[r][c]
def check_for_winner(board):
    return sum(map(sum, board)) == 0
