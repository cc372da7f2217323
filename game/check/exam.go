// Playing one program on one board after another, and putting the parts together.

package check

import (
	"context"

	"turtlelife/game"
	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/reel"
)

// An exam is the check of one file.
type exam struct {
	ctx    context.Context
	player *player.Player
	engine *board.Engine
	limits player.Limits

	// err is the first failure to play at all. Every later film is empty, and the verdict is thrown away.
	err error

	seeding *seeding // nil until it is needed
}

func (e *exam) judge() Result {
	clicks := e.playClicks()
	if problem, ok := e.cannotBegin(clicks); ok {
		return notChecked(problem)
	}
	r := Result{Clicking: e.judgeClicking(clicks)}
	if r.Clicking.Status == Fail && (r.Clicking.Line > 0 || !clicksWork(clicks) && !e.howItSeeds().itself) {
		r.Constant, r.Periodic, r.Colours, r.Fade = unchecked, unchecked, unchecked, unchecked
	} else {
		constant, periodic := e.tryBoundary(game.Constant), e.tryBoundary(game.Periodic)
		r.Constant, r.Periodic = e.judgeBoundary(constant), e.judgeBoundary(periodic)
		r.Colours, r.Fade = e.judgeColours(constant, periodic), e.judgeFade(constant, periodic)
	}
	r.Status = overall(r.Clicking, r.Constant, r.Periodic, r.Colours)
	return r
}

func (e *exam) play(order player.Order) *reel.Reel {
	film := &player.Film{End: player.Died}
	if e.err == nil {
		if played, err := e.player.Play(e.ctx, order); err == nil {
			film = played
		} else {
			e.err = err
		}
	}
	return reel.New(film)
}

// toClick turns boards into an order's lists of cells.
func toClick(boards ...board.Board) [][]int {
	lists := make([][]int, len(boards))
	for n, b := range boards {
		lists[n] = []int{}
		for _, c := range b.Cells() {
			lists[n] = append(lists[n], c.Number())
		}
	}
	return lists
}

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
