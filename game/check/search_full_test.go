//go:build full

package check

import (
	"strings"
	"testing"
)

func TestLocateNamesThePlace(t *testing.T) {
	c := testChecker(t)
	for _, test := range []struct{ was, now, want string }{
		{"elif 0 <= r", "elif 0 < r", "line 61, in getNeighbors"},
		{"wn.update()  # after a click", "wn.update", "line 50, in selectCells"},
		{"for j in range(35):\n            counts[i][j] = getNeighbors(i, j)", // it hangs on line 75
			"j = 0\n        while j < 35:\n            counts[i][j] = getNeighbors(i, j)\n        j += 1", "line 76, in updateCells"},
	} {
		p := Program{Source: edited(t, test.was, test.now)}
		if r := c.Check(t.Context(), p); !strings.Contains(r.NextStep(), test.want) || r.Slip != nil {
			t.Errorf("%q for %q: got %q and slip %v, want %q", test.now, test.was, r.NextStep(), r.Slip, test.want)
		}
	}
}

func TestLocateNamesThePlaceInTheLab(t *testing.T) {
	for _, test := range []struct{ file, was, now string }{
		{"case_by_case.py", "1 - board[row][3]", "1 - board[row][2]"},
		{"handout.py2", "lit + board", "lit * board"},
		{"in_source.py", "where.x // 50", "where.x // 49"},
	} {
		source := strings.Replace(read(t, "internal/lab/testdata/right/"+test.file), test.was, test.now, 1)
		r := testChecker(t).Check(t.Context(), Program{Source: source})
		if first := r.First(); first.Line != lineOf(source, test.now) || first.Example == nil {
			t.Errorf("%s: got\n%s", test.now, report(r))
		}
	}
}

const (
	finishedLab = "internal/lab/testdata/right/case_by_case.py"
	fade        = "            shade = getattr(cell, 'shade', 90)\n" +
		"            cell.shade = 40 if cell.state == 1 else min(shade + 10, 90)\n" +
		"            cell.color('gray0' if cell.state == 1 else 'gray' + str(cell.shade))\n"
)

func TestOneSlipIsFoundForAMarker(t *testing.T) {
	c := testChecker(t)
	c.options.Slips = true
	life, lab := edited(t), read(t, finishedLab)
	fading := edited(t, "            paint(cell)\n", fade)
	for _, test := range []struct{ right, was, now string }{
		{life, "n == 3 or", "n == 4 or"},
		{life, "elif 0 <= r", "elif 0 < r"},
		{life, "boundaryCondition == 2", "boundaryCondition == 1"},
		{life, "c < 35", "c <= 35"}, // a crash
		{life, "def paint(cell):", "def paint(cell)"},
		{life, "= getNeighbors(i, j)", "= getNeighbors(i, j"},
		{life, "boundaryCondition == 2", "boundaryCondition = 2"},
		{life, "    return count", "     return count"},
		{life, "    return count", "        return count"},
		{life, "= getNeighbors(i, j)", "= getNeighbours(i, j)"},
		{fading, "shade + 10", "shade - 10"},
		{fading, "'gray' + str", "'gray' - str"},
		{lab, "1 - board[row][3]", "1 - board[row][2]"},
		{lab, "1 - board[row][3]", "1 - baord[row][3]"},
		{lab, "1 - board[row][3]", "1 - board[row[3]"},
	} {
		t.Run(test.now, func(t *testing.T) {
			p := Program{Source: strings.Replace(test.right, test.was, test.now, 1)}
			t.Parallel()
			r := c.Check(t.Context(), p)
			if s := r.Slip; s == nil || s.Mended.Status != Pass || !strings.Contains(s.Before, test.now) || !strings.Contains(s.After, test.was) {
				t.Errorf("%q for %q: got %+v for\n%s", test.now, test.was, s, report(r))
			}
		})
	}
}

func TestOfTwoSlipsTheFirstIsFound(t *testing.T) {
	c := testChecker(t)
	c.options.Slips = true
	p := Program{Source: edited(t, "elif 0 <= r", "elif 0 < r", "n == 3 or", "n == 4 or")}
	r := c.Check(t.Context(), p)
	if r.Neighbours.Line != 61 || r.Slip == nil || r.Slip.Line != 61 || r.Slip.Mended.Neighbours.Status != Pass {
		t.Errorf("got slip %+v for\n%s", r.Slip, report(r))
	}
}

// The search makes such copies, and must not wait on one for ever.
func TestAProgramThatTakesOnlySomeClicksFails(t *testing.T) {
	c := testChecker(t)
	slips := strings.NewReplacer("(385 + x)", "(385 - x)", "col - 374", "col + 374")
	p := Program{Source: slips.Replace(read(t, "internal/accuracy/testdata/tuning2/rolled_rows.py"))}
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
