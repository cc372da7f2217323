//go:build !student

// Running what the notes say about Python and Go.

package compare

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"turtlelife/game/internal/testkit/pythons"
	"turtlelife/game/turtletest"
)

// A claim is some words of a note, code that tries them out, and what that code prints.
type claim struct{ words, code, want string }

// pythonClaims print the name of any exception that they raise.
var pythonClaims = []claim{
	{"nobody sets is a `NameError`", "print(stop)", "NameError"},
	{"so does the misspelt", "cell = object.__new__(turtle.Turtle); cell.state = 1; cell.stat = 0; print(vars(cell))", "{'state': 1, 'stat': 0}"},
	{"`append` changes the list", "row = []; print(row.append(1), row)", "None [1]"},
	{"mixes `int` and `float`", "print(1 + 0.5)", "1.5"},
	{"`-10 // 20` is `-1`", "print(-10 // 20)", "-1"},
	{"`math.floor` returns an `int`", "print(repr(math.floor(-0.5)))", "-1"},
	{"name it after `global`", "stop = 0\ndef f(): global stop; stop = 1\nf(); print(stop)", "1"},
	{"`input` raises `EOFError`", "input()", "EOFError"},
	{"makes a local variable", "stop = 0\ndef f(): stop = 1\nf(); print(stop)", "0"},
	{"is an `UnboundLocalError`", "stop = 0\ndef f():\n  if stop: return\n  stop = 1\nf()", "UnboundLocalError"},
	{"neither a Python list", "cells = [0]; old = cells; cells[0] = 1; print(old)", "[1]"},
	{"one row 35 times over", "grid = [[0] * 35] * 35; grid[0][0] = 1; print(grid[34][0])", "1"},
	{"stops before its end", "i = 5; print(list(range(i - 1, i + 2)))", "[4, 5, 6]"},
	{"counts `True` as 1", "count, state = 2, 1; count += state == 1; print(count)", "3"},
	{"`cells[-1]` is the last row", "print(list(range(35))[-1])", "34"},
	{"`cells[35]` is an `IndexError`", "list(range(35))[35]", "IndexError"},
	{"`34` in Python", "print(-1 % 35)", "34"},
	{"is right in both", "print(*[(row+35)%35 for row in (-1, 0, 34, 35)])", "34 0 34 0"},
	{"so of every object", "cells = [object()]; cell = cells[0]; print(cell is cells[0])", "True"},
	{"asks Tk whether the colour exists", "wn = object.__new__(turtle.TurtleScreen); wn.cv = mock.Mock()\n" +
		"cell = object.__new__(turtle.RawTurtle); cell.screen = wn; cell.pen = mock.Mock()\n" +
		"cell.color('gray0'); print(wn.cv.winfo_rgb.called)", "True"},
	{"runs off its end returns `None`", "def f(): pass\nprint(f())", "None"},
	{"passes the list itself", "def f(board): board[0] = 1\nboard = [0]; f(board); print(board)", "[1]"},
	{"a light in the bottom row", "board = [0] * 5; row = 0; board[row - 1] = 1; print(board)", "[0, 0, 0, 0, 1]"},
	{"grows by `append`", "row = []; row.append(0); print(len(row))", "1"},
	{"gives each value of a list", "print(*[at for at in [50, 100]])", "50 100"},
	{"Python's `range(5)` does", "print(*range(5))", "0 1 2 3 4"},
	{"here `2.4`", "print(120 / 50, 100 / 50, 120 // 50)", "2.4 2.0 2"},
	{"which cannot be an index. Write", "x = 120; [0, 0, 0][x / 50]", "TypeError"},
	{"`120.0 // 50` is `2.0`", "print(120.0 // 50, int(120.0) // 50)", "2.0 2"},
	{"still no index", "y = 120.0; [0, 0, 0][y // 50]", "TypeError"},
	{"would hide it", "sum = sum([1]); sum([1])", "TypeError"},
}

// goClaims print any panic.
var goClaims = []claim{
	{"A struct lists its fields", "type game struct{ stop bool }; fmt.Printf(\"%+v\\n\", game{})", "{stop:false}"},
	{"a function is a value", "say := fmt.Println; _, _ = say(1)", "1"},
	{"starts at zero", "var g struct{ n int; b bool; p *int }; fmt.Println(g)", "{0 false <nil>}"},
	{"returns the longer slice", "row := []int{}; longer := append(row, 1); fmt.Println(row, longer)", "[] [1]"},
	{"`-10 / 20` is `0`", "x := -360; fmt.Println(-10 / 20, (x + 350) / 20, int(math.Floor(float64(x+350) / 20)))", "0 0 -1"},
	{"with just a condition", "n := 0; for n < 3 { n++ }; fmt.Println(n)", "3"},
	{"returns the error as a second value", `_ = turtle.RunOffscreen(func(wn *turtle.Screen) { _, err := wn.Input(""); fmt.Println(err) })`, "EOF"},
	{"ends the program quietly", `fmt.Println(turtle.RunOffscreen(func(wn *turtle.Screen) { wn.OnKeyPress(wn.Bye, "q"); wn.Listen(); wn.FeedKey("q"); for { wn.Update() } }))`, "<nil>"},
	{"may list several values", `switch "b" { case "a", "b": fmt.Println(1); case "c": fmt.Println(2) }`, "1"},
	{"`default` is the `else`", "switch 3 { case 1: fmt.Println(1); default: fmt.Println(2) }", "2"},
	{"hides the outer one", "stop := false; { stop := true; _ = stop }; fmt.Println(stop)", "false"},
	{"nor a Go slice", "cells := []int{0}; old := cells; cells[0] = 1; fmt.Println(old)", "[1]"},
	{"`[35][35]int`, is copied", "var cells [35][35]int; old := cells; cells[0][0] = 1; fmt.Println(old[0][0])", "0"},
	{"35 separate rows", "var grid [35][35]int; grid[0][0] = 1; fmt.Println(grid[34][0])", "0"},
	{"both stop the program", "i := -1; _ = make([]int, 35)[i]", "runtime error: index out of range [-1]"},
	{"both stop the program", "i := 35; _ = make([]int, 35)[i]", "runtime error: index out of range [35] with length 35"},
	{"the sign of the left number", "a, b := -1, 35; fmt.Println(a%b, -a%-b)", "-1 1"},
	{"is right in both", "f := func(row int) int { return (row+35)%35 }; fmt.Println(f(-1), f(0), f(34), f(35))", "34 0 34 0"},
	{"`cells` holds pointers", "cells := []*turtle.Turtle{{}}; cell := cells[0]; cell.State = 1; fmt.Println(cells[0].State)", "1"},
	{"needs no `break`", "switch 1 { case 1: fmt.Println(1); default: fmt.Println(2) }", "1"},
	{"the change would be lost", "var a, b [1]int; func(c [1]int, p *[1]int) { c[0], p[0] = 1, 1 }(a, &b); fmt.Println(a, b)", "[0] [1]"},
	{"its 25 lights already", "var board [5][5]int; fmt.Println(len(board), board[4])", "5 [0 0 0 0 0]"},
	{"would count 0, 1, 2, 3", "for at := range []int{50, 100, 150, 200} { fmt.Print(at) }; fmt.Println()", "0123"},
	{"`range 5` counts from 0 to 4", "for row := range 5 { fmt.Print(row) }; fmt.Println()", "01234"},
	{"`120 / 50` is `2`", "x := 120; fmt.Println(x / 50)", "2"},
	{"Go stops the program", "var board [5][5]int; row := 0; board[row-1][0] = 1", "runtime error: index out of range [-1]"},
}

// goMistakes want these words from the compiler.
var goMistakes = []claim{
	{"`newCell.Stat = 0` does not compile", "var cell *turtle.Turtle; cell.Stat = 0", "cell.Stat undefined"},
	{"which you must store", "append([]int{}, 1)", "is not used"},
	{"never used does not compile", "for j := range 35 {}", "declared and not used"},
	{"whose type never changes", `x := 1; x = "a"; _ = x`, "as int value"},
	{"`Goto` needs `float64(j)`", "j := 1; new(turtle.Turtle).Goto(-340+20*j, 0)", "as float64 value"},
	{"cannot be an index", "_ = []int{0}[math.Floor(0.5)]", "must be integer"},
	{"In Go it does not compile", "count, state := 0, 1; count += state == 1", "mismatched types"},
	{"take both or neither", "color := new(turtle.Turtle).Colors(); _ = color", "assignment mismatch"},
	{"`if state` does not compile", "state := 1; if state {}", "non-boolean condition"},
	{"Without its last `return`", "_ = func(state int) int { if state == 1 { return 1 } }", "missing return"},
	{"With no `default`", "_ = func(n int) int { switch n { case 1: return 1 } }", "missing return"},
	{"the type of each parameter", `_ = func(state int) string { return state }`, "as string value"},
	{"Go has no `sum`", "_ = sum([]int{1})", "undefined: sum"},
}

var goSyntaxErrors = []claim{
	{"no statements outside a function", "}; fmt.Println(1); func _() {", "outside function body"},
	{"Go has no `and`", "_ = true and true", "syntax error"},
	{"no keyword arguments", "new(turtle.Turtle).ShapeSize(stretch_wid=0.9)", "syntax error"},
	{"many keyword arguments", `new(turtle.Turtle).Write("a", align="center")`, "syntax error"},
	{"Go has no `while`", "while true {}", "syntax error"},
	{"there is no `in`", "_ = 2 in []int{2, 3}", "syntax error"},
}

func TestEveryNoteIsTriedOut(t *testing.T) {
	claims := slices.Concat(pythonClaims, goClaims, goMistakes, goSyntaxErrors)
	var notes []string
	for _, topic := range whole.topics {
		for _, n := range topic.notes {
			notes = append(notes, n.text)
		}
	}
	for _, c := range claims {
		if !strings.Contains(strings.Join(notes, "\n"), c.words) {
			t.Errorf("no note says %q", c.words)
		}
	}
	for _, note := range notes {
		onlyDescribesTheCode := strings.HasPrefix(note, "The Go keeps Python's global") || strings.HasPrefix(note, "This function only reads")
		if !onlyDescribesTheCode && !slices.ContainsFunc(claims, func(c claim) bool { return strings.Contains(note, c.words) }) {
			t.Errorf("nothing tries out %q", note)
		}
	}
}

func checkLines(t *testing.T, claims []claim, output string) {
	t.Helper()
	lines := strings.Split(strings.TrimSuffix(output, "\n"), "\n")
	if len(lines) != len(claims) {
		t.Fatalf("got %d lines, want %d:\n%s", len(lines), len(claims), output)
	}
	for i, c := range claims {
		if lines[i] != c.want {
			t.Errorf("%s: got %q, want %q", c.words, lines[i], c.want)
		}
	}
}

func TestWhatTheNotesSayOfPython(t *testing.T) {
	script := "import math, turtle\nfrom unittest import mock\n"
	for _, c := range pythonClaims {
		script += fmt.Sprintf("try: exec(%q, dict(globals()))\nexcept Exception as e: print(type(e).__name__)\n", c.code)
	}
	checkLines(t, pythonClaims, runPython(t, script))
}

func TestWhatANoteSaysOfPython2(t *testing.T) {
	output, err := exec.Command(pythons.Find(t, "2.7"), "-c", "print 120 / 50").Output()
	if strings.TrimSpace(string(output)) != "2" {
		t.Errorf("120 / 50 gave %q, %v", output, err)
	}
}

const goHeader = `package main; import ("fmt"; "math"; "turtlelife/turtle"); var _, _, _ = fmt.Sprint, math.Floor, turtle.Run` + "\n"

// runGo returns what the compiler, or else the program, prints.
func runGo(t *testing.T, source string) string {
	t.Helper()
	turtletest.Need(t, "go")
	path := filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	output, _ := exec.Command("go", "run", "-gcflags=-e", path).CombinedOutput() // -e lists every error
	return string(output)
}

func TestWhatTheNotesSayOfGo(t *testing.T) {
	source := goHeader + "func try(f func()) { defer func() { if r := recover(); r != nil { fmt.Println(r) } }(); f() }\nfunc main() {\n"
	for _, c := range goClaims {
		source += "try(func() { " + c.code + " })\n"
	}
	checkLines(t, goClaims, runGo(t, source+"}"))
}

func TestWhatTheNotesSayDoesNotCompile(t *testing.T) {
	batches := [][]claim{goMistakes}
	batches = slices.AppendSeq(batches, slices.Chunk(goSyntaxErrors, 1)) // one syntax error can hide the next
	for _, claims := range batches {
		source := goHeader
		for _, c := range claims {
			source += "func _() { " + c.code + " }\n"
		}
		output := runGo(t, source+"func main() {}")
		for i, c := range claims {
			if !slices.ContainsFunc(strings.Split(output, "\n"), func(line string) bool {
				return strings.Contains(line, fmt.Sprintf("main.go:%d:", i+2)) && strings.Contains(line, c.want)
			}) {
				t.Errorf("%s: want %q for line %d, got\n%s", c.words, c.want, i+2, output)
			}
		}
	}
}

// runPython returns what a script prints. It runs in the folder of the twin.
func runPython(t *testing.T, script string) string {
	t.Helper()
	cmd := exec.Command(turtletest.Python(t), "-B", "-")
	cmd.Dir, cmd.Stdin = "python", strings.NewReader(script)
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return strings.ReplaceAll(string(output), "\r\n", "\n")
}
