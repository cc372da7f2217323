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

// Search tries the likeliest edits first, until one passes or their costs add up to budget. If an
// edit on another line is nearly as likely and passes too, only the function is named. Each trial is
// called from one goroutine at a time, and they take the edits in turn, so the answer never depends on which is faster.
func Search(source string, clues Clues, budget int, trials ...Trial) (Place, error) {
	file := pysource.Parse(source)
	if len(file.Statements) > mostStatements {
		return Place{}, nil
	}
	p := newProgram(file, clues)
	s := search{file, trials, budget}
	edits := p.likeliestEdits()
	found, err := s.firstToPass(edits)
	if found < 0 {
		return Place{Function: p.likeliestFunction()}, err
	}
	place := p.placeOf(edits[found])
	if place.Line == 0 {
		return place, nil
	}
	rival, err := s.firstToPass(p.rivals(edits[found], edits[found+1:]))
	if rival >= 0 {
		place = Place{Function: place.Function}
	}
	return place, err
}

type search struct {
	file   *pysource.File
	trials []Trial
	budget int // what is left of it
}

// firstToPass returns the index of an edit, or -1.
func (s *search) firstToPass(edits []edit) (int, error) {
	for next := 0; next < len(edits) && s.budget > 0; next += len(s.trials) {
		batch := edits[next:min(next+len(s.trials), len(edits))]
		outcomes := make([]outcome, len(batch))
		var trying sync.WaitGroup
		for n, e := range batch {
			trying.Go(func() {
				o := &outcomes[n]
				o.passes, o.cost, o.err = s.trials[n](s.file.Apply(e.Edit))
			})
		}
		trying.Wait()
		for n, o := range outcomes {
			if o.err != nil {
				return -1, o.err
			}
			if s.budget -= max(o.cost, 1); o.passes {
				return next + n, nil
			}
		}
	}
	return -1, nil
}

type outcome struct {
	passes bool
	cost   int
	err    error
}
