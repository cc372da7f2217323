// Mistakes that show only at the edges.

package mistake

import (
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

// nowhere is a row or column that has no cells.
const nowhere = -2

// ignores reports whether the program counts no neighbour in these rows or columns.
func (e *evidence) ignores(indexes ...int) bool {
	return e.readsAs(func(index int) int {
		if slices.Contains(indexes, index) {
			return nowhere
		}
		return index
	})
}

func (e *evidence) firstRowIgnored() (Mistake, bool) {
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
		e.ignores(0) || e.ignores(0, board.Size) || e.countsAs(onlyLookingBack)
}

func (e *evidence) lastRowIgnored() (Mistake, bool) {
	return Mistake{Hint: "Live cells in row 34 or column 34 are not counted. " +
			"Look at the test that keeps an index inside the grid: 0 and 34 are both inside it."},
		e.ignores(board.Size-1) || e.ignores(board.Size-1, -1) || e.ignores(board.Size-1, 0)
}

func (e *evidence) wrapsTooSoon() (Mistake, bool) {
	const short = board.Size - 1
	return Mistake{Hint: "The grid wraps round as if it were 34 cells across. " +
			"The last index is 34, but there are 35 rows and 35 columns. Look at the number that you wrap by."},
		e.boundary == game.Periodic && e.readsAs(func(index int) int { return (index + short) % short })
}

// WrapsOneWay is exported for Go, where -1 % 35 is its usual cause.
var WrapsOneWay = Mistake{Hint: "The grid wraps one way only: an edge sees the far side, but the far side does not see it. " +
	"Look at what becomes of an index of -1, and of 35."}

func (e *evidence) wrapsOneWay() (Mistake, bool) {
	mirrored := func(index int) int { return max(index, -index) }
	return WrapsOneWay, e.boundary == game.Periodic && (e.ignores(-1) || e.ignores(board.Size) || e.readsAs(mirrored))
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
