// Making a failure small enough to click by hand.

package life

import (
	"slices"

	"turtlelife/game"
	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/result"
)

// mostTries is how many smaller boards are tried for one example.
const mostTries = 60

// simplest are the boards to try first, since they show most mistakes that are not at an edge.
var simplest = []board.Board{
	board.Of(board.Cell{5, 4}),
	board.Of(board.Cell{5, 4}, board.Cell{5, 5}),
	board.Of(board.Cell{5, 4}, board.Cell{5, 5}, board.Cell{5, 6}),
}

// smallest returns what find sees in a run, on as few live cells as still show
// it. Every board that it returns has been played through the program.
func (e *exercise) smallest(s *series, r *run, find func(*run) *result.Example) *result.Example {
	best := find(r)
	if best == nil || !r.clicked || e.hurry {
		return best
	}
	tried := map[board.Board]bool{{}: true}
	shows := func(b board.Board) bool {
		if tried[b] || len(tried) > mostTries {
			return false
		}
		tried[b] = true
		smaller := e.runBoard(b, s.paced(r, best.Generation+1))
		if !smaller.clicked || smaller.Crash.Type != "" {
			return false
		}
		example := find(smaller)
		if example == nil || example.Generation > best.Generation {
			return false
		}
		best, s.printed = example, smaller.Printed
		return true
	}
	if slices.ContainsFunc(simplest, shows) {
		return best
	}

	// Most other mistakes need only the wrong cell's surroundings, one generation
	// earlier. Failing that, take away half of the cells, a quarter, and so on.
	for shrunk := true; shrunk; {
		before, clicks := boardOf(best.Before), best.Clicks
		shrunk = slices.ContainsFunc([]board.Board{near(before, best.Cell, 1), near(before, best.Cell, 2), before},
			func(b board.Board) bool { return (best.Generation > 1 || b.Count() < len(clicks)) && shows(b) })
		for size := (len(clicks) + 1) / 2; size >= 1 && !shrunk; size /= 2 {
			for some := range slices.Chunk(clicks, size) {
				shrunk = shrunk || shows(boardOf(clicks).Without(boardOf(some)))
			}
		}
	}
	return best
}

// near returns the live cells within reach of c, looking round the edges too.
func near(b board.Board, c board.Cell, reach int) board.Board {
	area := board.Of(c)
	for range reach {
		for _, inside := range area.Cells() {
			around := inside.Neighbours(game.Periodic)
			area = area.With(board.Of(around[:]...))
		}
	}
	return b.Within(area)
}
