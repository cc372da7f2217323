// Making the example that goes with a failure.

package check

import (
	"slices"

	"turtlelife/game/check/internal/board"
)

// compare returns an example if yours is not what was expected, and otherwise nil.
func (e *exam) compare(r *run, generation int, before, expected, yours board.Board) *Example {
	wrong := expected.Differences(yours).Cells()
	if len(wrong) == 0 {
		return nil
	}
	// A cell away from the edges is the easier one to think about.
	cell := wrong[max(0, slices.IndexFunc(wrong, func(c board.Cell) bool { return min(c[0], c[1]) > 2 && max(c[0], c[1]) < board.Size-3 }))]
	return e.example(r, generation, cell, before, expected, yours)
}

func (e *exam) example(r *run, generation int, cell board.Cell, before, expected, yours board.Board) *Example {
	clicks := board.Board{}
	if r.clicked {
		clicks = r.start.Board
	}
	return &Example{
		Boundary: r.order.Boundary, Generation: generation, Cell: cell,
		Neighbours: e.engine.Counts(before, r.order.Boundary)[cell.Number()],
		Clicks:     pairs(clicks), Before: pairs(before), Expected: pairs(expected), Yours: pairs(yours),
	}
}

func pairs(b board.Board) [][2]int {
	all := [][2]int{}
	for _, c := range b.Cells() {
		all = append(all, c)
	}
	return all
}

func boardOf(cells [][2]int) (b board.Board) {
	for _, c := range cells {
		b.Set(c, true)
	}
	return b
}
