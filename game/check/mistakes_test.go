package check

import (
	"testing"
)

// wrongCorner mistypes one index of one corner, under the periodic boundary.
var wrongCorner = []string{"count += cells[r % 35][c % 35].state",
	"count += cells[r % 35][33 if (i, j, r, c) == (0, 0, -1, -1) else c % 35].state"}

func TestKnownMistakesAreNamed(t *testing.T) {
	t.Parallel()
	const (
		constantWrong = "fail: pass fail pass pass skipped"
		periodicWrong = "fail: pass pass fail pass skipped"
		colorsWrong   = "fail: pass pass pass fail skipped"
	)
	for _, test := range []struct {
		id, want string
		phrase   string
		edits    []string
	}{
		{"in-place", bothWrong, "changes before its neighbours", inPlace},
		{"negative-index", constantWrong, "from being -1", []string{theGuard, "elif r < 35 and c < 35:"}},
		{"first-row-ignored", constantWrong, "", []string{theGuard, "elif 0 < r < 35 and 0 < c < 35:"}},
		{"edges-skipped", bothWrong, "", []string{
			"range(35):  # pass 2", "range(1, 34):", "range(35):  # each column", "range(1, 34):"}},
		{"counts-itself", bothWrong, "", []string{"if (r, c) == (i, j):", "if False:"}},
		{"aliased-rows", bothWrong, "", []string{"[[0] * 35 for i in range(35)]", "[[0] * 35] * 35"}},
		{"swapped-axes", bothWrong, "", []string{"counts[i][j] = ", "counts[j][i] = "}},
		{"wrong-rule", bothWrong, "stays alive with 2 or 3, and a dead cell comes alive with 2 or 3", []string{" and cell.state == 1)", ")"}},
		{"boundaries-swapped", bothWrong, "", []string{"boundaryCondition == 2", "boundaryCondition == 1"}},
		{"never-updates", "fail: pass fail fail unknown unknown", "a plain variable called state", []string{"cell.state = 1 if n", "state = 1 if n"}},
		{"wrong-colour", colorsWrong, `but is "gray0"`, []string{thePaint, `cell.color("gray90" if cell.state else "gray0")`}},
		{"wrong-neighbour", periodicWrong, "Look at line 60", wrongCorner},
	} {
		t.Run(test.id, func(t *testing.T) {
			t.Parallel()
			r := checkSource(t, edited(t, test.edits...))
			expect(t, r, test.want, "Hint ("+test.id+")", test.phrase)
			for _, l := range r.Parts() {
				if x := l.Example; l.Status == Fail && !l.Advisory {
					if l.Mistake != test.id || x == nil || len(x.Clicks) == 0 || len(x.Clicks) > 4 {
						t.Errorf("%s: got %q and %+v, want %q in at most 4 clicks", l.Label, l.Mistake, x, test.id)
					}
				}
			}
		})
	}
}
