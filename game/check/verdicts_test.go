package check

import (
	"errors"
	"strings"
	"testing"

	"turtlelife/game/internal/observe"
)

func verdict(t *testing.T, name string) string { return read(t, "testdata/verdicts/"+name+".py.txt") }

func TestSeveralStepsBetweenTwoDrawsAreRight(t *testing.T) {
	t.Parallel()
	for name, source := range map[string]string{
		"2": verdict(t, "two_steps_a_draw"),
		"3": edited(t, "        updateCells()\n", "        for _ in range(3): updateCells()\n"),
		"4": edited(t, "        updateCells()\n", "        for _ in range(4): updateCells()\n"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expect(t, checkSource(t, source), allPass, "only one generation in "+name)
			view(t, testChecker(t), save(t, source), aGlider, func(v *viewer) {
				v.wantStep("")
				v.wantStep("")
			})
		})
	}
}

func TestAProgramThatNeverAsksIsToldSo(t *testing.T) {
	t.Parallel()
	r := checkSource(t, verdict(t, "never_asks"))
	if wantReport(t, r, Fail, "never asks for the boundary condition"); strings.Contains(report(r), "getNeighbors") {
		t.Errorf("got\n%s", report(r))
	}
}

func TestAProgramThatTakesNoAnswerFails(t *testing.T) {
	t.Parallel()
	wantReport(t, checkSource(t, verdict(t, "asks_again")), Fail, "it takes neither 1 nor 2")
}

func TestAFadeToWhiteIsNotTakenForBlack(t *testing.T) {
	t.Parallel()
	r := checkSource(t, verdict(t, "fades_to_white"))
	if wantReport(t, r, Pass); strings.Contains(report(r), `Dead cells are "gray0"`) {
		t.Errorf("got\n%s", report(r))
	}
}

func TestAProgramThatEndsByItselfHasItsGenerations(t *testing.T) {
	t.Parallel()
	source := verdict(t, "ends_after_60")
	expect(t, checkSource(t, source), allPass)
	view(t, testChecker(t), save(t, source), aBlinker, func(v *viewer) {
		var err error
		for err == nil && v.generation < 70 {
			err = v.step()
		}
		if ended, _ := errors.AsType[observe.Ended](err); ended.Generations != 60 {
			t.Errorf("got %v, and %+v", err, ended)
		}
	})
}

func TestEachBoundKeyIsTried(t *testing.T) {
	t.Parallel()
	for _, quit := range []string{"q", "a"} { // whichever is tried first
		expect(t, checkSource(t, edited(t, theReturn, `wn.onkeypress(start, "p"); wn.onkeypress(wn.bye, "`+quit+`")`)), allPass)
	}
}

// A count of the program's draws stands for the time.
func TestAProgramThatPollsForItsStartKeyIsNotLeftToWait(t *testing.T) {
	t.Parallel()
	polls := edited(t, theReturn, `started = []; wn.onkeypress(lambda: started.append(1), "Return")`,
		"turtle.mainloop()", "polls = 0\nwhile not started:\n    wn.update()\n    polls += 1\n    assert polls < 100\nstart()")
	expect(t, checkSource(t, polls), allPass)
	expect(t, checkSource(t, edit(t, polls, inPlace...)), bothWrong, "Hint (in-place)")
}
