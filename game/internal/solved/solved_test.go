//go:build !student

package solved_test

import (
	"bytes"
	"go/format"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"turtlelife/game/check"
	"turtlelife/game/compare"
	"turtlelife/game/turtletest"
)

func TestTheFinishedProgramsPassTheChecker(t *testing.T) {
	turtletest.Need(t, "python3", "go")
	python, golang := compare.Twin, string(compare.GoTwin()["main.go"])
	if tidy, err := format.Source([]byte(golang)); err != nil || !bytes.Equal(tidy, []byte(golang)) {
		t.Errorf("the Go is not as gofmt writes it: %v", err)
	}
	if strings.Contains(python+golang, "Write getNeighbors") || strings.Contains(python, "->") {
		t.Error("a program still asks for the answers, or has annotations")
	}

	checker, err := check.New(t.Context(), check.Options{})
	if err != nil {
		t.Fatal(err)
	}
	// The checker gives no arguments, so these have the bonus switched on.
	for name, text := range map[string]string{
		"life.py": strings.Replace(python, `"--fade" in sys.argv`, "True", 1),
		"main.go": strings.Replace(golang, `len(os.Args) > 1 && os.Args[1] == "--fade"`, "true", 1),
	} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		results, err := checker.Files(t.Context(), []string{path}, nil)
		if err != nil || results[0].Status != check.Pass || results[0].Fade.Status != check.Pass {
			t.Errorf("%s: %v, %+v", name, err, results)
		}
	}
}
