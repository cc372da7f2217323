package python

import (
	"os"
	"strings"
	"testing"
	"time"

	"turtlelife/game/check/internal/run"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/turtletest"
)

func open(t *testing.T, chosen string) *run.Session {
	t.Helper()
	turtletest.Need(t, "python3")
	py, err := Find(t.Context(), chosen)
	if err != nil {
		t.Fatal(err)
	}
	s, err := py.Open(t.Context(), OnTurtle, run.Limits{Work: time.Minute, Wait: time.Minute, Output: 1 << 20, Memory: 1 << 29, Disk: 1 << 20})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// play returns how a program ends, and all that it prints.
func play(s *run.Session, source string) (script.Ending, string) {
	s.Name, s.Files = "life.py", map[string]string{"life.py": source}
	r, output := run.Play[script.Frame](s, script.Request{Script: script.Life{Steps: []script.Step{{}}}, Live: true}), ""
	for _, frame := range r.Frames {
		output += frame.Output
	}
	return r.Ending, output + r.Output
}

func TestTheFalseTkAnswersAsTheRealOneDoes(t *testing.T) { survey(t, turtletest.Python(t)) }

// survey makes the calls of testdata/survey.py on real Tk, and on the false one with and without the shortcuts.
func survey(t *testing.T, python string) {
	out, err := turtletest.NewDisplay(t, 1024, 768).Command(python, "testdata/survey.py").Output()
	source, _ := os.ReadFile("testdata/survey.py")
	if err != nil {
		t.Fatalf("real Tk: %v\n%s", err, out)
	}
	want, s := strings.Split(string(out), "\n"), open(t, python)
	for name, ending := range map[string]string{"with shortcuts": "", "without": "# undo()"} {
		ending, output := play(s, string(source)+ending)
		got := strings.Split(output, "\n")
		if len(got) != len(want) || len(want) < 150 {
			t.Fatalf("%s: got %d answers, and real Tk gave %d: %+v", name, len(got), len(want), ending)
		}
		for n := range want {
			if got[n] != want[n] {
				t.Errorf("%s:\ngot  %s\nwant %s", name, got[n], want[n])
			}
		}
	}
}

func TestARunLeavesNothingForTheNext(t *testing.T) {
	s := open(t, "")
	play(s, "import turtle\nturtle.Turtle()\nturtle.Turtle.state = turtle.update = 1\nopen('log', 'x')")
	ending, got := play(s, "import turtle\nopen('log', 'x')\nprint(hasattr(turtle.Turtle, 'state'), turtle.turtles(), turtle.update())")
	if got != "False [] None\n" {
		t.Errorf("got %q and %+v", got, ending)
	}
}

// Real Python raises an AttributeError at each of these calls.
func TestATurtleWhoseClassLeavesOutInitCrashesAtItsFirstUse(t *testing.T) {
	s := open(t, "")
	for _, call := range []string{
		"penup()", "hideturtle()", "speed(0)", "shape('square')", "shapesize(1, 1)", "color('black')",
		"fillcolor('black')", "goto(1, 2)", "forward(5)", "left(9)", "xcor()", "write('a')", "clear()",
	} {
		got, _ := play(s, "import turtle\npen = turtle.Turtle()\nclass Cell(turtle.Turtle):\n  def __init__(self):\n    self."+call+"\nCell()")
		if got.Crash.Type != "AttributeError" || got.Crash.Line != 5 || got.Crash.Cause.ID != "no-init" {
			t.Errorf("%s: got %+v", call, got.Crash)
		}
	}
}

func TestARunThatDiesIsPlayedAgain(t *testing.T) {
	ending, got := play(open(t, ""), "import os\nif not os.path.exists('../../died'):\n  open('../../died', 'w')\n  os.abort()\nprint('again')")
	if got != "again\n" {
		t.Errorf("got %q and %+v", got, ending)
	}
}

// The collector's callback and the thread that sends the beats once met in a segfault.
func TestBeatsAreSafeWhileGarbageIsCollected(t *testing.T) {
	ending, got := play(open(t, ""), `import gc, os, time
open("../../once", "x")
gc.set_threshold(1)
def churn(depth): return [churn(depth - 1) for n in range(3)] if depth else []
while time.process_time() < 1: churn(5)
print("done")`)
	if got != "done\n" {
		t.Errorf("got %q and %+v", got, ending)
	}
}
