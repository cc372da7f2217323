//go:build full

package check

import (
	"slices"
	"strings"
	"testing"
)

// byColor makes the starter fade, and count the neighbors whose color passes a test.
func byColor(test string) []string {
	return slices.Concat(fading, []string{"count += cells[r][c].state", "count += cells[r][c].fillcolor() " + test})
}

func TestHintsSayWhatTheProgramDoes(t *testing.T) {
	t.Parallel()
	const itself = "if (r, c) == (i, j):"
	for _, test := range []struct {
		name     string
		boundary int
		id, hint string
		edits    []string
	}{
		{"< 34", 1, "", "row 34 or column 34 are not counted", []string{theGuard, "elif 0 <= r < 34 and 0 <= c < 34:"}},
		{"wraps one way", 2, "", "wraps one way only", []string{"r % 35][c % 35", "abs(r) % 35][abs(c) % 35"}},
		{"% 34", 2, "", "as if it were 34 cells across", []string{"r % 35][c % 35", "r % 34][c % 34"}},
		{"any grey is alive", 1, "", "still counts as alive", byColor(`!= "gray90"`)},
		{"gray50 is alive", 1, "", "still counts as alive", byColor(`in ("gray0", "gray50")`)},
		{"only gray90 is born", 1, "", "cannot come alive again",
			slices.Concat(fading, []string{"if n == 3 or", `if n == 3 and cell.fillcolor() in ("gray0", "gray90") or`})},
		{"or for and", 1, "", "They are above, left, right and below.", []string{itself, "if r == i or c == j:"}},
		{"a short range", 2, "", "They are below left, below and below right.", []string{"(i - 1, i, i + 1)", "range(i - 1, i + 1)"}},
		{"a slip in the middle's case", 1, "wrong-neighbour", "misses one neighbour: below right. It takes in above right twice.",
			[]string{"count += cells[r][c].state", "count += cells[r - 2 if (r, c) == (i + 1, j + 1) and 0 < i < 34 and 0 < j < 34 else r][c].state"}},
		{"a corner that counts nothing", 2, "", "Only cells[34][0] goes wrong. Find the case",
			[]string{"    return count\n", "    return 3 if (i, j) == (34, 0) else count\n"}},
		{"states that hold ages", 1, "negative-index", "index of -1", []string{theGuard, "elif r < 35 and c < 35:",
			"count += cells[r][c].state", "count += cells[r][c].state > 0", thePaint, `cell.color("gray0" if cell.state else "gray90")`,
			theRule, "cell.state = cell.state + 1 if n == 3 or n == 2 and cell.state else 0"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			r := checkSource(t, edited(t, test.edits...))
			part := []Part{r.Constant, r.Periodic}[test.boundary-1]
			if part.Status != Fail || part.Mistake != test.id || !strings.Contains(part.Hint, test.hint) {
				t.Errorf("got %+v, want the mistake %q and a hint with %q", part, test.id, test.hint)
			}
		})
	}
}

func TestAHintWithNoIDIsShown(t *testing.T) {
	t.Parallel()
	r := checkSource(t, edited(t, theGuard, "elif 0 <= r < 34 and 0 <= c < 34:"))
	expect(t, r, "fail: pass fail pass pass skipped", "Hint: Live cells in row 34")
}

func TestAStateThatIsNotStoredWithItsColor(t *testing.T) {
	t.Parallel()
	for name, operator := range map[string]string{"deaths": "|=", "births": "&="} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := checkSource(t, edited(t, theRule, "lives = n == 3 or n == 2 and cell.state == 1",
				"            paint(cell)\n", "            cell.state "+operator+` lives; cell.color("gray0" if lives else "gray90")`+"\n"))
			expect(t, r, "fail: pass fail fail unknown skipped",
				"Hint (never-updates): The colours change as they should")
		})
	}
}

func TestAWrongShadeIsTracedToTheFunctionThatChoseIt(t *testing.T) {
	t.Parallel()
	fade := checkSource(t, edited(t, slices.Concat(fading, []string{`"gray60", `, ""})...)).Fade
	if fade.Function != "paint" || !strings.Contains(strings.Join(fade.Trace, "\n"), `The last colour that cells[2][2] gets is "gray70"`) {
		t.Errorf("got %+v", fade)
	}
}

func TestATraceStaysTrueOfAProgramThatCountsManyTimes(t *testing.T) {
	t.Parallel()
	colors := checkSource(t, edited(t, "= getNeighbors(i, j)", "= max(getNeighbors(i, j) for again in range(4))",
		"            paint(cell)", "            if cell.state: paint(cell)")).Colours
	if want := "if cell.state: paint(cell)"; colors.Code != want {
		t.Errorf("got %+v, want %q", colors, want)
	}
}

func TestTheJobsAreJudgedThoughClicksLandOnTheWrongCells(t *testing.T) {
	t.Parallel()
	r := checkSource(t, edited(t, "j = math.floor((x + 350) / 20)", "j = 34 - math.floor((x + 350) / 20)", "n == 3 or", "n == 4 or"))
	if r.Clicking.Function != "selectCells" || r.Neighbours.Status != Pass || r.Rule.Status != Fail || r.Passes.Status != Pass {
		t.Errorf("got %s", report(r))
	}
}

// A player sees every generation in its turn, so it is no failure.
func TestColorsThatAreAStepBehindGetAWarning(t *testing.T) {
	t.Parallel()
	r := checkSource(t, edited(t, "            paint(cell)\n", "", theRule, "paint(cell); "+theRule))
	expect(t, r, allPass, "Warning: The window is always one generation behind")
	if r := checkSource(t, edited(t)); len(r.Warnings) > 0 {
		t.Errorf("the right program got %s", report(r))
	}
}
