package check

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"turtlelife/game/check/internal/run"
)

const goFolder = "internal/golang/testdata/"

// On a Mac with no Python, python3 is a stub that offers to install one.
func TestAGoCheckStartsNoPython(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for Python is a shell script")
	}
	folder := t.TempDir()
	tool, err := exec.LookPath("go")
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, "python3"), []byte("#!/bin/sh\n: > '"+folder+"/started'"), 0o700)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder+":"+filepath.Dir(tool))
	c, _ := New(t.Context(), Options{})
	results, err := c.Files(t.Context(), []string{goFolder + "right/objects.go"}, nil)
	if _, missing := os.Stat(filepath.Join(folder, "started")); err != nil || results[0].Status != Pass || missing == nil {
		t.Errorf("got %+v and %v; and of Python's mark, %v", results, err, missing)
	}
}

func TestGosRunawaysAreStoppedAtTheirLine(t *testing.T) {
	t.Parallel()
	logs := strings.NewReplacer(`"fmt"`, `"fmt"; "os"`, "func main() {", `func main() { for log, _ := os.Create("log"); ; { log.Write(make([]byte, 999)) }`)
	for _, test := range []struct {
		source, at, says string
		wait             time.Duration
	}{
		{read(t, goFolder+"wrong/blocked.go.txt"), "ch <- 1", "hangs", time.Second / 2},
		{read(t, goFolder+"wrong/goroutines.go.txt"), "go func()", "eats memory", time.Minute},
		{logs.Replace(read(t, goFolder+"right/objects.go")), "log.Write", "fills the disk", time.Minute},
	} {
		c := testChecker(t)
		c.limits = run.Limits{Work: time.Minute, Wait: test.wait, Output: 1 << 20, Memory: 64 << 20, Disk: 1 << 20}
		r := c.Check(t.Context(), Program{Path: "life.go", Source: test.source})
		if wantReport(t, r, Fail, test.says); r.First().CrashLine != lineOf(test.source, test.at) {
			t.Errorf("want line %d; got\n%s", lineOf(test.source, test.at), report(r))
		}
	}
}
