// Package mistake names the known mistakes that explain what a program did, and has
// the words of every hint. A mistake is named only if it explains every cell of every step.
package mistake

import (
	"slices"

	"turtlelife/game"
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/internal/grid"
)

// A Mistake is a finding: its kind, and the values that its hint needs. The zero Mistake is none.
type Mistake struct {
	Kind   Kind
	Values [3]string
}

// Of returns a mistake of this kind.
func Of(kind Kind, values ...string) Mistake {
	m := Mistake{Kind: kind}
	copy(m.Values[:], values)
	return m
}

// A fit is a mistake, and whether it explains the evidence.
type fit func() (Mistake, bool)

func first(fits ...fit) (Mistake, bool) {
	for _, fit := range fits {
		if mistake, ok := fit(); ok {
			return mistake, true
		}
	}
	return Mistake{}, false
}

// miscounts lists the mistakes in counting. The earlier of two that fit is the more exact.
func (e *evidence) miscounts() []fit {
	return []fit{
		e.boundariesSwapped, e.countsItself, e.negativeIndex, e.firstRowIgnored, e.wrapsOneWay,
		e.wrongNeighbor, e.lastRowIgnored, e.wrapsTooSoon, e.sameNeighborsMissed,
	}
}

// Diagnose returns the one mistake that explains a game's steps, or none.
func Diagnose(boundary int, steps []board.Step) Mistake {
	e := gather(boundary, steps)
	if e.wrong.Empty() {
		return Mistake{}
	}
	// Counting itself is also a wrong rule, so it comes first.
	mistake, _ := first(
		e.neverUpdates, e.boundariesSwapped, e.inPlace, e.countsItself, e.swappedAxes, e.aliasedRows,
		e.negativeIndex, e.firstRowIgnored, e.edgesSkipped, e.wrongRule, e.wrapsOneWay, e.wrongNeighbor,
		e.lastRowIgnored, e.wrapsTooSoon, e.fadeChangesTheRules, e.sameNeighborsMissed)
	return mistake
}

// InCounts returns the mistake that explains what getNeighbors gave for some boards, or none.
func InCounts(boundary int, boards []board.Board, given []board.Numbers) Mistake {
	e := &evidence{boundary: boundary}
	for n, b := range boards {
		s := step{Step: board.Step{Before: b}, given: &given[n]}
		e.steps = append(e.steps, s)
		e.wrong = e.wrong.With(board.Where(func(c grid.Place) bool { return !e.agrees(&s, c, e.rightCount(&s, c)) }))
	}
	givesZero := func() (Mistake, bool) {
		return Of(GivesZero, game.BoundaryName(boundary)), e.countsAs(func(*step, grid.Place) int { return 0 })
	}
	mistake, _ := first(slices.Concat([]fit{givesZero}, e.miscounts(), []fit{e.wrongAtEdges})...)
	return mistake
}

// InRule returns the mistake that explains steps that were taken with the right counts, or none.
func InRule(boundary int, steps []board.Step) Mistake {
	e := gather(boundary, steps)
	mistake, found := first(e.neverUpdates, e.swappedAxes, e.aliasedRows, e.edgesSkipped, e.wrongRule)
	if e.anyRule = true; !found { // the counts may be stored wrongly, and the rule be wrong as well
		mistake, _ = first(e.swappedAxes, e.aliasedRows)
	}
	return mistake
}

// Jobs has a mistake, or none, for each job of a step.
type Jobs struct{ Counting, Rule, Passes Mistake }

// InJobs looks for the fewest mistakes, up to one in each job, that together explain a game's steps.
func InJobs(boundary int, steps []board.Step) (jobs Jobs, found bool) {
	e := gather(boundary, steps)
	if jobs.Rule, found = first(e.neverUpdates, e.swappedAxes, e.aliasedRows, e.edgesSkipped); found {
		return jobs, true
	}
	countsRightly := func() (Mistake, bool) { return Mistake{}, e.countsAs(e.rightCount) }
	for _, e.anyRule = range []bool{false, true} {
		for _, e.sweep = range []sweep{twoPasses, byRows, byColumns} {
			if jobs.Counting, found = first(slices.Concat([]fit{countsRightly}, e.miscounts(), []fit{e.wrongAtEdges})...); !found {
				continue
			}
			if e.anyRule {
				jobs.Rule = e.ruleThatFitted
			}
			if e.sweep != twoPasses {
				jobs.Passes = Of(InPlace)
			}
			return jobs, true
		}
	}
	return Jobs{}, false
}

// ShowsCounting reports whether a step with this mistake in its rule, or none, still shows how it counts.
func (m Mistake) ShowsCounting() bool {
	return m.Kind == "" || m.Kind == WrongRule || m.Kind == edgesSkipped
}
