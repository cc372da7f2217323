// The boards that every program is given.

package life

import (
	"math/rand/v2"

	"turtlelife/game"
	"turtlelife/game/check/internal/board"
)

// One random board shows a mistyped index only about one time in four. With the
// long runs, these boards between them show every one: any neighbour of any
// border cell, left out or replaced by any cell of the grid. Each was the seed
// that showed most of the slips still left, and TestBoardsShowEverySlip is the proof.
var provingSeeds = map[int][]int{
	game.Constant: {262, 3351, 9207, 9846, 13896, 7187, 16145, 48384, 62295, 2291},
	game.Periodic: {8208, 82702, 619},
}

func (e *exercise) seeds(boundary int) []int {
	if e.quick {
		return provingSeeds[boundary][:1]
	}
	return provingSeeds[boundary]
}

// longSeeds are the boards that run for longGenerations.
var longSeeds = map[int]int{game.Constant: 160, game.Periodic: 30}

const (
	provingGenerations = 5
	longGenerations    = 60
	firstGenerations   = 8 // for the first board, which shows the program's pace
)

// endings are boards that die out, settle and oscillate.
var endings = []board.Board{
	board.Of(board.Cell{5, 4}, board.Cell{6, 5}, board.Cell{7, 6}),
	board.Of(board.Cell{5, 4}, board.Cell{5, 5}, board.Cell{6, 4}),
	board.Of(board.Cell{5, 4}, board.Cell{5, 5}, board.Cell{5, 6}),
}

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
