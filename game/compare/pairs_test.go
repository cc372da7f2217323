//go:build !student

package compare

import (
	"slices"
	"strings"
	"testing"

	"turtlelife/game/internal/source/listing"
)

func TestEveryFunctionIsInExactlyOnePair(t *testing.T) {
	for _, c := range []course{whole, givenCourse()} {
		shown := map[string]int{}
		for _, p := range c.ownPairs(c.topics) {
			lacksGo := len(p.golang.snippets) != len(p.goNames()) && p.noGo == ""
			if len(p.python.snippets) != len(p.pythonNames()) || lacksGo || p.notes == nil && c.notice == "" {
				t.Errorf("%s has %d pieces of Python, %d of Go and %d notes", p.name, len(p.python.snippets), len(p.golang.snippets), len(p.notes))
			}
			for _, s := range slices.Concat(p.python.snippets, p.golang.snippets) {
				shown[s.Code]++
			}
		}
		for _, s := range slices.Concat(c.life[0].All(), c.lab[0].All()[1:], c.golang) {
			if shown[s.Code] != 1 {
				t.Errorf("%s of %s is in %d pairs: see topics.go", s.Name, s.File, shown[s.Code])
			}
		}
	}
}

func TestEveryNoteHasItsLine(t *testing.T) {
	for _, p := range wholePairs() {
		for _, n := range p.notes {
			if !slices.ContainsFunc(listing.Lines(p.golang.snippets, listing.ScanGo), n.isAbout) {
				t.Errorf("the Go of %s has no line with %q", p.name, n.at)
			}
		}
	}
}

// outline writes each pair as the names of its Python, "=", and the names of its Go.
func outline(pairs []pair) string {
	names := func(s side) string {
		var all []string
		for _, piece := range s.snippets {
			all = append(all, piece.Name)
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
		given   = "=initializeTheCells =selectCells =start+askForBoundary+ask =esc "
		rest    = "=Constant+Delay+Game+New+askAtOnce+Main+writeBanner"
		written = "=updateCells+pass1+pass2+nextState+colorOf+nextShade =getNeighbors+stateAt"
	)
	for source, want := range map[string]string{
		"from turtle import *\nwhile True: step()": given + written + " =showTheUniverse top-level" + rest,
		"import math, turtle as t":                 given + written + " =showTheUniverse top-level" + rest,
		"def update_cells(): pass\ndef draw(): pass\ndef pass_2(): pass\ndef get_neighbours(): pass": given +
			"update_cells=updateCells+pass1+nextState+colorOf+nextShade get_neighbours=getNeighbors+stateAt pass_2=pass2 =showTheUniverse " + rest + " draw=",
		"from graphics import *\ndef updateBoard(): pass\ndef main(): pass": "=Board =drawLines+point+newPen =displayLights " +
			"main=lab+newLab+click+press+announceWin updateBoard=updateBoard =checkForWinner top-level=",
	} {
		pairs, err := whole.studentPairs(whole.topics, "my.py", source)
		if got := outline(pairs); err != nil || got != want {
			t.Errorf("%q: %v\ngot  %s\nwant %s", source, err, got, want)
		}
	}
}

func TestOneFunctionOfAStudentsFileGetsTheGoThatDoesItsWork(t *testing.T) {
	const source = "def updateCells(): pass\ndef nextState(): pass"
	for name, want := range map[string]string{
		"updateCells": "updateCells=updateCells+pass1+pass2+colorOf+nextShade", "pass1": "=pass1", "nextState": "nextState=nextState", "update_board": "=updateBoard",
	} {
		only, _ := whole.findTopic(name)
		if pairs, err := whole.studentPairs([]topic{only}, "my.py", source); err != nil || outline(pairs) != want {
			t.Errorf("%s: got %s, %v; want %s", name, outline(pairs), err, want)
		}
	}
}

func TestAFileThatIsNeitherExerciseIsRefused(t *testing.T) {
	for _, source := range []string{"", "hello", "x = 3, y = 1\n3o!", "import os  # no turtle", "def main(): pass", "'''\nimport turtle\n'''"} {
		if pairs, err := whole.studentPairs(whole.topics, "my.py", source); err == nil {
			t.Errorf("%q gave %s", source, outline(pairs))
		}
	}
}

func TestFuncTakesEitherLanguagesName(t *testing.T) {
	for name, want := range map[string]string{
		"selectCells": "selectCells", "get_neighbours": "getNeighbors", "checkForWinner": "check_for_winner",
		"New": listing.TopLevel, "top-level": listing.TopLevel, "close": "esc",
	} {
		if got, err := whole.findTopic(name); err != nil || got.name != want {
			t.Errorf("%s: got %q, %v; want %s", name, got.name, err, want)
		}
	}
}
