// Package locate finds where a Python program goes wrong, by trying small edits
// on a copy until one passes. It knows nothing of any exercise, and it gives
// back only the place, never the edit.
package locate

import (
	"sync"

	"turtlelife/game/check/internal/pysource"
)

// Clues say where to look first. Any of them may be left out.
type Clues struct {
	// The lines that ran, in runs that went wrong and in runs that went right.
	Failing, Passing [][]int

	// Words multiplies the suspicion on a statement that has one of them, and on those that feed it.
	Words map[string]float64

	Given string   // the program that students start from
	Spare []string // an edit to a statement with one of these could hide a slip elsewhere, so none is tried
	Usual []string // numbers and quoted strings that the exercise's programs often have
	Calls []string // whole statements that its programs often forget
}

// A Trial says whether an edited copy passes, and how much of the budget it took to find out.
type Trial func(source string) (passes bool, cost int, err error)

// A Place is where to look. Line is 0 unless an edit there made the program pass.
type Place struct {
	Function string // "" for the top level, or if it is not known
	Line     int
	Code     string // the line's text
}

// mostStatements is far more than any student writes. A longer program is not searched.
const mostStatements = 1500

// Search tries the likeliest edits first, until one passes or their costs add
// up to budget. Each trial is called from one goroutine at a time, and they
// take the edits in turn, so the answer never depends on which is faster.
func Search(source string, clues Clues, budget int, trials ...Trial) (Place, error) {
	file := pysource.Parse(source)
	if len(file.Statements) > mostStatements {
		return Place{}, nil
	}
	p := newProgram(file, clues)
	edits := p.likeliestEdits()
	for next := 0; next < len(edits) && budget > 0; next += len(trials) {
		batch := edits[next:min(next+len(trials), len(edits))]
		outcomes := make([]outcome, len(batch))
		var trying sync.WaitGroup
		for n, e := range batch {
			trying.Go(func() {
				o := &outcomes[n]
				o.passes, o.cost, o.err = trials[n](file.Apply(e.Edit))
			})
		}
		trying.Wait()
		for n, o := range outcomes {
			if o.err != nil {
				return Place{}, o.err
			}
			if o.passes {
				return p.placeOf(batch[n]), nil
			}
			budget -= max(o.cost, 1)
		}
	}
	return Place{Function: p.likeliestFunction()}, nil
}

type outcome struct {
	passes bool
	cost   int
	err    error
}
