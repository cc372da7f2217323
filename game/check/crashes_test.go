package check

import (
	"strings"
	"testing"
)

func TestErrorsHaveTheirTypeAndLine(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		name, old, new, want string
		part                 func(Result) Part
	}{
		{"SyntaxError", "def esc():", "def esc()", stopped, func(r Result) Part { return *r.Program }},
		{"IndentationError", "    stop = True", "     stop = True", stopped, func(r Result) Part { return *r.Program }},
		{"TurtleGraphicsError", `cell.color("gray90")`, `cell.color("gray900")`, stopped, func(r Result) Part { return *r.Program }},
		{"AttributeError", "cell.penup()", "cell.penUp()", stopped, func(r Result) Part { return *r.Program }},
		{"TypeError", "math.floor((x + 350) / 20)", "cells[x / 20]", clicksWrong, func(r Result) Part { return r.Clicking }},
		{"IndexError", "cells[r % 35][c % 35]", "cells[r % 35][c]", "fail: pass pass fail pass skipped", func(r Result) Part { return r.Periodic }},
		{"RecursionError", "    count = 0", "    count = getNeighbors(i, j)", "fail: pass fail fail pass unknown", func(r Result) Part { return r.Constant }},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			r := checkSource(t, edited(t, test.old, test.new))
			if expect(t, r, test.want, test.name+" on line"); t.Failed() {
				return
			}
			if part, line := test.part(r), lineOf(edited(t), test.old); part.Error != test.name || part.Line != line {
				t.Errorf("got %s on line %d, want line %d", part.Error, part.Line, line)
			}
		})
	}
}

func TestWhatRealPythonRefusesAtTheStart(t *testing.T) {
	t.Parallel()
	const font = `("Arial", 20, "normal")`
	for _, test := range []struct{ old, new, phrase string }{
		{`start, "Return"`, `start, "Enter"`, `Tk's name for that key is "Return"`},
		{`start, "Return"`, `start, "return"`, `Tk's name for that key is "Return"`},
		{`start, "Return"`, `start, "Space"`, `Tk's name for that key is "space"`},
		{`esc, "Escape"`, `esc, "Esc"`, `Tk's name for that key is "Escape"`},
		{`esc, "Escape"`, `esc, "escape"`, `Tk's name for that key is "Escape"`},
		{`align="center"`, `align="centre"`, `align must be "left", "center" or "right"`},
		{font, `("Arial", 40 / 2, "normal")`, `expected integer but got "20.0"`},
		{font, `("Arial", 20, "Bold")`, `unknown font style "Bold"`},
		{font, `("Arial", "normal", 20)`, "a name, a size and a style, in that order"},
		{"wn.listen()", "wn.ontimer(esc, 1000 / 20)", "a whole number of milliseconds"},
		{"stretch_wid=0.9, stretch_len=0.9", "0", "must not be zero"},
		{"cell.penup()", `cell.speed("0")`, "TypeError"},
		{"    count = 0", "    count = \u200b0", "an invisible character at column 13: U+200B, zero width space"},
		{"cell.penup()", "cell.penUp()", "Did you mean penup?"},
	} {
		t.Run(test.new, func(t *testing.T) {
			t.Parallel()
			r := checkSource(t, edited(t, test.old, test.new))
			if expect(t, r, stopped, test.phrase); r.Program != nil && r.Program.Line != lineOf(edited(t), test.old) {
				t.Errorf("got line %d, want %d", r.Program.Line, lineOf(edited(t), test.old))
			}
		})
	}
}

func TestACrashShowsItsPlaceAndValues(t *testing.T) {
	t.Parallel()
	r := checkSource(t, edited(t, theGuard, "elif r >= 0 and c >= 0:", "    count = 0\n", "    count = 0; (i, j) == (0, 1) and print('cell', i, j)\n"))
	expect(t, r, "fail: pass fail pass pass skipped", "Next: Look at line 61, in getNeighbors. This test does not keep c from being 35 on line 62",
		"62 | count += cells[r][c].state", "i = 0; j = 34; count = ", "len(cells) = 35; r = 0; c = 35.", "The first lines that it printed cell 0 1")

	r = checkSource(t, edited(t, "= getNeighbors(i, j)", "= getNeighbours(i, j)"))
	expect(t, r, "fail: pass fail fail unknown unknown", "NameError on line 74, in updateCells", "Did you mean getNeighbors?")

	r = checkSource(t, edited(t, "def selectCells(x, y):", "def selectCells():"))
	expect(t, r, clicksWrong, "TypeError on line 44, in selectCells")
}

func TestACrashIsFollowedToItsCause(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		name, source    string
		line, crashLine int // of the source, which follows an import
		hint            string
	}{
		{"no return", "def wrap(k):\n    if k < 0: return 34\nprint([1, 2][wrap(0)])", 2, 3, "wrap can end here"},
		{"no turtle returned", "def make(): turtle.Turtle()\nmake().penup()", 1, 2, "make can end here"},
		{"no state", "cell = turtle.Turtle()\nprint(cell.state)", 2, 0, "A turtle has no state until a line gives it one"},
		{"a misspelt read", "cell = turtle.Turtle()\ncell.state = 0\nprint(cell.stat)", 3, 0, "Did you mean state?"},
		{"a misspelt store", "cell = turtle.Turtle()\ncell.State = 0\nprint(cell.state, cell.state)", 2, 3, "This line stores State"},
		{"no such method", "turtle.Turtle().paint()", 1, 0, ""},
		{"a call too soon", "cells = []\ndef first(): return cells[0]\nfirst()\ncells.append(1)", 3, 2, "This line runs too soon"},
		{"an index for append", "def step(old):\n    new = []\n    new[0] = old[0]\nstep([1])", 3, 0, ""},
		{"an append outside its loop", "rows = []\nfor i in range(35):\n    row = i\nrows.append(row)\nrows[1]", 4, 5, "rows comes from this line"},
		{"a float", "i = 7 / 2\nj = i\n[0][j]", 1, 3, "This line gives 3.5"},
		{"a string", "answer = input('1 or 2?')\nanswer > 1", 1, 2, "The answer is kept as the string"},
		{"no global", "def ask():\n    mode = 1\nask()\nprint(mode)", 1, 4, "Line 3 makes a new mode"},
		{"a guard", "row = [0] * 35\nfor j in range(35):\n    if j + 1 <= 35:\n        row[j + 1]", 3, 4, "This test does not keep j + 1 from being 35"},
		{"no import", "\nmath.floor(1)", 0, 2, "math is a module"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			r := checkSource(t, "import turtle\n"+test.source)
			if expect(t, r, stopped, "Error on line"); t.Failed() {
				return
			}
			got := r.Program
			if got.Line-1 != test.line || max(0, got.CrashLine-1) != test.crashLine || r.Next.Line != got.Line ||
				!strings.HasPrefix(got.Hint, test.hint) || test.hint == "" && got.Hint != "" {
				t.Errorf("want line %d, a crash on %d and the hint %q; got\n%s", test.line+1, test.crashLine+1, test.hint, report(r))
			}
		})
	}
}
