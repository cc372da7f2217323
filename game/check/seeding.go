// Programs that make a board of their own.

package check

import (
	"turtlelife/game"
	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/player"
)

// seeding says whether a program makes a board of its own.
type seeding struct {
	itself bool // cells come alive with no click
	atPlay bool // and they are a real board, not a wrong rule's doing
}

// howItSeeds watches what the program does when nobody clicks.
func (e *exam) howItSeeds() seeding {
	if e.seeding != nil {
		return *e.seeding
	}
	watch := func(seed int) (*run, board.Board) {
		r := e.newRun(player.Order{Boundary: game.Constant, Rounds: provingGenerations, Seed: seed})
		if len(r.Frames) == 0 {
			return r, board.Board{}
		}
		return r, r.Boards[r.likeliestReading()][len(r.Frames)-1]
	}
	r, last := watch(1)
	e.seeding = &seeding{itself: isPattern(last)}
	if e.seeding.itself {
		_, other := watch(2)
		e.seeding.atPlay = other != last || e.followFromShown(r, 0)
	}
	return *e.seeding
}

// isPattern reports whether a board is more than a stray cell, and less than a grid not yet painted.
func isPattern(b board.Board) bool { return b.Count() >= 3 && b.Count() <= board.Size*board.Size*5/6 }
