package player

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"turtlelife/game/check/internal/board"
	"turtlelife/turtle/turtletest"
)

// testdata/survey.py makes the same calls on the real turtle module and on the stand-in.
func TestStandInAnswersAsTheRealTurtleDoes(t *testing.T) {
	python, folder := turtletest.Python(t), t.TempDir()
	survey, err := filepath.Abs("testdata/survey.py")
	if err != nil {
		t.Fatal(err)
	}
	answers := filepath.Join(folder, "answers")
	t.Setenv("SURVEY", answers)
	if out, err := turtletest.NewDisplay(t, 1024, 768).Command(python, survey).CombinedOutput(); err != nil {
		t.Fatalf("the real turtle: %v\n%s", err, out)
	}
	want := strings.Split(read(t, answers), "\n")

	p, err := New(Program{
		Python: python, Source: read(t, survey), Home: folder, Colour: board.Colour,
		Limits: Limits{Work: time.Minute, Wait: time.Minute, Output: 1 << 20, Memory: 1 << 29},
	})
	if err != nil {
		t.Fatal(err)
	}
	film, err := p.Play(t.Context(), Order{Boundary: 1})
	if err != nil || p.Close() != nil || film.End != Waiting {
		t.Fatalf("the stand-in: %+v, %v", film, err)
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

func TestFindPythonPassesOverOneThatIsNoUse(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-ins for Python are shell scripts")
	}
	folder := t.TempDir()
	t.Setenv("PATH", folder)
	install := func(name, script string) {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	install("python3", "exit 49") // as the shortcut to Windows' store does
	install("python", "")         // as an old one does
	if _, err := FindPython(t.Context()); err == nil || !strings.Contains(err.Error(), "is older, or does not run") {
		t.Errorf("got the error %v", err)
	}
	install("py", "echo /the/real/python")
	if path, err := FindPython(t.Context()); path != "/the/real/python" {
		t.Errorf("got %q, %v", path, err)
	}
}
