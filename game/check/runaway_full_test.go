//go:build full

package check

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"turtlelife/game/check/internal/run"
)

// testRunaways makes only the limit that a program is to meet a small one.
func testRunaways(t *testing.T, c *Checker) {
	c.options.NoSearch = true
	roomy := run.Limits{Work: time.Minute, Wait: time.Minute, Output: 1 << 20, Memory: 96 << 20, Disk: 1 << 20}
	for _, test := range []struct {
		file, source string
		work, wait   time.Duration
		phrase       string
		lines        []int
	}{
		{file: "loop", work: time.Second, phrase: "hangs", lines: []int{53, 54}},
		{file: "wait", wait: time.Second, phrase: "hangs", lines: []int{52}},
		{file: "recursion", phrase: "RecursionError", lines: []int{54}},
		{file: "rows_for_ever", phrase: "eats memory", lines: []int{54, 55}},
		{file: "turtles_for_ever", phrase: "eats memory", lines: []int{8, 9, 10, 11, 12, 13, 14, 15}},
		{file: "log_for_ever", phrase: "fills the disk on line 36, in main. It was stopped at the limit of 1 MiB", lines: []int{36}},
		{source: "import re\nre.match('(a*)*b', 'a' * 99)", wait: time.Second, phrase: "hangs", lines: []int{0, 2}},
		{source: "while True:\n    try: print('x' * 999)\n    except: pass", phrase: "floods its output on line 2. It was stopped at the limit of 1 MiB", lines: []int{2}},
		{source: "rows = []\nwhile True: rows = [rows, 'x' * len(rows) * 200]", phrase: "eats memory", lines: []int{0, 2}},
		{source: "import time\nfor n in range(300): open(str(n), 'w').close()\nwhile True: pass", phrase: "fills the disk", lines: []int{2, 3}},
		{source: "f = open('log', 'w')\nwhile True:\n    try: f.write('x' * 999)\n    except OSError: pass", phrase: "fills the disk", lines: []int{2, 3, 4}},
	} {
		path := filepath.Join("testdata", "runaways", test.file+".py.txt")
		if test.source != "" {
			path = save(t, test.source)
		}
		c.limits = roomy
		if test.work > 0 {
			c.limits.Work = test.work
		} else if test.wait > 0 {
			c.limits.Wait = test.wait
		}
		r := c.file(t.Context(), path)
		parts := []Part{r.Constant, r.Drawing}
		if r.Program != nil {
			parts = append(parts, *r.Program)
		}
		if r.Status != Fail || !slices.ContainsFunc(parts, func(p Part) bool {
			return strings.Contains(p.Reason, test.phrase) && slices.Contains(test.lines, cmp.Or(p.CrashLine, p.Line))
		}) {
			t.Errorf("want %q on one of lines %v in:\n%s", test.phrase, test.lines, report(r))
		}
	}
}

func TestTurtlesThatNeverMakeAGrid(t *testing.T) {
	t.Parallel()
	wantReport(t, testChecker(t).file(t.Context(), "testdata/runaways/turtle_per_birth.py.txt"), Fail, "do not stand in 35 rows of 35")
}

func TestAnExitIsNamed(t *testing.T) {
	t.Parallel()
	r := testChecker(t).file(t.Context(), "testdata/verdicts/exits.py.txt")
	wantReport(t, r, Fail, "52 | import sys; sys.exit(0)", "This line ends the whole program")
}

func TestEachRunMayWriteUpToTheLimit(t *testing.T) {
	t.Parallel()
	c := testChecker(t)
	c.limits.Disk = 1 << 20
	source := "import pathlib, tempfile\npathlib.Path('log').write_text('x' * 400_000)\n" +
		"pathlib.Path(tempfile.mkdtemp(), 'log').write_text('x' * 400_000)\n" + edited(t)
	wantReport(t, c.file(t.Context(), save(t, source)), Pass)
}
