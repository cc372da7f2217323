// A mistyped index in the case for one corner or one edge.

package mistake

import (
	"fmt"
	"slices"

	"turtlelife/game/check/internal/board"
)

const (
	wrongNeighbourID = "wrong-neighbour"
	checkEachIndex   = " Find the case that handles it, and check each index against a drawing of the grid."
)

// wrongNeighbour fits if the wrong cells are one edge's or a few of the border's.
// It has its ID only if one mistyped index explains each of them.
func (e *evidence) wrongNeighbour() (Mistake, bool) {
	cells := e.wrong.Cells()
	oneSide := slices.ContainsFunc(sides(), func(side board.Board) bool { return e.wrong.Without(side).Empty() })
	if !oneSide && len(cells) > 4 {
		return Mistake{}, false
	}
	var names []string
	for _, c := range cells {
		if !c.OnEdge() {
			return Mistake{}, false
		}
		names = append(names, c.String())
	}

	hint := fmt.Sprintf("Only %s go wrong.", list(names, "and"))
	if len(cells) > 4 {
		hint = fmt.Sprintf("Only cells along one edge go wrong, from %s to %s.", names[0], names[len(names)-1])
	} else if len(cells) == 1 {
		hint = fmt.Sprintf("Only %s goes wrong.", names[0])
	}
	if slices.ContainsFunc(cells, func(c board.Cell) bool { return len(e.slips(c)) == 0 }) {
		return Mistake{Hint: hint + checkEachIndex}, true
	}
	if slips := e.slips(cells[0]); len(slips) == 1 && slips[0].Inside() {
		hint += fmt.Sprintf(" The count for %s misses its neighbour %s.", cells[0], slips[0])
	}
	return Mistake{wrongNeighbourID, hint + checkEachIndex}, true
}

// slips returns the neighbours of c that would explain it, if one were left out
// or some other cell were read in its place.
func (e *evidence) slips(c board.Cell) (missed []board.Cell) {
	for _, neighbour := range c.Neighbours(e.boundary) {
		for n := -1; n < board.Size*board.Size; n++ {
			instead := board.Numbered(n) // -1 is off the grid
			if e.always(func(s *step) bool {
				count := s.counts[c.Number()] - s.Before.State(neighbour) + s.Before.State(instead)
				return e.engine.Lives(s.Before.State(c), count) == s.After.Has(c)
			}) {
				missed = append(missed, neighbour)
				break
			}
		}
	}
	return missed
}
