package starters

import (
	"bytes"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"turtlelife/game/lightsout"
)

// labFunction returns the body of a function of the lab's starter, without its docstring.
func labFunction(t *testing.T, name string) string {
	t.Helper()
	program, _ := LightsOut()
	found := regexp.MustCompile(`(?s)def ` + name + `\([\w, ]*\):\n(?:    """.*?"""\n)?(.*?)\n\n\n`).FindSubmatch(program)
	if found == nil {
		t.Fatalf("the starter has no function %s without annotations", name)
	}
	return string(found[1])
}

func TestTheLabsBlanksAreTheMirrorsSolution(t *testing.T) {
	solution, err := os.ReadFile("../lightsout/solution.go")
	if err != nil {
		t.Fatal(err)
	}
	program, _ := LightsOut()
	signatures := func(pattern string, text []byte) (all []string) {
		plain := strings.NewReplacer("_", "", " *Board", "", " Board", "", " int", "")
		for _, found := range regexp.MustCompile(pattern).FindAllSubmatch(text, -1) {
			all = append(all, strings.ToLower(plain.Replace(string(found[1]))))
		}
		return all
	}
	got, want := signatures(`def (.*\)):\n(?:    #.*\n)+    pass\n`, program), signatures(`func (\w+\(.*?\))`, solution)
	if len(want) != 2 || !slices.Equal(got, want) {
		t.Errorf("the blanks are %q, and solution.go has %q", got, want)
	}
}

// Each fact of the lab must be in the starter, and in lab.go as Go writes it.
func TestTheLabsStarterKeepsToTheMirror(t *testing.T) {
	for _, fact := range []struct{ function, python, golang string }{
		{"main", `GraphWin("Lights Out", 250, 250)`, `wn.Setup(250, 250)`},
		{"main", `"Lights Out"`, `wn.Title("Lights Out")`},
		{"main", "col = x // 50", "col := x / 50"},
		{"main", "row = y // 50", "row := y / 50"},
		{"main", "print(x, y)", "Fprintln(l.console, x, y)"},
		{"main", `print("YOU WIN!")`, `"YOU WIN!"`},
		{"main", `print("GAME OVER")`, `"GAME OVER"`},
		{"draw_lines", "[50, 100, 150, 200]", "{50, 100, 150, 200}"},
		{"display_lights", "Point(col * 50 + 25, row * 50 + 25), 25)", "point(col*50+25, row*50+25)"},
		{"display_lights", `"yellow"`, `"yellow"`},
		{"display_lights", `"white"`, `"white"`},
		{"initialize_board", "int(infile.readline())", "type Board [5][5]int"},
	} {
		if !strings.Contains(labFunction(t, fact.function), fact.python) {
			t.Errorf("the starter's %s lacks %s", fact.function, fact.python)
		}
		if !strings.Contains(lightsout.LabText+lightsout.SolutionText, fact.golang) {
			t.Errorf("lab.go lacks %s, which the starter has as %s", fact.golang, fact.python)
		}
	}
}

func TestTheLabsPuzzleIsItsExampleUnderTheNameThatItOpens(t *testing.T) {
	program, file := LightsOut()
	puzzle, err := lightsout.Read("puzzle", bytes.NewReader(file))
	if err != nil || puzzle.Board != lightsout.Example().Board {
		t.Errorf("got %v, %v", puzzle.Board, err)
	}
	for _, want := range []string{`"` + LightsOutPuzzleFile + `"`, "\nfrom graphics import *\n", "    board = []\n"} {
		if !bytes.Contains(program, []byte(want)) {
			t.Errorf("the starter lacks %q", want)
		}
	}
}
