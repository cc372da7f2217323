//go:build full

package check

import (
	"slices"
	"strings"
	"testing"
)

// diagnosis returns the constant boundary's line.
func diagnosis(t *testing.T, source string) Part {
	t.Helper()
	return checkSource(t, source).Constant
}

func TestMistakesAreNamedInAnyStyle(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct{ id, source string }{
		"update after each cell": {"in-place", edited(t, slices.Concat(inPlace, []string{"# after a cell", "wn.update()", theSleep, "pass"})...)},
		"only the colours get the new states": {"never-updates", edited(t,
			theRule, `cell.color("gray0" if n == 3 or n == 2 and cell.state else "gray90")`, "            paint(cell)\n", "")},
		"the new grid is stored transposed": {"swapped-axes", edited(t,
			"counts[i][j] = getNeighbors(i, j)", "counts[j][i] = getNeighbors(i, j) | cells[i][j].state", theRule, "cell.state = int(n == 3)")},
		"a string is compared with a number": {"boundaries-swapped", edited(t,
			theAnswer, `input("1 or 2? ")`, "boundaryCondition == 2", "boundaryCondition != 1")},
		"it runs from the first moment": {"never-updates", edit(t, read(t, rightFolder+"generator.py"), "rows[:] =", "rows[:] ==")},
		"no states":                     {"counts-itself", edit(t, read(t, rightFolder+"colours_only.py"), " if a or b]", "]")},
		"its own board":                 {"wrong-rule", edit(t, read(t, rightFolder+"random_inline.py"), "n == 2 and", "n == 4 and")},
		"always true":                   {"wrong-rule", edited(t, "n == 3 or (n == 2 and cell.state == 1)", "n == 2 or 3")},
		"two mistakes":                  {"", edited(t, slices.Concat(inPlace, []string{"if (r, c) == (i, j):", "if False:"})...)},
		"counts pile up":                {"", edited(t, "    counts = [[0] * 35 for i in range(35)]\n", "", "cells = []", "cells = []; counts = [[0] * 35 for i in range(35)]", "counts[i][j] = ", "counts[i][j] += ")},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if part := diagnosis(t, test.source); part.Status != Fail || part.Mistake != test.id || part.Example == nil ||
				(part.Hint == "") != (test.id == "") {
				t.Errorf("got %+v, want a failure with an example and the mistake %q", part, test.id)
			}
		})
	}
}

func TestAGuessExcusesOnlyWhatItCouldCause(t *testing.T) {
	t.Parallel()
	part := diagnosis(t, edit(t, read(t, rightFolder+"sets_hidden.py"), "n == 3 or", "n >= 3 or"))
	if part.Status != Fail || !strings.HasPrefix(part.Reason, "Generation 1 is wrong") {
		t.Errorf("after the number of generations: got %+v", part)
	}
	part = diagnosis(t, edited(t, theAnswer, theAnswer+`; global BIRTH; BIRTH = int(input("How many for a birth? "))`, "n == 3 or", "(n == BIRTH or n == 1 == cell.xcor() % 40 + 1) or"))
	if part.Status != Unknown {
		t.Errorf("after a number for the rule: got %+v", part)
	}
}

// A constant corner soon dies out, so its slip may show in the first generation only.
func TestASlipOnItsOwnBoardIsCaught(t *testing.T) {
	t.Parallel()
	part := diagnosis(t, edited(t, "wn.onscreenclick(selectCells)", seedAtRandom,
		"if (r, c) == (i, j):", "if (r, c) == (i, j) or (i, j, r, c) == (0, 0, 1, 1):"))
	if part.Mistake != "wrong-neighbour" || part.Example.Cell != [2]int{0, 0} {
		t.Errorf("got %+v", part)
	}
}

func TestOtherFailures(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		name, want, phrase string
		edits              []string
	}{
		{"clicks land elsewhere", clicksWrong, "A click on cells[0][0], near its side, changes cells[34][0]",
			[]string{"(350 - y)", "(350 + y)"}},
		{"clicks never kill", clicksWrong, "a second click", []string{"= 1 - cells[i][j].state", "= 1"}},
		{"no click handler", clicksWrong, "No function is bound", []string{"wn.onscreenclick(selectCells)", ""}},
		{"exitonclick", clicksWrong, "A click closes the window", []string{"turtle.mainloop()", "wn.exitonclick()"}},
		{"nothing is drawn", "fail: fail pass pass fail skipped", "Then, colours: The window never shows the new generations",
			[]string{theUpdate, "", "wn.update()  # after a click", ""}},
		{"no listen", "fail: pass fail fail unknown unknown", "never calls listen()", []string{"wn.listen()", ""}},
		{"no loop", "fail: pass fail fail unknown skipped", "After 1 right generation the program stops", []string{"while not stop:", "if not stop:"}},
		{"blue cells, wrong fade", "fail: pass pass pass fail unknown", `is alive, but is not "gray0"`,
			[]string{thePaint, `cell.color("blue" if cell.state else "gray50")`}},
		{"the fade skips a shade", "pass: pass pass pass pass fail", `should be "gray70", but is "gray80"`,
			slices.Concat(fading, []string{`"gray70", `, ""})},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			expect(t, checkSource(t, edited(t, test.edits...)), test.want, test.phrase)
		})
	}
}

func TestWhereItCannotTellItSaysWhy(t *testing.T) {
	t.Parallel()
	const nothing = "unknown: unknown unknown unknown unknown unknown"
	for _, test := range []struct{ name, want, phrase, source string }{
		{"another program", nothing, "makes no turtles", "print(1)"},
		{"stamps", nothing, "it draws with stamps", "import turtle\nfor n in range(1225): turtle.stamp()\nturtle.done()"},
		{"another size", nothing, "finds none among the 900", "import turtle\nfor n in range(900): turtle.Turtle().goto(n % 30, n // 30)"},
		{"tkinter", nothing, "it uses tkinter itself", "from tkinter import *\nCanvas(Tk()).pack()"},
		{"a missing module", nothing, "ModuleNotFoundError on line 1", "import no_such_module_for_life"},
		{"a data file", nothing, "Keep that file beside the program", `open("glider.txt")`},
		{"a crash of Python", nothing, "stopped without a word", "import os\nos.abort()"},
		{"a password", nothing, `keeps asking "Password: "`, `while input("Password: ") != "glider": pass`},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			expect(t, checkSource(t, test.source), test.want, test.phrase)
		})
	}
}
