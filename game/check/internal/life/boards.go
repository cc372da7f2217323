// The boards that every program is given.

package life

import (
	"math/rand/v2"

	"turtlelife/game"
	"turtlelife/game/check/internal/board"
)

// One random board shows a mistyped index only about one time in four. Within
// provingGenerations, these boards between them show every one: any neighbour
// of any border cell, left out or replaced by any cell of the grid.
// TestBoardsShowEverySlip proves it, and would do so for any other seeds.
var provingSeeds = map[int][]int{
	game.Constant: {262, 2034, 2539, 2863, 1198, 1042, 1435, 1537, 2138, 472, 1254, 693, 1296, 130},
	game.Periodic: {1970, 1500, 2861, 1932, 2558, 2776, 1809, 2982, 1537, 1314, 0},
}

func (e *exercise) seeds(boundary int) []int {
	if e.quick {
		return provingSeeds[boundary][:1]
	}
	return provingSeeds[boundary]
}

const (
	provingGenerations = 4
	firstRounds        = 10 // for the first board, which shows the program's pace
)

// crowdedBoard has a third of its cells alive.
func crowdedBoard(seed int) board.Board {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	return board.Where(func(board.Cell) bool { return random.Uint64()%3 == 0 })
}

// blocks returns 2 by 2 blocks with these top left cells. A block never
// changes, so it can be clicked even in a game that is already running.
func blocks(corners ...board.Cell) (b board.Board) {
	for _, c := range corners {
		b = b.With(board.Of(c, board.Cell{c[0], c[1] + 1}, board.Cell{c[0] + 1, c[1]}, board.Cell{c[0] + 1, c[1] + 1}))
	}
	return b
}
