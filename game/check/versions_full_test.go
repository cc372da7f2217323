//go:build full

package check

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"turtlelife/game/internal/testkit/pythons"
)

func TestAProgramIsJudgedAsItsOwnPythonWould(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		source string
		since  int // the first of the versions below to accept it
	}{
		"plain":    {edited(t), 0},
		"match":    {edited(t, "wn.listen()", "match 1:\n    case 1: wn.listen()"), 1},
		"teleport": {edited(t, "pen.goto(", "pen.teleport("), 1},
		"3.14's":   {edited(t, "wn.listen()", "with wn.no_animation(), pen.fill(), pen.poly(): wn.listen(); wn.save"), 2},
	} {
		for n, version := range []string{"3.8", "3.12", "3.14"} {
			c, err := New(t.Context(), Options{Python: pythons.Find(t, version)})
			if err != nil {
				t.Fatal(err)
			}
			r := c.Check(t.Context(), Program{Source: test.source})
			want := map[bool]Status{true: Pass, false: Unknown}[n >= test.since]
			if r.Status != want || !strings.Contains(report(r), "Checked with Python "+version+".") {
				t.Errorf("%s on %s: got %s", name, version, report(r))
			}
		}
	}
}

// The checker is built with a wrong rule in place of game/solution.go.
func TestABrokenReferenceJudgesNothing(t *testing.T) {
	t.Parallel()
	solution, err := filepath.Abs("../solution.go")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	broken, overlay := filepath.Join(folder, "solution.go"), filepath.Join(folder, "overlay.json")
	for path, text := range map[string]string{
		broken:  strings.Replace(read(t, solution), "== 3", "== 4", 1),
		overlay: `{"Replace": {"` + filepath.ToSlash(solution) + `": "` + filepath.ToSlash(broken) + `"}}`,
	} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.Command("go", "run", "-overlay", overlay, "../..", "check", starterPath)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	out, _ := cmd.CombinedOutput()
	if text := strings.Join(strings.Fields(string(out)), " "); !strings.Contains(text, "starter.py: cannot tell") ||
		!strings.Contains(text, "The checker's own Game of Life is wrong") {
		t.Errorf("got %s", out)
	}
}
