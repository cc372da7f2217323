package golang_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"turtlelife/game/check"
	"turtlelife/game/starters"
)

func TestRightProgramsInTheirOwnStylesPass(t *testing.T) {
	paths, _ := filepath.Glob("testdata/right/*")
	if len(paths) < 5 {
		t.Fatalf("there are only %d programs", len(paths))
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			r := checkPath(t, path)
			if fades := filepath.Base(path) == "packages"; r.Status != check.Pass || fades != (r.Fade.Status == check.Pass) ||
				(len(r.Warnings) > 0) != (filepath.Base(path) == "random.go") {
				t.Errorf("got\n%s", report(r))
			}
		})
	}
}

func TestTheFinishedStartersFolderPassesAndIsLeftAlone(t *testing.T) {
	files := starters.Go()
	files["main.go"] = []byte(finished(t))
	folder := save(t, filepath.Join(t.TempDir(), "José's 生命 game"), files)

	// No compiler for C, no module to be had, and settings that are meant for other work.
	for name, value := range map[string]string{
		"CC": "none", "GOPROXY": "off", "GOMODCACHE": t.TempDir(), "GOFLAGS": "-mod=vendor", "GOOS": "plan9", "GO111MODULE": "off",
	} {
		t.Setenv(name, value)
	}
	temporary := t.TempDir()
	for _, name := range []string{"TMPDIR", "TMP"} {
		t.Setenv(name, temporary)
	}

	r := checkPath(t, folder)
	var got map[string]any
	if text, err := json.Marshal(r); err != nil || json.Unmarshal(text, &got) != nil {
		t.Fatal(err)
	}
	if got["status"] != "pass" || got["language"] != "go" || got["exercise"] != "life" ||
		r.Neighbours.Status != check.Pass || len(r.Warnings) > 0 || !strings.HasPrefix(runtime.Version(), "go"+r.Version) || r.Version == "" {
		t.Errorf("got\n%s", report(r))
	}
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("the check left %v behind", left)
	}
	entries, _ := os.ReadDir(folder)
	if text, _ := os.ReadFile(filepath.Join(folder, "main.go")); string(text) != finished(t) || len(entries) != 4 {
		t.Errorf("the check changed the folder, which now has %v", entries)
	}
}

func TestWithNoGoItSaysSo(t *testing.T) {
	if _, err := checker(); err != nil { // before the PATH goes
		t.Fatal(err)
	}
	t.Setenv("PATH", t.TempDir())
	if r := checkSource(t, finished(t)); r.Status != check.Unknown || !strings.Contains(problem(r).Reason, "needs Go") {
		t.Errorf("got\n%s", report(r))
	}
}
