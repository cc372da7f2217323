// Package mistake names the known mistake that explains a program's steps.
// A mistake is named only if it explains every cell of every step.
package mistake

import "turtlelife/game/check/internal/board"

// A Mistake has a hint that says where to look, and not what to write.
// One that is not on the course's list has a hint and no ID.
type Mistake struct{ ID, Hint string }

// The mistakes that a caller may see for itself, or may want to doubt.
var (
	NeverUpdates = Mistake{"never-updates", "The states never change. Working out a cell's next state is not enough: " +
		"it has to be stored where the next step will read it. Look for a result that is left in a " +
		"local variable, for == where you meant =, and for a function that is never called."}
	HalfUpdates = Mistake{NeverUpdates.ID, "The colours change as they should, but a state does not change with its " +
		"colour, so the next step counts the wrong cells. Look at each place where a cell dies or comes alive, " +
		"and for == where you meant =."}
	WrongColour = Mistake{"wrong-colour", `The colours do not follow the states. A live cell must be "gray0", and a ` +
		"dead cell must not be. Look at each place where a state changes, and at the colour that goes with it."}
	BoundariesSwapped = Mistake{"boundaries-swapped", "The game is played under the other boundary condition: 1 should " +
		"be constant and 2 periodic. Look at how the answer is stored and compared. input() gives a string, and " +
		"a name that is assigned in a function is local to it."}
)

// A step is a board.Step with what the real game makes of it.
type step struct {
	board.Step
	expected board.Board
	counts   board.Numbers
	fading   [shades]board.Board // the cells of Before that have lately died; see fadingAfter
}

type evidence struct {
	engine   *board.Engine
	boundary int
	steps    []step
	wrong    board.Board // the cells that are wrong in any step
}

// Diagnose returns the mistake that explains the steps, or an empty one.
func Diagnose(engine *board.Engine, boundary int, steps []board.Step) Mistake {
	e := &evidence{engine: engine, boundary: boundary}
	for n, s := range steps {
		expected := engine.Next(s.Before, boundary)
		e.steps = append(e.steps, step{Step: s, expected: expected, counts: engine.Counts(s.Before, boundary)})
		if n > 0 && steps[n-1].After == s.Before { // otherwise a new board begins here
			e.steps[n].fading = fadingAfter(&e.steps[n-1])
		}
		e.wrong = e.wrong.With(expected.Differences(s.After))
	}
	if e.wrong.Empty() {
		return Mistake{}
	}
	// The earlier of two that fit is the more exact: counting itself is also a wrong rule.
	for _, fit := range []func() (Mistake, bool){
		e.neverUpdates, e.boundariesSwapped, e.inPlace, e.countsItself, e.swappedAxes, e.aliasedRows,
		e.negativeIndex, e.firstRowIgnored, e.edgesSkipped, e.wrongRule, e.wrapsOneWay, e.wrongNeighbour,
		e.lastRowIgnored, e.wrapsTooSoon, e.fadeChangesTheRules, e.sameNeighboursMissed,
	} {
		if mistake, ok := fit(); ok {
			return mistake
		}
	}
	return Mistake{}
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

// countsAs reports whether the program applies the right rule to these counts.
func (e *evidence) countsAs(count func(s *step, c board.Cell) int) bool {
	return e.always(func(s *step) bool {
		for c := range board.All() {
			if e.engine.Lives(s.Before.State(c), count(s, c)) != s.After.Has(c) {
				return false
			}
		}
		return true
	})
}

// total adds up the live cells among places.
func total(b *board.Board, places [8]board.Cell) (sum int) {
	for _, place := range places {
		sum += b.State(place)
	}
	return sum
}

func (e *evidence) neverUpdates() (Mistake, bool) {
	return NeverUpdates, e.always(func(s *step) bool { return s.After == s.Before })
}

func (e *evidence) boundariesSwapped() (Mistake, bool) {
	other := board.OtherBoundary(e.boundary)
	return BoundariesSwapped, e.always(func(s *step) bool { return s.After == e.engine.Next(s.Before, other) })
}
