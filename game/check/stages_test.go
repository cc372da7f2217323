package check

import (
	"strings"
	"testing"

	"turtlelife/game/starters"
)

const (
	counting = `return sum(cells[r % 35][c % 35].state for r in (i - 1, i, i + 1) for c in (j - 1, j, j + 1)
               if (r, c) != (i, j) and (boundaryCondition == 2 or 0 <= r < 35 and 0 <= c < 35))`
	stepping = `counts = [[getNeighbors(i, j) for j in range(35)] for i in range(35)]
    for cell, n in zip(sum(cells, []), sum(counts, [])):
        cell.state = int(n == 3 or n + cell.state == 3)
        cell.color("gray0" if cell.state else "gray90")`
)

// filledIn returns the starter that students are given, with these bodies for its two functions.
func filledIn(t *testing.T, getNeighbors, updateCells string) string {
	t.Helper()
	parts := strings.Split(string(starters.Python()), "    pass\n")
	if len(parts) != 3 {
		t.Fatalf("the starter has %d blanks", len(parts)-1)
	}
	return parts[0] + "    " + getNeighbors + "\n" + parts[1] + "    " + updateCells + "\n" + parts[2]
}

func TestHelpAtEveryStage(t *testing.T) {
	t.Parallel()
	miscounting := func(old, new string) string { return edit(t, counting, old, new) }
	for _, test := range []struct {
		name, getNeighbors, updateCells string
		neighbors                       Status
		phrases                         []string
	}{
		{"untouched", "pass", "pass", Fail, []string{"Next: Write getNeighbors first", "constant boundary FAIL not-started"}},
		{"a right count", counting, "pass", Pass, []string{"Next: Write updateCells now.", "updateCells is still blank"}},
		{"a wrong count", miscounting("0 <= r", "0 < r"), "pass", Fail,
			[]string{"Next: Look at line 136, in getNeighbors. Live cells in row 0", "getNeighbors gave", "; it should be ", "under the constant boundary", "> marks cells["}},
		{"no return", miscounting("return", "count ="), stepping, Fail, []string{"Next: Look at line 136, in getNeighbors. getNeighbors can end here"}},
		{"a blank helper", "count = around(i, j)\n    return count\n\n\ndef around(i, j):\n    pass", stepping, Fail,
			[]string{"Next: Look at line 140, in around. around can end here"}},
		{"a helper for the edges", "return sum(look(i + a, j + b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b)\n\n\ndef look(r, c):\n" +
			"    return cells[r % 35][c % 35].state if boundaryCondition == 2 or r < 35 and c < 35 else 0", stepping, Fail,
			[]string{"Next: Look at line 139, in look. Cells in the first row or column"}},
		{"a count that crashes", miscounting("[c % 35]", "[c]"), "pass", Fail, []string{"Next: Mend the IndexError", "j = 34"}},
		{"one boundary", miscounting("== 2", `== "2"`), "pass", Fail, []string{"boundaries-swapped", `This line compares 2 with "2"`}},
		{"only the step", "pass", stepping, Fail, []string{"getNeighbors is still blank"}},
		{"a right count and a wrong rule", counting, edit(t, stepping, "n == 3", "n == 4"), Pass, []string{"wrong-rule"}},
		{"finished", counting, stepping, Pass, []string{": pass clicking pass neighbours pass"}},
		{"a count of nine, and a rule to suit", miscounting("(r, c) != (i, j)", "True"),
			edit(t, stepping, "n == 3 or n + cell.state == 3", "n == 3 or n == 4 and cell.state"), Pass, []string{": pass clicking"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			r := checkSource(t, filledIn(t, test.getNeighbors, test.updateCells))
			if expect(t, r, verdicts(r), test.phrases...); r.Neighbours.Status != test.neighbors || r.Clicking.Status != Pass || len(r.Warnings) > 0 {
				t.Errorf("got %s", report(r))
			}
		})
	}
}

func TestASyntaxErrorHasItsFunction(t *testing.T) {
	t.Parallel()
	r := checkSource(t, filledIn(t, "if i < 0\n        return 0", stepping))
	if r.Program == nil || r.Program.Function != "getNeighbors" {
		t.Errorf("got %s", report(r))
	}
}

func TestAMissingCallIsNotBlamedOnAWrongCount(t *testing.T) {
	t.Parallel()
	source := edit(t, filledIn(t, "return 0", stepping), "        updateCells()\n", "")
	r := checkSource(t, source)
	if !strings.Contains(r.Constant.Hint, "has to call the function that takes a step") || r.Constant.Function == "getNeighbors" {
		t.Errorf("got %s", report(r))
	}
}

func TestALostAnswerHasItsLine(t *testing.T) {
	t.Parallel()
	source := edit(t, filledIn(t, counting, stepping), "global boundaryCondition\n    while boundaryCondition == 0:", "if True:")
	r := checkSource(t, source)
	if r.Neighbours.Function != "askForBoundary" || !strings.Contains(r.Neighbours.Hint, "makes a new boundaryCondition") {
		t.Errorf("got %s", report(r))
	}
}

func TestACrashOnNoneIsTheCountsFault(t *testing.T) {
	t.Parallel()
	source := filledIn(t, edit(t, counting, "return", "count ="), stepping)
	r := checkSource(t, source)
	if r.Constant.Error != "TypeError" || r.Constant.Function != "getNeighbors" || r.Constant.CrashLine <= r.Constant.Line || !strings.Contains(r.Constant.Reason, "in updateCells") {
		t.Errorf("got %s", report(r))
	}
}

// A student who has only the handout does what each Next says.
func TestEachNextLeadsOnFromAnEmptyFile(t *testing.T) {
	t.Parallel()
	starter := string(starters.Python())
	function := func(name string) string {
		_, rest, _ := strings.Cut(starter, "def "+name)
		body, _, _ := strings.Cut(rest, "\n\n\n")
		return "def " + name + body + "\n"
	}
	const (
		screen = "wn = turtle.Screen()\nwn.tracer(0)\n"
		top    = "import math, time, turtle\n" + screen + "cells, onClick = [], True\n"
		shown  = "initializeTheCells()\nshowTheUniverse()\n"
		clicks = shown + "wn.onscreenclick(selectCells)\n"
		keys   = clicks + "wn.onkey(go, 'Return')\n"
		all    = keys + "wn.listen()\nwn.mainloop()\n"
		loop   = "def go():\n    global boundaryCondition\n    boundaryCondition = int(input('1 or 2? '))\n    while True:\n        wn.update()\n"
		count  = "def around(i, j):\n    " + counting + "\ndef step():\n    ns = [[around(i, j) for j in range(35)] for i in range(35)]\n"
		rule   = "    for i in range(35):\n        for j in range(35):\n            cells[i][j].state = int(ns[i][j] == 3 or ns[i][j] == 2 and cells[i][j].state)\n"
		paint  = "            cells[i][j].color('gray0' if cells[i][j].state else 'gray90')\n"
	)
	handout := function("initializeTheCells") + function("selectCells")
	grid := top + handout + function("showTheUniverse")
	for _, stage := range [][2]string{
		{"", "turtlelife starter my_name.py"},
		{handout, "turtlelife starter my_name.py"},
		{screen + handout, "turtle is a module"},
		{top + handout, "Nothing calls initializeTheCells."},
		{top + handout + "initializeTheCells()", "Move each cell to its place"},
		{grid + "initializeTheCells()", "Nothing calls showTheUniverse."},
		{grid + shown, "Bind a function to the window's clicks"},
		{grid + clicks, "Bind Return"},
		{grid + loop + clicks, "Nothing calls go."},
		{grid + loop + keys, "until listen() is called"},
		{grid + loop + all, "Write the time step"},
		{grid + count + loop + "        step()\n" + all, "No line stores the new state"},
		{grid + count + rule + loop + all, "nothing calls step"},
		{grid + count + rule + loop + "        step()\n" + all, "a new fill colour"},
		{grid + count + rule + paint + loop + "        step()\n" + all, ""},
	} {
		t.Run(stage[1], func(t *testing.T) {
			t.Parallel()
			if r := checkSource(t, stage[0]); !strings.Contains(r.NextStep(), stage[1]) || (r.Status == Pass) != (stage[1] == "") {
				t.Errorf("got %s", report(r))
			}
		})
	}
}
