def update_board(board, row, column):
    board[row][column] = 1 - board[row][column]
def check_for_winner(board):
    return sum(map(sum, board)) == 0
