// What the student writes in the lab's second week.

package lightsout

// updateBoard toggles a light, and those above, below, left and right of it.
func updateBoard(board *Board, row, column int) {
	board[row][column] = 1 - board[row][column]
	if row > 0 {
		board[row-1][column] = 1 - board[row-1][column]
	}
	if row < 4 {
		board[row+1][column] = 1 - board[row+1][column]
	}
	if column > 0 {
		board[row][column-1] = 1 - board[row][column-1]
	}
	if column < 4 {
		board[row][column+1] = 1 - board[row][column+1]
	}
}

// checkForWinner reports whether every light is off.
func checkForWinner(board Board) bool {
	sum := 0
	for row := range 5 {
		for col := range 5 {
			sum += board[row][col]
		}
	}
	return sum == 0
}
