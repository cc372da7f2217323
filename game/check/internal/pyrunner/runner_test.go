package pyrunner

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"turtlelife/game/check/internal/python"
	"turtlelife/game/check/internal/runner"
	"turtlelife/turtle/turtletest"
)

// testdata/survey.py makes the same calls on the real turtle module and on the stand-in.
func TestStandInAnswersAsTheRealTurtleDoes(t *testing.T) {
	path, folder := turtletest.Python(t), t.TempDir()
	survey, err := filepath.Abs("testdata/survey.py")
	if err != nil {
		t.Fatal(err)
	}
	answers := filepath.Join(folder, "answers")
	t.Setenv("SURVEY", answers)
	if out, err := turtletest.NewDisplay(t, 1024, 768).Command(path, survey).CombinedOutput(); err != nil {
		t.Fatalf("the real turtle: %v\n%s", err, out)
	}
	want := strings.Split(read(t, answers), "\n")

	p, err := Open(python.Program{
		Python: python.Interpreter{Path: path}, Source: read(t, survey), Home: folder,
		Limits: runner.Limits{Work: time.Minute, Wait: time.Minute, Output: 1 << 20, Memory: 1 << 29},
	})
	if err != nil {
		t.Fatal(err)
	}
	recording, err := p.Play(t.Context(), runner.Script{Boundary: 1})
	if err != nil || p.Close() != nil || recording.End != runner.Waiting {
		t.Fatalf("the stand-in: %+v, %v", recording, err)
	}
	got := strings.Split(read(t, answers), "\n")
	if len(got) != len(want) || len(want) < 50 {
		t.Fatalf("got %d answers, and the real turtle gave %d", len(got), len(want))
	}
	for n := range want {
		if got[n] != want[n] {
			t.Errorf("got  %s\nwant %s", got[n], want[n])
		}
	}
}

// read returns a file's text, and removes it if it is a survey's answers.
func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err == nil && path == os.Getenv("SURVEY") {
		err = os.Remove(path)
	}
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
