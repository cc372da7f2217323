// Holding a way to count against what a program did.

package mistake

import (
	"strconv"

	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/internal/grid"
)

// A step is a board.Step with what the real game makes of it.
type step struct {
	board.Step
	expected board.Board
	fading   [shades]board.Board // the cells of Before that have lately died; see fadingAfter
	given    *board.Numbers      // if set, the counts themselves are known, and After is not
}

// A sweep says when a program changes a cell: after counting all of them, or at once, in some order.
type sweep int

const (
	twoPasses sweep = iota
	byRows
	byColumns
)

type evidence struct {
	boundary int
	steps    []step
	wrong    board.Board // the cells that are wrong in any step

	// What countsAs takes the rest of the program to be.
	sweep   sweep
	anyRule bool // a cell's fate depends on its state and its count, but perhaps not as in Life

	sweeping       step
	fates          [2][mostCount + 1]struct{ lived, died bool } // by state and count, under anyRule
	ruleThatFitted Mistake
}

const (
	mostCount = 16 // a wrong program can count each neighbor twice
	anyCount  = -1 // for a cell that a way to count says nothing about
)

func gather(boundary int, steps []board.Step) *evidence {
	e := &evidence{boundary: boundary}
	for n, s := range steps {
		expected := board.Next(s.Before, boundary)
		e.steps = append(e.steps, step{Step: s, expected: expected})
		if n > 0 && steps[n-1].After == s.Before { // otherwise a new board begins here
			e.steps[n].fading = fadingAfter(&e.steps[n-1])
		}
		e.wrong = e.wrong.With(expected.Differences(s.After))
	}
	return e
}

// always reports whether holds is true of every step.
func (e *evidence) always(holds func(s *step) bool) bool {
	for n := range e.steps {
		if !holds(&e.steps[n]) {
			return false
		}
	}
	return true
}

// countsAs reports whether the steps are those of a program that counts in this way.
func (e *evidence) countsAs(count func(s *step, c grid.Place) int) bool {
	clear(e.fates[:])
	return e.always(func(s *step) bool {
		if e.sweep != twoPasses {
			e.sweeping, s = *s, &e.sweeping // its cells change as the sweep goes
		}
		for c := range grid.Places {
			if e.sweep == byColumns {
				c = c.Transposed()
			}
			if n := count(s, c); n != anyCount && !e.agrees(s, c, n) {
				return false
			}
			if e.sweep != twoPasses {
				s.Before.Set(c, s.After.Has(c))
			}
		}
		return true
	}) && (!e.anyRule || e.readRule())
}

// agrees reports whether the program may have had this count for a cell.
func (e *evidence) agrees(s *step, c grid.Place, count int) bool {
	switch {
	case s.given != nil:
		return s.given[c.Number()] == count
	case e.anyRule:
		fate := &e.fates[s.Before.State(c)][count]
		fate.lived, fate.died = fate.lived || s.After.Has(c), fate.died || !s.After.Has(c)
		return fate.lived != fate.died
	}
	return board.Lives(s.Before.State(c), count) == s.After.Has(c)
}

// readRule notes the rule that the fates show, and reports whether the count matters in it.
// If it does not, any way to count would fit.
func (e *evidence) readRule() (countMatters bool) {
	var lives [2][]string
	for state, fates := range e.fates {
		died := false
		for count, fate := range fates {
			if died = died || fate.died; fate.lived {
				lives[state] = append(lives[state], strconv.Itoa(count))
			}
		}
		if countMatters = countMatters || died && lives[state] != nil; !died {
			lives[state] = []string{"any number of neighbours"}
		}
	}
	e.ruleThatFitted = Of(WrongRule, anyOf(lives[1]), anyOf(lives[0]))
	return countMatters
}

func (e *evidence) rightCount(s *step, c grid.Place) int {
	return total(&s.Before, board.Neighbors(c, e.boundary))
}

// total adds up the live cells among places.
func total(b *board.Board, places [8]grid.Place) (sum int) {
	for _, place := range places {
		sum += b.State(place)
	}
	return sum
}
