package pyrunner

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/player/python"
	"turtlelife/game/turtletest"
)

func TestTheFalseTkAnswersAsTheRealOneDoes(t *testing.T) { survey(t, turtletest.Python(t)) }

// survey makes the calls of testdata/survey.py on real Tk, and on the false one with and without the shortcuts.
func survey(t *testing.T, path string) {
	answers := filepath.Join(t.TempDir(), "answers")
	t.Setenv("SURVEY", answers)
	if out, err := turtletest.NewDisplay(t, 1024, 768).Command(path, "testdata/survey.py").CombinedOutput(); err != nil {
		t.Fatalf("real Tk: %v\n%s", err, out)
	}
	want := strings.Split(read(t, answers), "\n")

	run := open(t, path)
	for name, ending := range map[string]string{"with shortcuts": "", "without": "# undo()"} {
		if err := os.Remove(answers); err != nil {
			t.Fatal(err)
		}
		recording := play(t, run, read(t, "testdata/survey.py")+ending)
		if recording.End != player.Waiting {
			t.Fatalf("%s: %+v", name, recording.Outcome)
		}
		got := strings.Split(read(t, answers), "\n")
		if len(got) != len(want) || len(want) < 150 {
			t.Fatalf("%s: got %d answers, and real Tk gave %d", name, len(got), len(want))
		}
		for n := range want {
			if got[n] != want[n] {
				t.Errorf("%s:\ngot  %s\nwant %s", name, got[n], want[n])
			}
		}
	}
}

func TestARunLeavesNothingForTheNext(t *testing.T) {
	turtletest.Need(t, "python3")
	run := open(t, "python3")
	play(t, run, "import turtle\nturtle.Turtle()\nturtle.Turtle.state = turtle.update = 1\ndel turtle.done\nturtle.colormode(255)")
	next := play(t, run, "import turtle\nprint(hasattr(turtle.Turtle, 'state'), turtle.turtles(), turtle.update(), turtle.colormode())\nturtle.done()")
	if got := strings.Join(next.Printed, "\n"); got != "False [] None 1.0" || next.End != player.Waiting {
		t.Errorf("got %+v", next.Outcome)
	}
}

// Real Python raises an AttributeError at each of these calls.
func TestATurtleWhoseClassLeavesOutInitCrashesAtItsFirstUse(t *testing.T) {
	turtletest.Need(t, "python3")
	run := open(t, "python3")
	for _, call := range []string{
		"penup()", "hideturtle()", "speed(0)", "shape('square')", "shapesize(1, 1)", "color('black')",
		"fillcolor('black')", "goto(1, 2)", "forward(5)", "left(9)", "xcor()", "write('a')", "clear()",
	} {
		got := play(t, run, "import turtle\npen = turtle.Turtle()\nclass Cell(turtle.Turtle):\n  def __init__(self):\n    self."+call+"\nCell()")
		if got.Crash.Type != "AttributeError" || got.Crash.Line != 5 || got.Crash.Cause.ID != "no-init" {
			t.Errorf("%s: got %+v", call, got.Outcome)
		}
	}
}

func open(t *testing.T, path string) *Runner {
	t.Helper()
	run, err := Open(python.Program{
		Python: python.Interpreter{Path: path},
		Limits: player.Limits{Work: time.Minute, Wait: time.Minute, Output: 1 << 20, Memory: 1 << 29},
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = run.Close() })
	return run
}

func play(t *testing.T, run *Runner, source string) *player.Recording {
	t.Helper()
	if err := run.SetSource(source); err != nil {
		t.Fatal(err)
	}
	recording, err := player.Play(t.Context(), run, player.Script{Boundary: 1})
	if err != nil {
		t.Fatal(err)
	}
	return recording
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
