package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/pattern"
	"turtlelife/game/turtletest"
)

// inOnePass is an edit of the finished starter that counts as it changes the cells.
var inOnePass = []string{"n = counts[i][j]", "n = getNeighbors(i, j)"}

// saveProgram writes a finished starter to path, with each old text replaced by the new one after it.
func saveProgram(t testing.TB, path string, edits ...string) string {
	t.Helper()
	turtletest.Need(t, "python3")
	source := strings.NewReplacer(edits...).Replace(string(must(os.ReadFile("../check/testdata/right/starter.py"))))
	must(0, os.WriteFile(path, []byte(source), 0o600))
	return path
}

func TestTryWritesTheProgramsOwnBoard(t *testing.T) {
	folder := t.TempDir()
	path, out := saveProgram(t, filepath.Join(folder, "a.py"), inOnePass...), filepath.Join(folder, "a.rle")
	if _, stderr, code := runLine("", "try "+path+" blinker --at 5,4 --generations 1 --out "+out); code != 0 {
		t.Fatalf("exit %d, stderr %q", code, stderr)
	}
	lifetest.Want(t, "generation 1", must(pattern.ReadFile(out)).Board, lifetest.Board("(4,5) (4,6) (5,4) (5,6)"))

	saveProgram(t, path, "# after a cell", "cells[i][j + 1]")
	before := string(must(os.ReadFile(out)))
	if _, stderr, code := runLine("", "try "+path+" glider --out "+out); code != 1 || !strings.Contains(stderr, "IndexError on line 81") {
		t.Errorf("exit %d, stderr %q", code, stderr)
	}
	if string(must(os.ReadFile(out))) != before {
		t.Error("a crash changed the old file")
	}

	saveProgram(t, path, "# after a cell", "if")
	if _, stderr, code := runLine("", "try "+path+" glider --generations 0 --out "+out); code != 1 || !strings.Contains(stderr, "line 81") {
		t.Errorf("exit %d, stderr %q", code, stderr)
	}
	if string(must(os.ReadFile(out))) != before {
		t.Error("a program that does not load changed the old file")
	}
}

func TestTryWithNoDesktopPrintsBothBoards(t *testing.T) {
	turtletest.Need(t, "Xvfb") // so this is a system whose desktop DISPLAY names
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
	const want = `Generation 1, population 4, constant boundary. 5 cells are wrong
   yours                                 right
   0    5    10   15   20   25   30      0    5    10   15   20   25   30
 4 .....OO............................   .....O.............................
 5 ....O.O............................   .....O.............................
 6 ...................................   .....O.............................

cells[4][6], from generation 0 to 1`
	path := saveProgram(t, filepath.Join(t.TempDir(), "a.py"), inOnePass...)
	if stdout, stderr, code := runLine("", "try "+path+" blinker --at 5,4"); code != 0 || !strings.Contains(stdout, want) {
		t.Errorf("exit %d, stderr %q, stdout %s", code, stderr, stdout)
	}
}

func TestTryRefusesWrongUsage(t *testing.T) {
	for line, want := range map[string]string{
		"try":                         "expected the name of your program",
		"try a.py glider acorn":       "expected one pattern",
		"try a.py --out a.txt":        "must end in",
		"try a.py --fade":             "there is no flag --fade",
		"try a.py --at 1,1":           "--at needs a pattern",
		"try ../check/testdata/right": "name one, such as",
	} {
		if _, stderr, code := runLine("", line); code != 2 || !strings.Contains(stderr, want) {
			t.Errorf("%q: exit %d, stderr %q; want exit 2 and %q", line, code, stderr, want)
		}
	}
}

func TestAFailingReportSuggestsTry(t *testing.T) {
	for _, name := range []string{"my name.py", "life(1).py"} {
		path := saveProgram(t, filepath.Join(t.TempDir(), name), inOnePass...)
		var stdout strings.Builder
		if execute(console{stdout: &stdout, stderr: &stdout}, []string{"check", path}); !strings.HasSuffix(stdout.String(), ` turtlelife try "`+path+"\"\n") {
			t.Errorf("got %s", &stdout)
		}
	}
}
