// Putting each piece of Python with its piece of Go.

package compare

import (
	"errors"
	"slices"
)

// A snippet is a piece of a source file.
type snippet struct {
	name string // of the function or type
	file string
	line int // where it starts, from 1
	code string
}

// A side is one column of a pair.
type side struct {
	snippets []snippet
	missing  string // what to say if there are none
}

// A pair is a topic with its code.
type pair struct {
	topic
	python, golang side
}

// named returns the snippets that have one of these names, in the order of the names.
func named(snippets []snippet, names ...string) []snippet {
	var found []snippet
	for _, name := range names {
		matches := sameNameAs(name)
		for _, s := range snippets {
			if matches(s.name) {
				found = append(found, s)
			}
		}
	}
	return found
}

func newPair(t topic, python pythonFile) pair {
	return pair{
		topic:  t,
		python: side{snippets: python.find(t.pythonNames()...)},
		golang: side{snippets: named(goSnippets(), t.goNames()...)},
	}
}

// twinPairs returns the chosen topics with our own Python.
func twinPairs(chosen []topic) []pair {
	life, lab := parsePython("life.py", Twin), parsePython("lightsout.py", labTwin)
	var pairs []pair
	for _, t := range chosen {
		if t.part == lightsOut {
			pairs = append(pairs, newPair(t, lab))
		} else {
			pairs = append(pairs, newPair(t, life))
		}
	}
	return pairs
}

// studentPairs returns the chosen topics with a student's Python.
func studentPairs(chosen []topic, python pythonFile) ([]pair, error) {
	isLife, isLab := exercisesIn(python)
	if !isLife && !isLab {
		return nil, errors.New("expected Python that imports turtle, or has one of the course's functions, " +
			"such as updateCells or update_board")
	}

	var pairs []pair
	for _, t := range chosen {
		p := newPair(t, python)
		p.python.missing = "Your file has no function called " + t.name + "."
		if t.name == topLevel {
			p.python.missing = "Your file has no code outside its functions."
		}
		if len(chosen) == 1 {
			return []pair{p}, nil
		}
		if t.part == lightsOut && isLab || t.part != lightsOut && isLife {
			pairs = append(pairs, p)
		}
	}
	return withOtherFunctions(foldHelpers(pairs), python), nil
}

// exercisesIn reports whether a file is the Game of Life, and whether it is the lab.
func exercisesIn(python pythonFile) (isLife, isLab bool) {
	for _, t := range topics {
		if t.name != topLevel && python.find(t.name) != nil {
			isLife = isLife || t.part != lightsOut
			isLab = isLab || t.part == lightsOut
		}
	}
	return isLife || python.importsTurtle && !isLab, isLab
}

// foldHelpers deals with the functions that the Go has split off and the
// student has not. Each joins the pair where the student did that work.
func foldHelpers(pairs []pair) []pair {
	isFolded := func(p pair) bool { return p.partOf != "" && p.python.snippets == nil }
	for _, helper := range pairs {
		if isFolded(helper) {
			whole := &pairs[slices.IndexFunc(pairs, func(p pair) bool { return p.name == helper.partOf })]
			whole.golang.snippets = slices.Concat(whole.golang.snippets, helper.golang.snippets)
			whole.notes = slices.Concat(whole.notes, helper.notes)
		}
	}
	return slices.DeleteFunc(pairs, isFolded)
}

// withOtherFunctions adds a last pair for whatever the others leave out, so that all of a file is shown.
func withOtherFunctions(pairs []pair, python pythonFile) []pair {
	shown := map[snippet]bool{}
	for _, p := range pairs {
		for _, s := range p.python.snippets {
			shown[s] = true
		}
	}
	others := pair{
		topic:  topic{part: "The rest of your file", name: "other code"},
		golang: side{missing: "Nothing in the Go is paired with this."},
	}
	for _, s := range append(python.topLevel(), python.outermost(func(function) bool { return true })...) {
		if !shown[s] {
			others.python.snippets = append(others.python.snippets, s)
		}
	}
	if others.python.snippets == nil {
		return pairs
	}
	return append(pairs, others)
}
