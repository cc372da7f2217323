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
			[]string{"Next: Look at the function getNeighbors. Live cells in row 0", "getNeighbors gave", "; it should be ", "under the constant boundary", "> marks cells["}},
		{"no return", miscounting("return", "count ="), stepping, Fail, []string{"Next: Look at the function getNeighbors. getNeighbors returned None"}},
		{"a blank helper", "count = around(i, j)\n    return count\n\n\ndef around(i, j):\n    pass", stepping, Fail,
			[]string{"Next: Look at the function around. around returned None"}},
		{"a helper for the edges", "return sum(look(i + a, j + b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b)\n\n\ndef look(r, c):\n" +
			"    return cells[r % 35][c % 35].state if boundaryCondition == 2 or r < 35 and c < 35 else 0", stepping, Fail,
			[]string{"Next: Look at the function look. Cells in the first row or column"}},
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
	if !strings.Contains(r.Constant.Reason, "never calls updateCells") || r.Constant.Function == "getNeighbors" {
		t.Errorf("got %s", report(r))
	}
}

func TestALostAnswerHasItsLine(t *testing.T) {
	t.Parallel()
	source := edit(t, filledIn(t, counting, stepping), "global boundaryCondition\n    while boundaryCondition == 0:", "if True:")
	r := checkSource(t, source)
	if r.Neighbours.Function != "askForBoundary" || !strings.HasPrefix(r.Neighbours.Code, "boundaryCondition = ") {
		t.Errorf("got %s", report(r))
	}
}

func TestACrashOnNoneIsTheCountsFault(t *testing.T) {
	t.Parallel()
	source := filledIn(t, edit(t, counting, "return", "count ="), stepping)
	r := checkSource(t, source)
	if r.Constant.Error != "TypeError" || r.Constant.Place() != "getNeighbors" || !strings.Contains(r.Constant.Reason, "in updateCells") {
		t.Errorf("got %s", report(r))
	}
}
