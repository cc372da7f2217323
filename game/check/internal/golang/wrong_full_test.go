//go:build full

package golang_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"turtlelife/game/check"
)

func TestLifesMistakesHaveTheSameIdsInGo(t *testing.T) {
	for id, pairs := range map[string][]string{
		"in-place":           {"if " + rule, "if counts[i][j] = getNeighbors(i, j); " + rule},
		"negative-index":     {"if boundaryCondition == Periodic {", "if row < 0 {\nrow = 34\n}\nif column < 0 {\ncolumn = 34\n}\nif boundaryCondition == Periodic {"},
		"first-row-ignored":  {inside, "row > 0 && row < 35 && column > 0 && column < 35"},
		"edges-skipped":      {"for i := 0; i < 35; i++ {\n		for j := 0; j < 35", "for i := 1; i < 34; i++ {\n		for j := 1; j < 34"},
		"counts-itself":      {"di == 0 && dj == 0", "false"},
		"aliased-rows":       {"var counts [35][35]int", "one, counts := make([]int, 35), [][]int{}\nfor range 35 {\ncounts = append(counts, one)\n}"},
		"swapped-axes":       {"counts[i][j] = get", "counts[j][i] = get"},
		"wrong-rule":         {rule, "counts[i][j] == 3 || counts[i][j] == 2"},
		"boundaries-swapped": {"if boundaryCondition == Periodic {", "if boundaryCondition == Constant {"},
		"never-updates":      {"		updateCells()\n", ""},
		"wrong-colour":       {"				cell.State = 0\n				cell.Color(\"gray90\")\n			}\n		}\n	}\n}\n\n// ---", "				cell.State = 0\n			}\n		}\n	}\n}\n\n// ---"},
		"wrong-neighbour":    {counting, "if i != 0 || j != 0 || di+dj != 2 {\n" + counting + "\n}"},
	} {
		wrong{name: id, mistake: id, source: edited(t, finished(t), pairs...)}.test(t)
	}
}

func TestOtherWrongProgramsAreExplained(t *testing.T) {
	starter, objects, sets := finished(t), read(t, "right/objects.go"), read(t, "right/sets.go")
	inStep := func(code string) string { return edited(t, starter, "	var counts", "	"+code+"\n	var counts") }
	importing := func(path, code string) string { return edited(t, inStep(code), `"math"`, `"math"`+"\n	"+path) }
	for _, w := range []wrong{
		// Python's habits, in other forms.
		{name: "a remainder from a function", mistake: "negative-remainder", at: "sum += flat[wrap(r)", function: "count",
			source: edited(t, read(t, "right/ticker.go"), "flat[(r+side)%side*side+(c+side)%side]", "flat[wrap(r)*side+wrap(c)]", "func main", "func wrap(k int) int { return k % side }\n\nfunc main")},
		{name: "a remainder for a row of a flat grid", mistake: "negative-remainder", says: "index out of range [-36]", at: "sum += flat[r%side", function: "count",
			source: edited(t, read(t, "right/ticker.go"), "flat[(r+side)%side*side+(c+side)%side]", "flat[r%side*side+c%side]", "rows.Go(func() {", "func() {", "\n\t\t})", "\n\t\t}()")},
		{name: "a remainder as a map's key", mistake: "negative-remainder", source: edited(t, sets, "((a % b) + b) % b", "a % b")},
		{name: "a written index of -1", mistake: "negative-index", says: "compile error", at: "cells[-1]", function: "updateCells", source: inStep("_ = cells[-1]")},
		{name: "a range variable that is only set", mistake: "range-copy", says: "compile error", at: "for _, n := range", function: "updateCells",
			source: inStep("for _, n := range []int{1} {\nn = 0\n}")},
		{name: "rows filled through a range variable", mistake: "range-copy", says: "The change to row",
			source: edited(t, starter, "var cells [][]*turtle.Turtle", "var cells [35][35]*turtle.Turtle", "for i := range 35 {\n		cells = append(cells, []*turtle.Turtle{})\n		for range 35",
				"for _, row := range cells {\n		for j := range 35", "cells[i] = append(cells[i], newCell)", "row[j] = newCell")},
		{name: "a receiver that is a copy", mistake: "array-copy", says: "The change to w", source: edited(t, objects, "func (w *World) step", "func (w World) step",
			"cell := &w.cells[r][c]\n			cell.set(cell.count == 3 || cell.alive && cell.count == 2)", "w.cells[r][c].set(w.cells[r][c].count == 3 || w.cells[r][c].alive && w.cells[r][c].count == 2)")},
		{name: "a struct taken out of an array", mistake: "array-copy", says: "The change to cell", source: edited(t, objects, setsCells, strings.Replace(setsCells, "&", "", 1))},
		{name: "an answer with its line end", mistake: "boundaries-swapped", says: "bufio", source: edited(t, sets, "strings.TrimSpace(line)", "strings.ToLower(line)")},

		// Crashes.
		{name: "a syntax error", says: "syntax error", at: "if di == 0 and", function: "getNeighbors", source: edited(t, starter, "di == 0 && dj", "di == 0 and dj")},
		{name: "seconds for a duration", says: "in argument to clock.Sleep", at: "clock.Sleep(0.05)", function: "main", source: edited(t, sets, "50 * clock.Millisecond", "0.05")},
		{name: "an import that is not used", says: "not used", at: `"sort"`, source: importing(`"sort"`, "")},
		{name: "a misspelt import", says: "there is no package tiem", at: `"tiem"`, source: importing(`"tiem"`, "")},
		{name: "a bad colour", says: `Color: there is no colour "gray105"; did you mean "gray10"?`, at: "gray105", function: "updateCells", source: inStep(`pen.Color("gray105")`)},
		{name: "a nil turtle", says: "this turtle is nil", at: "pen.Clear()", function: "writeBanner", source: edited(t, starter, "pen = wn.New", "pen := wn.New")},
		{name: "a division by zero", says: "divide by zero", at: "_ = 1 /", function: "updateCells", source: inStep("_ = 1 / (len(cells) - 35)")},
		{name: "a panic in a goroutine", says: "oops", at: "oops", function: "updateCells", source: inStep(`go func() { panic("oops") }(); select {}`)},
		{name: "endless recursion", says: "stack overflow", at: "func updateCells() { updateCells()", function: "updateCells",
			source: edited(t, starter, "func updateCells() {", "func updateCells() { updateCells()")},

		{name: "a panic at Escape", says: "oops", at: "oops", function: "esc", source: edited(t, starter, "	stop = true\n", "	panic(\"oops\")\n")},

		// Limits.
		{name: "a hang after Escape", says: "hangs", at: "for stop {}", function: "esc", source: edited(t, starter, "	stop = true\n", "	stop = true\n	for stop {}\n")},
		{name: "an endless loop", says: "hangs", at: "for len(cells) > 0 {}", function: "initializeTheCells", source: edited(t, starter, "			newCell.PenUp()", "			for len(cells) > 0 {}")},
		{name: "a flood", says: "floods", at: "for { fmt.Print", function: "updateCells", source: inStep(`for { fmt.Print("0123456789012345678901234567890123456789") }`)},
		{name: "a hoard", says: "eats memory", at: "for hoard", function: "initializeTheCells",
			source: edited(t, starter, "			newCell.PenUp()", "			for hoard := [][]byte{}; ; { hoard = append(hoard, make([]byte, 1<<20)); for range 20000 {} }")},

		// The window.
		{name: "turtles that never move", says: "stand at (0, 0)", source: edited(t, starter, "	showTheUniverse()\n", "")},
		{name: "no grid, and a loop that runs", says: "stand at (0, 0)",
			source: edited(t, starter, "	showTheUniverse()\n", "", "	wn.Mainloop()\n", "	start()\n")},
		{name: "cells that start alive", says: "should start dead", source: edited(t, read(t, "right/ticker.go"), "			paint(t, 0)\n			flat", "			paint(t, 1)\n			flat")},
		{name: "a spare circle on a cell", says: "stands on top of it", source: edited(t, starter, "	wn.Listen()\n", "	wn.Listen()\n	wn.NewTurtle().Shape(\"circle\")\n")},
		{name: "no Mainloop", says: "turtle.Run with wn.Mainloop()", source: edited(t, starter, "	wn.Mainloop()\n", "")},
		{name: "no Listen", says: "never calls wn.Listen()", source: edited(t, starter, "	wn.Listen()\n", "")},
		{name: "no Update", says: "wn.Update()", source: edited(t, starter, "		wn.Update()\n		updateCells()", "		updateCells()")},
		{name: "Scan at the time to click", says: "Ask with wn.Input",
			source: edited(t, starter, "	wn.Mainloop()\n", "	fmt.Print(\"Click, then type 1 or 2: \")\n	fmt.Scan(&boundaryCondition)\n	start()\n")},

		// What the checker cannot tell.
		{name: "another module", status: check.Unknown, says: "there is no package github.com/fogleman/gg", source: importing(`_ "github.com/fogleman/gg"`, "")},
		{name: "a data file", status: check.Unknown, says: "needs another file",
			source: edited(t, starter, "func main() {", `func main() { if _, err := os.ReadFile("glider.txt"); err != nil { panic(err) }`)},
		{name: "only the two functions", status: check.Unknown, says: "only part of a program", source: "package main\n\n" + read(t, "answer.go.txt")},
		{name: "no turtle", status: check.Unknown, says: "does not import", source: "package main\n\nfunc main() {}\n"},
		{name: "no window", status: check.Unknown, says: "opens no window", source: edited(t, starter, "turtle.Run(", "turtle.RunOffscreen(")},
		{name: "stdin as a file", status: check.Unknown, says: "The program compiles, but", source: inStep("var _ *os.File = os.Stdin")},
	} {
		w.test(t)
	}
}

func TestOddButRightProgramsPass(t *testing.T) {
	starter := finished(t)
	for name, source := range map[string]string{
		"the loop in a goroutine": edited(t, starter, "	for !stop {\n		wn.Update()\n		updateCells()\n		wn.Sleep(50 * time.Millisecond)\n	}\n	writeBanner(\"Done. Press Escape to close the window\")",
			"	go func() {\nfor !stop {\nupdateCells()\nwn.Update()\ntime.Sleep(50 * time.Millisecond)\n}\n}()"),
		"the tracer left on":     edited(t, starter, "	wn.Tracer(0)\n", "	wn.Delay(0)\n", "			newCell.PenUp()", "			newCell.Speed(0)\n			newCell.PenUp()"),
		"a variable called time": edited(t, starter, "	var counts", "	time := struct{ Sleep int }{}\n	time.Sleep++\n	var counts"),
		"a build constraint":     "//go:build ignore\n\n" + starter,
		"prints":                 edited(t, starter, "	var counts", "	fmt.Print(\"\\x00{\\\"Event\\\": \\\"closed\\\"}\")\n	println(\"panic: no\")\n	var counts"),
		"many slow draws in each generation": edited(t, starter, "		updateCells()\n", "		updateCells()\n"+
			"for range 200 { wn.Update(); for n := 0; n < 60_000 && count() == 3; n++ {} }\n",
			"func main", "func count() (n int) { for _, row := range cells[:9] { for _, c := range row[:9] { n += c.State } }; return n }\n\nfunc main"),
		"a step for each key": edited(t, starter, "	if !onClick {\n		return // a second Return\n	}\n", "", "	for !stop {\n		wn.Update()\n		updateCells()\n		wn.Sleep(50 * time.Millisecond)\n	}",
			"	updateCells()\n	_ = time.Second"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if r := checkSource(t, source); r.Status != check.Pass {
				t.Errorf("got\n%s", report(r))
			}
		})
	}
}

func TestAnEscapeThatDoesNothingIsAWarning(t *testing.T) {
	t.Parallel()
	r := checkSource(t, edited(t, finished(t), "	stop = true\n", "	stop := true\n	_ = stop\n"))
	if r.Status != check.Pass || !strings.Contains(strings.Join(r.Warnings, "\n"), "Escape does not stop") {
		t.Errorf("got\n%s", report(r))
	}
}

func TestNeighboursGoesByTheProgramsOwnIndexes(t *testing.T) {
	t.Parallel()
	r := checkSource(t, edited(t, finished(t), "cells[i][j].Goto", "cells[j][i].Goto", "j := int(math.Floor((x", "i := int(math.Floor((x",
		"i := int(math.Floor((350", "j := int(math.Floor((350", rule, "counts[i][j] == 3"))
	if r.Constant.Mistake != "wrong-rule" || r.Neighbours.Status != check.Pass {
		t.Errorf("got\n%s", report(r))
	}
}

func TestACrashNamesItsFile(t *testing.T) {
	t.Parallel()
	before, answer, _ := strings.Cut(finished(t), "func getNeighbors")
	answer, after, _ := strings.Cut(answer, "// ---")
	rules := "package main\r\n\r\nfunc getNeighbors" + strings.ReplaceAll(edited(t, answer, inside, "true"), "\n", "\r\n")
	folder := save(t, t.TempDir(), map[string]string{
		"my_windows.go": before + "\n// ---" + after, "règles du jeu.go": "\ufeff" + rules,
		"classmate.go": finished(t), "broken.go": "package main\n\nfunc unrelated( {",
	})
	r := checkPath(t, filepath.Join(folder, "my_windows.go"))
	if got := problem(r); got.CrashFile != "règles du jeu.go" || got.CrashLine != lineOf(rules, counting) || !strings.Contains(got.Reason, "in getNeighbors") {
		t.Errorf("got\n%s", report(r))
	}
}

func TestAnotherFileThatIsNotUTF8IsNamed(t *testing.T) {
	t.Parallel()
	fromPowerShell := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune("package main\r\n\r\nfunc step() {}\r\n")) {
		fromPowerShell = append(fromPowerShell, byte(unit), byte(unit>>8))
	}
	for _, rules := range []string{string(fromPowerShell), "package main\n\n// Zo\xeb\nfunc step() {}\n"} {
		folder := save(t, t.TempDir(), map[string]string{"a.go": edited(t, finished(t), "	var counts", "	step()\n	var counts"), "rules.go": rules})
		r := checkPath(t, filepath.Join(folder, "a.go"))
		if got := problem(r).Reason; r.Status != check.Fail || !strings.HasPrefix(got, "Save the file as UTF-8") || !strings.Contains(got, "rules.go") {
			t.Errorf("got\n%s", report(r))
		}
	}
}

func TestAFieldAddedToTheirOwnTurtleIsNoFailure(t *testing.T) {
	t.Parallel()
	for own, want := range map[string]check.Status{"Age int": check.Unknown, "": check.Fail} {
		folder := save(t, t.TempDir(), map[string]string{
			"go.mod":           "module turtlelife\n",
			"main.go":          edited(t, finished(t), "newCell.State = 0", "newCell.Age = 0"),
			"turtle/turtle.go": "package turtle\n\ntype Turtle struct{ " + own + " }\n",
		})
		if r := checkPath(t, folder); r.Status != want {
			t.Errorf("want %s, got\n%s", want, report(r))
		}
	}
}

func TestASlipAtAnyCornerOfAProgramThatSeedsItselfFails(t *testing.T) {
	seeded := read(t, "wrong/seeded.go.txt")
	for corner, source := range map[[2]int]string{
		{0, 0}:   seeded,
		{34, 34}: edited(t, seeded, "i == 0 && j == 0", "i == 34 && j == 34", "grid[0][1].State + grid[1][0]", "grid[33][33].State + grid[33][34]"),
	} {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			r := checkSource(t, source)
			if x := r.Constant.Example; r.Constant.Status != check.Fail || x == nil || x.Cell != corner || r.Periodic.Status != check.Pass {
				t.Errorf("got\n%s", report(r))
			}
		})
	}
}

func TestRandomNumbersAreTheSameInEveryCheck(t *testing.T) {
	t.Parallel()
	const source = `package main

import ("fmt"; old "math/rand"; "math/rand/v2"; "time"; "turtlelife/turtle")

var early = old.Int()

func main() {
	fmt.Println(early, old.Float64(), rand.Perm(9), rand.N(time.Hour))
	fmt.Println(old.New(old.NewSource(time.Now().UnixNano())).Int())
	turtle.Run(nil) // which panics, so the report quotes them
}`
	if first, again := checkSource(t, source).Printed, checkSource(t, source).Printed; len(first) != 2 || !slices.Equal(first, again) {
		t.Errorf("got %q, and then %q", first, again)
	}
}
