package compare

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryFunctionIsInExactlyOnePair(t *testing.T) {
	shown := map[snippet]int{}
	for _, p := range twinPairs(topics) {
		if len(p.python.snippets) != len(p.pythonNames()) || len(p.golang.snippets) != len(p.goNames()) || p.notes == nil {
			t.Errorf("%s has %d pieces of Python, %d of Go and %d notes", p.name, len(p.python.snippets), len(p.golang.snippets), len(p.notes))
		}
		for _, s := range slices.Concat(p.python.snippets, p.golang.snippets) {
			shown[s]++
		}
	}

	every := func(function) bool { return true }
	all := slices.Concat(parsePython("life.py", Twin).outermost(every), parsePython("lightsout.py", labTwin).outermost(every))
	for _, s := range goSnippets() {
		if s.file == "game/starter.go" || s.file == "game/solution.go" {
			all = append(all, s)
		}
	}
	for _, s := range all {
		if shown[s] != 1 {
			t.Errorf("%s of %s is in %d pairs: see topics.go", s.name, s.file, shown[s])
		}
	}
}

// outline writes each pair as the names of its Python, "=", and the names of its Go.
func outline(pairs []pair) string {
	names := func(s side) string {
		var all []string
		for _, piece := range s.snippets {
			all = append(all, piece.name)
		}
		return strings.Join(all, "+")
	}
	var all []string
	for _, p := range pairs {
		all = append(all, names(p.python)+"="+names(p.golang))
	}
	return strings.Join(all, " ")
}

func TestAStudentsFileIsMatchedByName(t *testing.T) {
	const (
		given   = "=initializeTheCells =showTheUniverse =selectCells =start+askForBoundary =esc "
		written = "=updateCells+pass1+pass2+nextState+nextShade =getNeighbors+stateAt"
	)
	for source, want := range map[string]string{
		"from turtle import *\nwhile True: step()": "top-level=Game+New+writeBanner " + given + written,
		"import math, turtle as t":                 "top-level=Game+New+writeBanner " + given + written,
		"def update_cells(): pass\ndef draw(): pass\ndef pass_2(): pass\ndef get_neighbours(): pass": "=Game+New+writeBanner " + given +
			"update_cells=updateCells+pass1+nextState+nextShade get_neighbours=getNeighbors+stateAt pass_2=pass2 draw=",
		"import turtle\ndef updateBoard(): pass\ndef main(): pass": "updateBoard=updateBoard =checkForWinner top-level+main=",
	} {
		pairs, err := studentPairs(topics, parsePython("my.py", source))
		if got := outline(pairs); err != nil || got != want {
			t.Errorf("%q: %v\ngot  %s\nwant %s", source, err, got, want)
		}
	}
}

func TestAFileThatIsNeitherExerciseIsRefused(t *testing.T) {
	for _, source := range []string{"", "hello", "x = 3, y = 1\n3o!", "import os  # no turtle", "def main(): pass", "'''\nimport turtle\n'''"} {
		if pairs, err := studentPairs(topics, parsePython("my.py", source)); err == nil {
			t.Errorf("%q gave %s", source, outline(pairs))
		}
	}
}

func TestFuncTakesEitherLanguagesName(t *testing.T) {
	for name, want := range map[string]string{
		"selectCells": "selectCells", "get_neighbours": "getNeighbors", "checkForWinner": "check_for_winner",
		"New": topLevel, "top-level": topLevel, "windowIsOpen": "start",
	} {
		if got, err := findTopic(name); err != nil || got.name != want {
			t.Errorf("%s: got %q, %v; want %s", name, got.name, err, want)
		}
	}
}
