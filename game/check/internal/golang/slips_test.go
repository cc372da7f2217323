package golang_test

import (
	"slices"
	"strings"
	"testing"

	"turtlelife/game/check"
)

const (
	wrapping = "row, column = (row+35)%35, (column+35)%35"
	inside   = "row >= 0 && row < 35 && column >= 0 && column < 35"
	counting = "count += cells[row][column].State"

	setsCells = "	for r := range n {\n		for c := range n {\n			cell := &w.cells[r][c]\n"
)

func TestPythonsHabitsAreNamed(t *testing.T) {
	starter, objects := finished(t), read(t, "right/objects.go")
	for _, w := range []wrong{
		{name: "a remainder of -1 as an index", mistake: "negative-remainder", says: "-1 % 35 is 34", at: "return cells[(i+di)%35]", function: "getNeighbors",
			source: edited(t, starter, wrapping, "return cells[(i+di)%35][(j+dj)%35].State")},
		{name: "a remainder of -1 that a guard drops", mistake: "negative-remainder", says: "-1 % 35 is 34",
			source: edited(t, starter, wrapping, "row, column = row%35, column%35")},
		{name: "an index of -1", mistake: "negative-index", says: "panic on line", at: counting, function: "getNeighbors",
			source: edited(t, starter, inside, "row < 35 && column < 35")},
		{name: "a range variable", mistake: "range-copy", says: "The change to cell on line",
			source: edited(t, objects, setsCells, "	for r := range n {\n		for _, cell := range w.cells[r] {\n")},
		{name: "an array that is passed", mistake: "array-copy", says: "The change to counts on line",
			source: edited(t, starter, "func updateCells() {\n	var counts [35][35]int\n", "func countAll(counts [35][35]int) {\n",
				"	for i, row := range cells {\n		for j, cell", "}\n\nfunc updateCells() {\n	var counts [35][35]int\n	countAll(counts)\n	for i, row := range cells {\n		for j, cell")},
	} {
		w.test(t)
	}
}

func TestTheStarterIsJudgedAsItIsFilledIn(t *testing.T) {
	getNeighbors, _, _ := strings.Cut(read(t, "answer.go.txt"), "func updateCells")
	halfDone := edited(t, blankStarter(), "func getNeighbors(i, j int) int {\n	return 0\n}", getNeighbors)
	for _, test := range []struct {
		source, mistake string
		neighbours      check.Status
		says            string
	}{
		{blankStarter(), "not-started", check.Fail, "both blank"},
		{halfDone, "not-written", check.Pass, ""},
		{edited(t, halfDone, "di == 0 && dj == 0", "di == 0 || dj == 0"), "not-written", check.Fail, "; it should be "},
	} {
		t.Run(test.says, func(t *testing.T) {
			t.Parallel()
			r := checkSource(t, test.source)
			if r.Status != check.Fail || r.Constant.Mistake != test.mistake || r.Neighbours.Status != test.neighbours || !strings.Contains(r.Neighbours.Reason, test.says) {
				t.Errorf("got\n%s", report(r))
			}
		})
	}
}

func TestACompileErrorHasItsLineAndFunction(t *testing.T) {
	wrong{name: "a misspelt name", says: "undefined: getNeighbours Did you mean getNeighbors?", at: "getNeighbours", function: "updateCells",
		source: edited(t, finished(t), "= getNeighbors(", "= getNeighbours(")}.test(t)
}

func TestAPanicHasTheFunctionsArguments(t *testing.T) {
	t.Parallel()
	r := checkSource(t, edited(t, finished(t), inside, "row >= 0 && row < 35 && column >= 0"))
	got := problem(r)
	if got.Error != "panic" || !slices.Equal(got.Values, []string{"i = 0", "j = 34"}) || !strings.Contains(got.Hint, "last index is 34") {
		t.Errorf("got\n%s", report(r))
	}
}
