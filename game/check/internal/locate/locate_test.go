package locate

import (
	"errors"
	"os"
	"strings"
	"testing"

	"turtlelife/game/check/internal/mutant"
)

// The program is of neither exercise, since the search should need to know nothing of them.
const right = `total = 0


def add(prices, rate):
    global total
    total = 0
    for row in range(12):
        for column in range(12):
            if prices[row][column] > 0 and not closed:
                total += prices[row][column] * rate
    report()


def switch(lamp):
    if lamp.on:
        lamp.on = False
        lamp.paint("white")
    else:
        lamp.on = True
        lamp.paint("yellow")


def main():
    rate = int(input("Rate? "))
    add(table, rate)
    report()
`

func passesIfItIs(want string) Trial {
	return func(source string) (bool, int, error) { return source == want, 1, nil }
}

func TestNamesTheLine(t *testing.T) {
	for _, c := range []struct {
		was, now, function string
		line               int
	}{
		{"> 0", ">= 0", "add", 9},
		{" and ", " or ", "add", 9},
		{"not closed", "closed", "add", 9},
		{"total +=", "total =+", "add", 10},
		{"[row][column] *", "[column][row] *", "add", 10},
		{"[row][column] *", "[row][row] *", "add", 10},
		{"column in range(12)", "column in range(11)", "add", 8},
		{"    global total\n", "", "add", 4},
		{"    report()\n\n", "        report()\n\n", "add", 11},
		{"lamp.on = False", "lamp.on == False", "switch", 16},
		{"        lamp.on = True\n        lamp.paint(\"yellow\")", "        lamp.on = True", "switch", 19},
		{`"yellow"`, `"yello"`, "switch", 20},
		{`int(input("Rate? "))`, `input("Rate? ")`, "main", 24},
		{"add(table, rate)", "add(rate, table)", "main", 25},
		{"rate)\n    report()", "rate)\n    report", "main", 26},
		{"rate)\n    report()", "rate)", "main", 0}, // it could go anywhere
	} {
		wrong := strings.Replace(right, c.was, c.now, 1)
		got, err := Search(wrong, Clues{Usual: []string{`"yellow"`}, Calls: []string{"report()"}}, 200, passesIfItIs(right))
		if err != nil || got.Function != c.function || got.Line != c.line || !strings.Contains(wrong, got.Code) {
			t.Errorf("%q for %q: got %+v and error %v, want line %d in %s", c.now, c.was, got, err, c.line, c.function)
		}
	}
}

func TestNamesNoLineWithoutEvidence(t *testing.T) {
	spent := 0
	never := func(string) (bool, int, error) { spent += 3; return false, 3, nil }
	clues := Clues{Failing: [][]int{{1, 15, 16, 17, 24, 25}}, Passing: [][]int{{1, 24, 25}}}
	got, err := Search(right, clues, 30, never)
	if want := (Place{Function: "switch"}); got != want || err != nil || spent != 30 {
		t.Errorf("got %+v and error %v after spending %d, want %+v after 30", got, err, spent, want)
	}
}

func TestLeavesAloneLinesThatNeverRan(t *testing.T) {
	_, _ = Search(right, Clues{Failing: [][]int{{15, 16, 17}}}, 10_000, func(source string) (bool, int, error) {
		if !strings.Contains(source, "if prices[row][column] > 0 and not closed:") {
			t.Errorf("it tried:\n%s", source)
		}
		return false, 1, nil
	})
}

func TestAnErrorEndsTheSearch(t *testing.T) {
	broken := errors.New("broken")
	if _, err := Search(right, Clues{}, 100, func(string) (bool, int, error) { return true, 1, broken }); !errors.Is(err, broken) {
		t.Errorf("got error %v, want %v", err, broken)
	}
}

func TestTwoTrialsFindWhatOneDoes(t *testing.T) {
	source, err := os.ReadFile("../../testdata/right/colours_only.py")
	if err != nil {
		t.Fatal(err)
	}
	found, trial := 0, passesIfItIs(string(source))
	for _, m := range mutant.Sample(string(source), 1, 12) {
		one, _ := Search(m.Source, Clues{}, 300, trial)
		two, _ := Search(m.Source, Clues{}, 300, trial, trial)
		if one != two || one.Line != 0 && one.Line != m.Line {
			t.Errorf("%s: one trial gave %+v, and two gave %+v", m, one, two)
		}
		if one.Line != 0 {
			found++
		}
	}
	if found < 6 {
		t.Errorf("found %d of 12 lines", found)
	}
}

func TestAnyTextCanBeSearched(t *testing.T) {
	for end := 0; end < len(right); end += 3 {
		for _, source := range []string{right[:end], right[end:]} {
			if got, err := Search(source, Clues{Failing: [][]int{{1, 4, 9}}, Calls: []string{"f()"}}, 5, passesIfItIs(right+"?")); got.Line != 0 || err != nil {
				t.Errorf("%q: got %+v and error %v", source, got, err)
			}
		}
	}
}

func TestNamesNoLineIfAnotherWouldDoAsWell(t *testing.T) {
	const wrong = "def play():\n    phase = \"g\"\n    if phase == \"go\":\n        step()\n"
	agree := func(source string) (bool, int, error) {
		return strings.Count(source, `"g"`) == 2 || strings.Count(source, `"go"`) == 2, 1, nil
	}
	if got, err := Search(wrong, Clues{}, 100, agree); got != (Place{Function: "play"}) || err != nil {
		t.Errorf("got %+v and error %v", got, err)
	}
}

func TestAnEmptyBlockDrawsSuspicion(t *testing.T) {
	wrong := strings.Replace(right, "lamp.on = True\n        lamp.paint(\"yellow\")", "pass", 1)
	clues := Clues{Failing: [][]int{{6, 7, 8, 9, 10, 11, 15, 19}}, Passing: [][]int{{1}}}
	if got, err := Search(wrong, clues, 10, passesIfItIs(right)); got != (Place{Function: "switch"}) || err != nil {
		t.Errorf("got %+v and error %v", got, err)
	}
}
