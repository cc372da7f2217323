//go:build full

package check

import (
	"strings"
	"testing"
)

func TestLocateNamesThePlace(t *testing.T) {
	c := testChecker(t)
	for _, test := range []struct{ was, now, want string }{
		{"cell.state = 1 if", "cell.state == 1 if", "Look at line 79, in updateCells."},
		{"for j in range(35):\n            counts[i][j] = getNeighbors(i, j)", // it hangs on line 75
			"j = 0\n        while j < 35:\n            counts[i][j] = getNeighbors(i, j)\n        j += 1", "Look at line 76, in updateCells."},
		{"if onClick and -350 < x", "if onClick and 350 < x", "Look at line 45, in selectCells."},
		{"340 - 20 * i)", "340 + 20 * i)", "Look at line 40, in showTheUniverse."},
		{"wn.listen()", "pass", "Mend the constant boundary."}, // the top level has no name
		{"wn.update()  # each step", "pass", "Look at start."}, // and not at tracer(0)
	} {
		p := Program{Source: edited(t, test.was, test.now)}
		if got := c.Locate(t.Context(), p, c.Check(t.Context(), p)).Next(); !strings.HasPrefix(got, test.want) {
			t.Errorf("%q for %q: got %q, want %q", test.now, test.was, got, test.want)
		}
	}
}

// The search makes such copies, and must not wait on one for ever.
func TestAProgramThatTakesOnlySomeClicksFails(t *testing.T) {
	c := testChecker(t)
	slips := strings.NewReplacer("(385 + x)", "(385 - x)", "col - 374", "col + 374")
	p := Program{Source: slips.Replace(read(t, "internal/mutant/testdata/tuning2/rolled_rows.py"))}
	if r := c.Check(t.Context(), p); r.Clicking.Status != Fail {
		t.Errorf("got %+v", r)
	}
}

// With the tracer on and no spare turtle, the last cell to move leaves as many places taken as before.
func TestAGridThatIsDrawnAsItIsMadePasses(t *testing.T) {
	p := Program{Source: strings.Replace(read(t, "testdata/right/sets_hidden.py"), "turtle.hideturtle()", "", 1)}
	if r := testChecker(t).Check(t.Context(), p); r.Status != Pass {
		t.Error(report(r))
	}
}
