//go:build full

package check

import (
	"path/filepath"
	"strings"
	"testing"
)

// jobs gives a letter for each of counting, the rule, two passes and colours: p(ass), f(ail), u(nknown) or s(kipped).
func jobs(r Result) (letters string) {
	for _, p := range []Part{r.Neighbours, r.Rule, r.Passes, r.Colours} {
		letters += string(p.Status[:1])
	}
	return letters
}

func TestBeginnersAreSentToTheRightPlace(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		jobs, place string
		phrases     []string
	}{
		"boundary_as_text":         {"ffuu", "line 139, in getNeighbors", []string{"a number is never equal to a string"}},
		"color_assigned":           {"pppf", "line 169, in updateCells", []string{"color is a method"}},
		"corner_case_line":         {"fppp", "line 41, in getNeighbors", []string{"Only cells[0][0] goes wrong."}},
		"early_return_and_or":      {"ffuu", "line 144, in getNeighbors", []string{"stops here, before it has read its neighbour"}},
		"inline_blank":             {"suuu", "line 46, in start", []string{"That part is not written yet."}},
		"no_colours":               {"pppf", "line 168, in updateCells", []string{"No line gives cells[5][4] a new fill colour."}},
		"one_pass":                 {"ppfp", "line 166, in updateCells", []string{"cells[4][5] changes, before line 141 has counted it for cells[4][6]."}},
		"one_pass_never_dies":      {"pffp", "line 161, in updateCells", []string{"stays alive with any number of neighbours"}},
		"one_pass_never_stored":    {"pfuu", "line 162, in updateCells", []string{"This line only compares"}},
		"only_neighbours_done":     {"pfuu", "line 156, in updateCells", []string{"Next: Write updateCells now."}},
		"periodic_blank":           {"pppp", "line 79, in start", []string{"That part is not written yet. Under the periodic boundary"}},
		"placed_never":             {"uuuu", "", []string{"Next: Move each cell to its place"}},
		"print_for_return":         {"ffuu", "line 144, in getNeighbors", []string{"A function hands back only what it returns."}},
		"seeded_first_row":         {"fppp", "line 34, in getNeighbors", []string{"first-row-ignored"}},
		"seeded_half_done":         {"pfuu", "line 39, in updateCells", []string{"Next: Write updateCells now."}},
		"shared_row_and_rule":      {"pfpp", "line 158, in updateCells", []string{"aliased-rows"}},
		"short_range_blank_update": {"ffuu", "line 135, in getNeighbors", []string{"never reads its neighbour", "once the neighbours line passes"}},
		"state_as_age":             {"pfpu", "line 58, in updateCells", []string{"A state becomes something other"}},
		"three_faults":             {"fpfp", "line 136, in getNeighbors", []string{"should not add to that count", "in-place"}},
		"turtle_equals_one":        {"ffuu", "line 141, in getNeighbors", []string{"compares a turtle with 1"}},
		"two_or_three":             {"pfpp", "line 167, in updateCells", []string{"Python reads n == 2 or 3 as (n == 2) or 3"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := testChecker(t)
			p, err := Read(filepath.Join("testdata", "beginners", name+".py.txt"))
			if err != nil {
				t.Fatal(err)
			}
			r := c.Check(t.Context(), p)
			if wantReport(t, r, Fail, test.phrases...); jobs(r) != test.jobs || r.First().Place() != test.place {
				t.Errorf("got %s at %q, want %s at %q:\n%s", jobs(r), r.First().Place(), test.jobs, test.place, report(r))
			}
		})
	}
}

func TestVerdictsOnQuestionsAndGrids(t *testing.T) {
	t.Parallel()
	verdict := func(name string) string { return read(t, filepath.Join("testdata", "verdicts", name+".py.txt")) }
	for name, test := range map[string]struct {
		source string
		status Status
		phrase string
	}{
		"a colour":   {verdict("asks_a_colour"), Unknown, "the answer was a guess"},
		"a pair":     {verdict("asks_a_pair"), Unknown, "the answer was a guess"},
		"no turtles": {verdict("console_game"), Unknown, "does not seem to be the Game of Life"},
		"for ever":   {verdict("asks_for_ever"), Fail, "it takes neither 1 nor 2"},
		"or for and": {edited(t, "boundaryCondition = "+theAnswer,
			"while boundaryCondition != 1 or boundaryCondition != 2:\n        boundaryCondition = "+theAnswer), Fail, "it takes neither 1 nor 2"},
		"no global":      {edited(t, "global onClick, boundaryCondition", "global onClick"), Fail, "Line 94 makes a new boundaryCondition"},
		"no call":        {edited(t, "        updateCells()\n", "        updateCells\n"), Fail, "names updateCells, but does not call it"},
		"a dialog":       {verdict("focus_lost"), Fail, "A dialog takes the keyboard"},
		"a dialog first": {strings.Replace(verdict("focus_lost"), "wn.onscreenclick", "wn.listen()\nwn.onscreenclick", 1), Pass, ""},
		"40 by 40":       {verdict("forty_by_forty"), Fail, "The grid is 40 by 40, and the assignment's is 35 by 35."},
		"crowded":        {verdict("seeded_crowded"), Pass, "takes no clicks"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := testChecker(t).Check(t.Context(), Program{Source: test.source})
			if wantReport(t, r, test.status, test.phrase); strings.Contains(strings.Join(r.Warnings, "\n"), "Dead cells") {
				t.Errorf("got the warnings %q", r.Warnings)
			}
		})
	}
}
