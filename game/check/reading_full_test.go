//go:build full

package check

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"turtlelife/game/internal/testkit/pythons"
	"turtlelife/game/turtletest"
)

// onEachPython runs a test on the oldest Python, the system's, and two newer ones.
func onEachPython(t *testing.T, test func(t *testing.T, c *Checker)) {
	for _, python := range []string{pythons.Find(t, "3.8"), turtletest.Python(t), pythons.Find(t, "3.12"), pythons.Find(t, "3.14")} {
		c, err := New(t.Context(), Options{Python: python})
		if err != nil {
			t.Fatal(err)
		}
		t.Run(pythonOf(c).Version, func(t *testing.T) { test(t, c) })
	}
}

func TestAProgramStartsJustIfRealPythonStartsIt(t *testing.T) {
	t.Parallel()
	const end = "raise ZeroDivisionError\n"
	var folders [][]string
	for _, source := range []string{
		"# caf\xe9\n" + end, "\n\n# caf\xe9\n" + end, "'caf\xe9'\n" + end, "# café\n" + end,
		"# coding: latin-1\n'caf\xe9'\n" + end, "#!python\n# coding: latin-1\n# caf\xe9\n" + end,
		"# caf\xe9\n# coding: latin-1\n" + end, "#\n#\n# coding: latin-1\n#\xe9\n" + end, "x = 1\n# coding: latin-1\n#\xe9\n" + end,
		"# coding: utf-8\n# caf\xe9\n" + end, "# coding: utf-8\n'caf\xe9'\n" + end, "# coding: utf8\n# caf\xe9\n" + end,
		"# coding: ascii\n# café\n" + end, "# coding: utf-9\n" + end, "# coding: cp1252\n#\x81\n" + end, "# coding: shift_jis\n'\x95\x5c'\n" + end,
		"\ufeff" + end, "\ufeff\ufeff" + end, "\ufeff\n# caf\xe9\n" + end, "\ufeff# coding: latin-1\n" + end,
		inUTF16("\ufeff" + end), inUTF16(end), end + "\x1a", "x = 1\r" + end, "x = \\\r\n1\r\n" + end, "x = \\\r\r\n1\r\r\n" + end,
	} {
		folders = append(folders, []string{"life.py", source})
	}
	const uses = "import math, random, time, turtle\nmath.floor, random.seed, time.sleep, turtle.Screen\n" + end
	for _, name := range strings.Fields("turtle random copy math time types test json tkinter") {
		folders = append(folders, []string{name + ".py", uses}, []string{"life.py", uses, name + ".py", "x = 1\n"})
	}
	onEachPython(t, func(t *testing.T, c *Checker) {
		for _, files := range folders {
			path := filepath.Join(folderWith(t, files...), files[0])
			out, _ := exec.Command(pythonOf(c).Path, "-B", path).CombinedOutput()
			r := c.file(t.Context(), path)
			starts := strings.HasSuffix(strings.TrimSpace(string(out)), "\nZeroDivisionError")
			if r.Program == nil || r.Status != Fail || starts != (r.Program.Error == "ZeroDivisionError") {
				t.Errorf("%q: Python says\n%s\nand the checker\n%s", files, out, report(r))
			}
		}
	})
}

func TestWhatOnlyANewerPythonRuns(t *testing.T) {
	t.Parallel()
	onEachPython(t, func(t *testing.T, c *Checker) {
		for _, source := range []string{
			"def f(a: list[int]): pass", "'a'.removeprefix('b')", "from functools import cache", "import functools; functools.cache",
			"match 1:\n    case 1: pass", "def f(a: int | None): pass", "zip([], [], strict=True)", "from itertools import pairwise",
			"import dataclasses; dataclasses.dataclass(slots=True)", "from typing import Self", "type Row = list",
			`f"{"a"}"`, "import turtle; turtle.Turtle.teleport", "import turtle; turtle.TurtleScreen.no_animation",
		} {
			path := save(t, source+"\nraise ZeroDivisionError\n")
			out, _ := exec.Command(pythonOf(c).Path, path).CombinedOutput()
			if r := c.file(t.Context(), path); strings.HasSuffix(string(out), "\nZeroDivisionError\n") {
				wantReport(t, r, Fail, "ZeroDivisionError")
			} else {
				wantReport(t, r, Unknown, "--python", "a newer Python may run it")
			}
		}
		for _, slip := range []string{`print(f"{1")`, "match = ", "list[0][1] = 1", "import turtle; turtle.Turtle().fill(True)"} {
			wantReport(t, c.file(t.Context(), save(t, slip)), Fail)
		}
	})
}

func TestCellsMayTeleport(t *testing.T) {
	t.Parallel()
	for version, want := range map[string]Status{"3.8": Unknown, "3.12": Pass, "3.14": Pass} {
		c, err := New(t.Context(), Options{Python: pythons.Find(t, version)})
		if err != nil {
			t.Fatal(err)
		}
		wantReport(t, c.file(t.Context(), "testdata/verdicts/teleport.py.txt"), want)
	}
}

func TestRunawaysOnEachPython(t *testing.T) {
	t.Parallel()
	onEachPython(t, testRunaways)
}
