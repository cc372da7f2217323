//go:build full

package check

import (
	"slices"
	"strings"
	"testing"
)

// counted runs a statement at each step, with the generation's number in g and its live cells in n.
func counted(statement string) []string {
	return []string{
		"    while not stop:", "    g, n = 0, -1\n    while not stop:",
		theSleep, "g, last, n = g + 1, n, sum(c.state for row in cells for c in row); time.sleep(0.05)\n        " + statement,
	}
}

func TestWhatShowsOnlyInALongerGame(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		name, want, phrase string
		edits              []string
	}{
		{"a fade with no end", "fail: pass fail fail pass unknown", "bad color string: gray105", []string{thePaint,
			`was = int(cell.fillcolor()[4:]); cell.color("gray0" if cell.state else "gray90" if was == 90 and not hasattr(cell, "lived") else f"gray{max(50, was + 5)}")
    if cell.state: cell.lived = True`}},
		{"a crash at generation 11", bothWrong, "ZeroDivisionError", counted("1 / (11 - g)")},
		{"a crash at generation 59", bothWrong, "ZeroDivisionError", counted("1 / (59 - g)")},
		{"a division by the population", bothWrong, "n = 0", counted("1 / n")},
		{"three steps", bothWrong, "After 3 right generations the program stops", counted("if g == 3: break")},
		{"an end when the population is unchanged", bothWrong, "the program stops", counted("if n == last and n < 9: break")},
		{"many slow draws in each generation", allPass, "", counted("for _ in range(100): wn.update(); sum(range(400_000 * (n == 3)))")},
		{"an end on an empty board", allPass, "", counted("if n == 0: break")},
		{"an end on a still board", allPass, "", []string{
			"        updateCells()\n", "        was = [c.state for c in sum(cells, [])]\n        updateCells()\n" +
				"        if was == [c.state for c in sum(cells, [])]: break\n"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			expect(t, checkSource(t, edited(t, test.edits...)), test.want, test.phrase)
		})
	}
}

func TestWhatAPersonWouldSee(t *testing.T) {
	t.Parallel()
	const (
		theClick    = "cells[i][j].state = 1 - cells[i][j].state\n        " + `cells[i][j].color("gray0" if cells[i][j].state else "gray90")`
		colorsWrong = "fail: pass pass pass fail skipped"
	)
	unclick := func(statements string) string {
		return edited(t, theClick, "cell = cells[i][j]\n        if cell.fillcolor() != 'gray0': cell.state = 1; cell.color('gray0')\n        else: "+statements)
	}
	dead := func(color string) string { return strings.ReplaceAll(edited(t), "gray90", color) }
	for _, test := range []struct{ name, want, phrase, source string }{
		{"== in the un-click", clicksWrong, "looks dead, but is alive when the run starts", unclick("cell.state == 0; cell.color('gray90')")},
		{"an un-click that stays black", clicksWrong, "a second click", unclick("cell.state = 0")},
		{"a click that is two pixels out", clicksWrong, "near its side, changes", edited(t, "(x + 350)", "(x + 348)")},
		{"no grid until a click", clicksWrong, "not in the window until the first click", edited(t, "20 * i)\n    wn.update()", "20 * i)")},
		{"a crash after Escape", bothWrong, "NameError", edited(t, `banner("Done")`, "banner(done)")},
		{"never moved", stopped, "all 1225 stand at (0, 0)", edited(t, "showTheUniverse()\nbanner", "banner")},
		{"a crooked grid", stopped, "do not stand in 35 rows of 35", edited(t, "-340 + 20 * j", "-340 + 20 * i")},
		{"a spare square on a cell", colorsWrong, "stands on top of it", edited(t, "wn.listen()", "wn.listen(); turtle.Turtle('square')")},
		{"a spare circle on a cell", colorsWrong, "stands on top of it", edited(t, "wn.listen()", "wn.listen(); turtle.Turtle('circle')")},
		{"a spare square under arrowheads", colorsWrong, "stands on top of it", edited(t, "cell.shape(", "turtle.shape(")},
		{"a hang after Escape", bothWrong, "The program hangs", edited(t, `banner("Done")`, "while stop: pass")},
		{"a timer that does not draw", clicksWrong, "the window does not show it", edited(t, "wn.update()  # after a click", "",
			"turtle.mainloop()", "def tick(): wn.ontimer(tick, 50)\ntick(); turtle.mainloop()")},
		{"too few rows", stopped, "do not stand in 35 rows of 35", edit(t, read(t, rightFolder+"class_timer.py"), "y in range(35)", "y in range(20)")},
		{"cells on top of each other", "fail: pass pass pass fail pass", "stands on top of it",
			edit(t, read(t, rightFolder+"class_timer.py"), "20 * x", "20 + x")},
		{"names that are swapped", "fail: skipped fail fail pass skipped", "boundaries-swapped",
			edit(t, read(t, rightFolder+"random_inline.py"), "kind ==", "kind !=")},
		{"no step, after a guess", "fail: pass fail fail unknown unknown", "The game does not start",
			edit(t, read(t, rightFolder+"sets_hidden.py"), "    toggle(after ^ live)\n", "")},
		{"no clicks, after a guess", "fail: fail unknown unknown unknown unknown", "No function is bound",
			edit(t, read(t, rightFolder+"sets_hidden.py"), "turtle.onscreenclick", "")},
		{"no question", "fail: pass pass fail pass skipped", "never asks for the boundary", edited(t, theAnswer, "1")},
		{"no Return", "fail: pass fail fail unknown unknown", "No function is bound to Return", edited(t, `wn.onkeypress(start, "Return")`, "")},
		{"red", colorsWrong, `dead, but is "red"`, dead("red")},
		{"gray9", colorsWrong, `dead, but is "gray9"`, dead("gray9")},
		{"start()", clicksWrong, "Look at line 108. This line calls start at once", edited(t, `start, "Return"`, `start(), "Return"`)},
		{"esc()", "fail: pass fail fail unknown unknown", "Look at line 109. This line calls esc at once", edited(t, `esc, "Escape"`, `esc(), "Escape"`)},
		{"a handler that is made", clicksWrong, "Look for a call that starts it too soon",
			edited(t, "def esc():", "def made(): return esc\ndef esc():", `esc, "Escape"`, `made(), "Escape"`, "turtle.mainloop()", "start()")},
		{"input first", clicksWrong, "The game began before the clicking", edited(t, "turtle.mainloop()", "start()")},
		{"a try round the loop", stopped, "ZeroDivisionError", "import turtle\nturtle.ontimer(lambda: 1 / 0)\ntry: turtle.done()\nexcept: pass"},
		{"main is never called", stopped, "Next: Nothing calls main.", "import turtle\ndef main(): turtle.Turtle()"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			expect(t, checkSource(t, test.source), test.want, test.phrase)
		})
	}
}

func TestAClickThatShowsOnlyOnceTheGameRuns(t *testing.T) {
	t.Parallel()
	r := checkSource(t, edit(t, read(t, rightFolder+"case_by_case.py"), "T.color('black' if T.living == 'yes' else 'grey90')", "pass"))
	if r.Clicking.Status != Fail {
		t.Errorf("got %s", report(r))
	}
}

func TestACellThatStaysRedOnceItHasDied(t *testing.T) {
	t.Parallel()
	source := edited(t, thePaint, `if cell.state or cell.fillcolor() == "gray0": cell.color("gray0" if cell.state else "red")`)
	if r := checkSource(t, source); r.Colours.Status != Fail || !strings.Contains(r.Colours.Reason, `has long been dead, but is "red"`) {
		t.Errorf("got %s", report(r))
	}
}

func TestWarnings(t *testing.T) {
	t.Parallel()
	for want, source := range map[string]string{
		"":                          edited(t, "wn.listen()", "wn.listen(); wn.canvheight"),
		"never calls mainloop()":    edited(t, "turtle.mainloop()", ""),
		"again at every generation": edited(t, theSleep, "boundaryCondition = "+theAnswer),
		"Escape does not stop":      edited(t, "    global stop\n", ""),
		`Dead cells are "gray100"`:  strings.ReplaceAll(edited(t), "gray90", "gray100"),
		"takes no clicks":           edited(t, "wn.onscreenclick(selectCells)", seedAtRandom),
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			r := checkSource(t, source)
			if r.Status != Pass || len(r.Warnings) != min(1, len(want)) || !strings.Contains(strings.Join(r.Warnings, "\n"), want) {
				t.Errorf("got %s", report(r))
			}
		})
	}
}

func TestAWrongHintIsWorseThanNone(t *testing.T) {
	t.Parallel()
	for name, edits := range map[string][]string{
		"=+":              {"count += cells[r][c].state", "count =+ cells[r][c].state"},
		"states count up": {theRule, "lives = n == 3 or n == 2 and cell.state; cell.state += cell.state > 0"},
	} {
		if part := diagnosis(t, edited(t, slices.Clone(edits)...)); part.Status != Fail || strings.Contains(part.Hint, "input()") {
			t.Errorf("%s: got %+v", name, part)
		}
	}
}

func TestClicksAtTheWrongTime(t *testing.T) {
	t.Parallel()
	const (
		tooLate = "Clicking on a cell changes nothing"
	)
	noGuard := []string{"if onClick and", "if"}
	atOnce := append([]string{"turtle.mainloop()", "start()"}, noGuard...)
	for _, test := range []struct {
		name, want, phrase string
		edits              []string
	}{
		{"at the question after Return", clicksWrong, tooLate, []string{"if onClick and", "if not onClick and"}},
		{"in the run after Return", clicksWrong, tooLate, []string{"if onClick and", "if boundaryCondition and"}},
		{"in a run that does not wait for Return", clicksWrong, "it runs before Return is pressed",
			append([]string{"20 * i)\n    wn.update()", "20 * i)"}, atOnce...)},
		{"in a run with no key to wait for", allPass, "The game runs from the first moment",
			append([]string{"20 * i)\n    wn.update()", "20 * i)", theReturn, ""}, atOnce...)},
		{"at the question, with no key", allPass, "", append([]string{theReturn, ""}, atOnce...)},
		{"at the question, unseen", clicksWrong, "the window does not show it",
			append([]string{theReturn, "", "wn.update()  # after a click", ""}, atOnce...)},
		{"at a question that asks for them", allPass, "",
			[]string{"if onClick and", "if not onClick and", "Boundary condition?", "Click some cells. Boundary?"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			expect(t, checkSource(t, edited(t, test.edits...)), test.want, test.phrase)
		})
	}
}

func TestAWrongFirstPictureOfItsOwnBoard(t *testing.T) {
	t.Parallel()
	const theColor = "t.color((0, 0, 0) if t.state else (0.9, 0.9, 0.9))\n\n"
	source := edit(t, read(t, rightFolder+"random_inline.py"), "    "+theColor, theColor)
	expect(t, checkSource(t, source), "fail: skipped pass pass fail skipped", "In the first picture")
}

func TestAGridInABorderThatIsDrawnAsItIsMade(t *testing.T) {
	t.Parallel()
	expect(t, checkSource(t, strings.Replace(read(t, rightFolder+"flat_polling.py"), "screen.tracer(0)", "", 1)), allPass)
}
