// Package pattern reads and writes Life pattern files, and has the built-in
// patterns. It draws nothing. ../manual/playing.md describes the formats.
package pattern

import (
	"fmt"

	"turtlelife/game/internal/grid"
)

// size is the number of rows of the grid, and of columns.
const size = grid.Size

// A Board is the state of every cell, by row and then column: 0 dead, 1 alive.
type Board = grid.Board

// The boundary conditions, numbered as in the handout.
const (
	constant = 1
	periodic = 2
)

// A Pattern is a set of live cells that has been placed on the grid.
type Pattern struct {
	Board    Board // the cells, where the file puts them or else centred
	Boundary int   // 1 constant, 2 periodic, or 0 if the file does not say

	// Note, unless it is empty, says why the file may not have been read as it
	// was meant: a title was skipped, or its last row may be cut short. Show it to the user.
	Note string

	top, left int // the cell of Board that At moves
}

// At returns the board with the pattern's top left corner moved to (row, col).
// It is an error if a live cell would then be off the grid.
func (p Pattern) At(row, col int) (Board, error) {
	var moved Board
	for from := range grid.Places {
		if p.Board[from.I][from.J] == 0 {
			continue
		}
		to := grid.At(row+from.I-p.top, col+from.J-p.left)
		if !to.Inside() {
			return Board{}, p.offTheGrid()
		}
		moved[to.I][to.J] = 1
	}
	return moved, nil
}

func (p Pattern) offTheGrid() error {
	bottom, right := 0, 0
	for at := range grid.Places {
		if p.Board[at.I][at.J] != 0 {
			bottom, right = max(bottom, at.I), max(right, at.J)
		}
	}
	return fmt.Errorf("the pattern would run off the grid; its top left can go from 0,0 to %d,%d",
		p.top+size-1-bottom, p.left+size-1-right)
}
