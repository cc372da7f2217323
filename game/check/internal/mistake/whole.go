// Mistakes that show all over the grid.

package mistake

import (
	"fmt"
	"strconv"

	"turtlelife/game/check/internal/board"
)

func (e *evidence) inPlace() (Mistake, bool) {
	sweeps := func(byColumn bool) bool {
		return e.always(func(s *step) bool {
			b := s.Before
			for c := range board.All() {
				if byColumn {
					c = c.Transposed()
				}
				b.Set(c, e.engine.Lives(b.State(c), total(&b, c.Neighbours(e.boundary))))
			}
			return b == s.After
		})
	}
	return Mistake{"in-place", "Cells change while others are still being counted, so later cells see neighbours " +
		"from the next generation. A step needs two passes: no cell may change until every count is " +
		"recorded. If you keep a copy of the grid, make sure that its rows are copies too."}, sweeps(false) || sweeps(true)
}

func (e *evidence) countsItself() (Mistake, bool) {
	return Mistake{"counts-itself", "A live cell is counted among its own neighbours. " +
			"The 3 by 3 square around a cell has nine cells, and only eight of them are neighbours."},
		e.countsAs(func(s *step, c board.Cell) int { return s.counts[c.Number()] + s.Before.State(c) })
}

func (e *evidence) swappedAxes() (Mistake, bool) {
	return Mistake{"swapped-axes", "What belongs to row i, column j ends up in row j, column i. " +
			"Look at the order of the two indexes wherever a count or a state is stored and read."},
		e.always(func(s *step) bool { return s.After == s.expected.Transposed() }) ||
			e.countsAs(func(s *step, c board.Cell) int { return s.counts[c.Transposed().Number()] })
}

func (e *evidence) aliasedRows() (Mistake, bool) {
	const last = board.Size - 1
	rowsAre := func(row func(s *step) uint64) bool {
		return e.always(func(s *step) bool {
			for _, got := range s.After {
				if got != row(s) {
					return false
				}
			}
			return true
		})
	}
	anyRow := func(s *step) (row uint64) { // only live cells are written into the one row
		for _, expected := range s.expected {
			row |= expected
		}
		return row
	}
	return Mistake{"aliased-rows", "Every row gets the same results, as if the new grid had only one row. " +
			"Multiplying a list of lists, or appending the same list again, repeats one row and does not copy it."},
		rowsAre(func(s *step) uint64 { return s.expected[last] }) || rowsAre(anyRow) ||
			e.countsAs(func(s *step, c board.Cell) int { return s.counts[board.Cell{last, c[1]}.Number()] })
}

// wrongRule fits if a cell's fate depends on its state and true count alone.
func (e *evidence) wrongRule() (Mistake, bool) {
	var seen [2][9]struct{ lived, died bool }
	for _, s := range e.steps {
		for c := range board.All() {
			fate := &seen[s.Before.State(c)][s.counts[c.Number()]]
			fate.lived = fate.lived || s.After.Has(c)
			fate.died = fate.died || !s.After.Has(c)
		}
	}
	var lives [2][]string
	for state, fates := range seen {
		for count, fate := range fates {
			if fate.lived && fate.died {
				return Mistake{}, false
			}
			if fate.lived {
				lives[state] = append(lives[state], strconv.Itoa(count))
			}
		}
	}
	someLive := len(lives[0])+len(lives[1]) > 0 // if none does, the counting may be what is broken
	return Mistake{"wrong-rule", fmt.Sprintf("The rule is not Life's. In your "+
		"program a live cell stays alive with %s, and a dead cell comes alive with %s. Compare each condition "+
		"with the handout.", anyOf(lives[1]), anyOf(lives[0]))}, someLive
}
