// Mistakes that show only at the edges.

package mistake

import (
	"fmt"
	"slices"

	"turtlelife/game"
	"turtlelife/game/check/internal/board"
)

// readsAs reports whether the program looks for each neighbour where place says.
// place is given the neighbour's row or column, which may be -1 or 35. It is
// tried on the rows, on the columns, and on both.
func (e *evidence) readsAs(place func(index int) int) bool {
	return slices.ContainsFunc([][]int{{0, 1}, {0}, {1}}, func(axes []int) bool {
		return e.countsAs(func(s *step, c board.Cell) int {
			around, places := c.Around(), c.Neighbours(e.boundary)
			for n := range places {
				for _, axis := range axes {
					if index := place(around[n][axis]); index != around[n][axis] {
						places[n][axis] = index
					}
				}
			}
			return total(&s.Before, places)
		})
	})
}

func (e *evidence) negativeIndex() (Mistake, bool) {
	return Mistake{"negative-index", "Cells in the first row or column count cells at the far side of the grid. " +
			"In Python an index of -1 is no error: it means the last item. Under the constant boundary, " +
			"everything outside the grid is dead."},
		e.boundary == game.Constant && e.readsAs(func(index int) int {
			if index == -1 {
				return board.Size - 1
			}
			return index
		})
}

func (e *evidence) firstRowIgnored() (Mistake, bool) {
	const nowhere = -2
	ignoring := func(indexes ...int) bool {
		return e.readsAs(func(index int) int {
			if slices.Contains(indexes, index) {
				return nowhere
			}
			return index
		})
	}
	// The guard may stand before the step to a neighbour, as in "if i - 1 > 0".
	onlyLookingBack := func(s *step, c board.Cell) int {
		around, places := c.Around(), c.Neighbours(e.boundary)
		for n, a := range around {
			if a[0] == 0 && c[0] == 1 || a[1] == 0 && c[1] == 1 {
				places[n][0] = nowhere
			}
		}
		return total(&s.Before, places)
	}
	return Mistake{"first-row-ignored", "Live cells in row 0 or column 0 are not counted as neighbours. " +
			"Look at the test that keeps an index inside the grid: 0 is inside it."},
		ignoring(0) || ignoring(0, board.Size) || e.countsAs(onlyLookingBack)
}

// sides returns the cells of the top, bottom, left and right edges.
func sides() (all []board.Board) {
	for axis := range 2 {
		for _, index := range []int{0, board.Size - 1} {
			all = append(all, board.Where(func(c board.Cell) bool { return c[axis] == index }))
		}
	}
	return all
}

func (e *evidence) edgesSkipped() (Mistake, bool) {
	var skipped board.Board
	for _, side := range sides() {
		frozen := e.always(func(s *step) bool { return !s.After.Differences(s.Before).Overlaps(side) })
		if frozen || e.always(func(s *step) bool { return !s.After.Overlaps(side) }) {
			skipped = skipped.With(side)
		}
	}
	return Mistake{"edges-skipped", "Cells along an edge are never worked out, though the rest are right. " +
		"Look at where your loops start and stop: the rules are for every row and column, from 0 to 34."}, e.wrong.Without(skipped).Empty()
}

// wrongNeighbour fits if the wrong cells are one edge's or a few of the border's,
// and one mistyped index explains each of them.
func (e *evidence) wrongNeighbour() (Mistake, bool) {
	cells := e.wrong.Cells()
	oneSide := slices.ContainsFunc(sides(), func(side board.Board) bool { return e.wrong.Without(side).Empty() })
	if !oneSide && len(cells) > 4 {
		return Mistake{}, false
	}
	var names []string
	for _, c := range cells {
		if !c.OnEdge() || len(e.slips(c)) == 0 {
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
	if slips := e.slips(cells[0]); len(slips) == 1 && slips[0].Inside() {
		hint += fmt.Sprintf(" The count for %s misses its neighbour %s.", cells[0], slips[0])
	}
	return Mistake{"wrong-neighbour", hint + " Find the case that handles it, and check each index against a drawing of the grid."}, true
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
