//go:build full

package check

import (
	"strings"
	"testing"
)

const (
	withFade = "pass: pass pass pass pass pass"
	ownBoard = "pass: skipped pass pass pass skipped"
)

var rightPrograms = map[string]string{
	"starter": allPass, "colours_only": allPass, "class_timer": withFade, "flat_polling": allPass,
	"random_inline": ownBoard, "sets_hidden": allPass, "always_ticking": allPass,
	"case_by_case": withFade, "ghost_cells": allPass, "generator": allPass,
}

func TestRightProgramsPassTheWholeCheck(t *testing.T) {
	t.Parallel()
	for name, want := range rightPrograms {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expect(t, checkSource(t, read(t, rightFolder+name+".py")), want)
		})
	}
}

func TestRightVariantsOfTheStarterPass(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		name, want string
		edits      []string
	}{
		{"fade, update after each cell, no sleep", withFade,
			append([]string{"# after a cell", "wn.update()", theSleep, "pass"}, fading...)},
		{"update and sleep after each row, and prints", allPass,
			[]string{"# after a row", "wn.update(); time.sleep(0.01); print(counts[i], '✓')", theUpdate, ""}},
		{"draws every third generation, and swallows every exception", allPass, []string{
			theUpdate, "", theSleep, "pass",
			"        updateCells()\n", "        try: updateCells(); updateCells(); updateCells(); wn.update()\n        except: pass\n"}},
		{"adds random cells after Return", allPass, []string{`banner("Escape stops")`, seedAtRandom}},
		{"its own board, for 55 generations, with clicks left on", ownBoard, []string{
			"turtle.mainloop()", seedAtRandom + "\nwn.onscreenclick(None); start()", "    onClick = False\n", "",
			"while not stop:", "wn.onscreenclick(selectCells)\n    for _ in range(55):", theSleep, "pass"}},
		{"a fixed blinker", ownBoard, []string{"wn.onscreenclick(selectCells)", "for cell in cells[9][8:11]: cell.state = 1; paint(cell)"}},
		{"50 generations, then a wiped grid and another game", allPass, []string{
			"while not stop:", "for _ in range(50):",
			`banner("Done")`, `wn.update(); wn.clear(); input("Play again? (y/n) ") == "y" and start()`}},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			expect(t, checkSource(t, edited(t, test.edits...)), test.want)
		})
	}
}

func TestSkippedGenerationsAreMentioned(t *testing.T) {
	t.Parallel()
	part := checkSource(t, edited(t, "        updateCells()\n", "        updateCells(); updateCells()\n")).Constant
	if part.Status != Pass || !strings.HasPrefix(part.Reason, "The window shows only one generation in 2.") {
		t.Errorf("got %+v", part)
	}
}

func TestWaysToAskAndWait(t *testing.T) {
	t.Parallel()
	for name, edits := range map[string][]string{
		"stdin":               {theAnswer, `int(print("1 or 2?") or __import__("sys").stdin.readline())`},
		"a letter":            {theAnswer, `" cp".index(input("Constant or periodic (c/p)? "))`},
		"0 or 1":              {theAnswer, `1 + int(input("0 for constant, 1 for periodic: "))`},
		"1 or 0":              {theAnswer, `2 - int(input("Constant (1) or periodic (0)? "))`},
		"a menu, then words":  {theAnswer, `" 12".index(print("1. Constant\n2. Periodic") or input("Constant or periodic? "))`},
		"words, for a number": {theAnswer, `int(input("Constant or periodic? "))`},
		"yes or no":           {theAnswer, `2 if input("Wrap round the edges? (y/n) ") == "y" else 1`},
		"a name first":        {theAnswer, `input("Your name: ") and ` + theAnswer},
		"a tkinter box":       {theAnswer, `__import__("tkinter").simpledialog.askinteger("Life", "1 or 2")`},
		"Enter each step":     {theSleep, `input("Press Enter for the next step")`},
		"a busy wait":         {theSleep, "end = time.time() + 1\n        while time.time() < end: pass"},
		"a countdown":         {`banner("Escape stops")`, "for n in range(10): banner(n); wn.update(); time.sleep(1)"},
		"a title screen": {"onClick = True", "onClick = False", `wn.onkeypress(start, "Return")`,
			`wn.onkeypress(lambda: globals().update(onClick=True), "Return"); wn.onkeypress(start, "space")`},
		"a key for each step": {"while not stop:", "if True:", "    turtle.done()", "    wn.update()",
			theAnswer, "boundaryCondition or " + theAnswer},
		"a thread":                {`wn.onkeypress(start, "Return")`, `wn.onkeypress(lambda: __import__("threading").Thread(target=start).start(), "Return")`},
		"no mainloop, as in IDLE": {"turtle.mainloop()", ""},
		"bye first, as in Spyder": {"wn = turtle.Screen()", "turtle.bye()\nturtle.TurtleScreen._RUNNING = True\nwn = turtle.Screen()"},
		"an opening animation": {"showTheUniverse()\nbanner", "showTheUniverse()\nfor shade in ['red', 'gray90'] * 5:\n" +
			"    [cell.color(shade) for cell in cells[3]]; wn.update(); time.sleep(0.2)\nbanner"},
		"asking twice":       {theAnswer, `int(input("Boundary: ")) and int(input("Boundary: "))`},
		"words that mislead": {theAnswer, `int(print("35 rows. Fade (y/n) is off.") or input("Edges for all steps, 1 or 2? "))`},
		"polling that repaints": {`wn.onkeypress(start, "Return")`, `go = []; wn.onkeypress(lambda: go.append(1), "Return")`,
			"turtle.mainloop()", "while not go: [paint(cell) for cell in sum(cells, []) * 3]; wn.update()\nstart()"},
		"two grids":         {"initializeTheCells()\nshow", "initializeTheCells()\nshowTheUniverse()\ncells.clear()\ninitializeTheCells()\nshow"},
		"a pen on a cell":   {"pen.goto(0, 365)", "pen.goto(0, 0); pen.showturtle()"},
		"its own log file":  {"cells = []", `cells = []; open("log.txt", "x").close()`},
		"raw writes":        {theSleep, `__import__("os").write(1, b'{"recording": {}}\n'); __import__("sys").stdout.buffer.write(b"x")`},
		"no tracer, spaced": {"wn.tracer(0)\n", "", theSleep, "pass", theUpdate, "pass"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantReport(t, checkSource(t, edited(t, edits...)), Pass)
		})
	}
}
