package life_test

import (
	"strings"
	"testing"

	"turtlelife/game/check"
	"turtlelife/game/check/internal/life"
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
		neighbours                      check.Status
		phrases                         []string
	}{
		{"untouched", "pass", "pass", Fail, []string{"Next: Write getNeighbors first", "constant boundary FAIL not-started"}},
		{"a right count", counting, "pass", Pass, []string{"Next: Look at updateCells.", "updateCells is still blank"}},
		{"a wrong count", miscounting("0 <= r", "0 < r"), "pass", Fail,
			[]string{"Next: Look at getNeighbors. getNeighbors(", "; it should be ", "under the constant boundary", "> marks cells["}},
		{"no return", miscounting("return", "count ="), stepping, Fail, []string{"Next: Look at getNeighbors. getNeighbors returned None"}},
		{"a count that crashes", miscounting("[c % 35]", "[c]"), "pass", Fail, []string{"Next: Mend the IndexError", "j = 34"}},
		{"one boundary", miscounting("== 2", `== "2"`), "pass", Fail, []string{"Every count is the other boundary condition's"}},
		{"only the step", "pass", stepping, Fail, []string{"getNeighbors is still blank"}},
		{"a right count and a wrong rule", counting, edit(t, stepping, "n == 3", "n == 4"), Pass, []string{"wrong-rule"}},
		{"finished", counting, stepping, Pass, []string{": pass clicking pass neighbours pass"}},
		{"a count of nine, and a rule to suit", miscounting("(r, c) != (i, j)", "True"),
			edit(t, stepping, "n == 3 or n + cell.state == 3", "n == 3 or n == 4 and cell.state"), check.Skipped, []string{": pass clicking"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			r := judge(t, life.Quick(program(inPython(t, filledIn(t, test.getNeighbors, test.updateCells)))))
			if expect(t, r, verdicts(r), test.phrases...); r.Neighbours.Status != test.neighbours || r.Clicking.Status != Pass || r.Warnings != "" {
				t.Errorf("got %s", report(r))
			}
		})
	}
}
