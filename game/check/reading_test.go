package check

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"turtlelife/game/check/internal/python"
)

func inUTF16(text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func TestAFileThatPythonCannotStart(t *testing.T) {
	t.Parallel()
	const saveAsUTF8 = "Next: Save the file as UTF-8"
	right, oneTab := edited(t), read(t, "testdata/verdicts/one_tab.py.txt")
	for name, test := range map[string]struct{ source, phrase string }{
		"Latin-1":             {"\n\n# Zo\xeb\n" + right, saveAsUTF8},
		"Latin-1's line":      {"\n\n# Zo\xeb\n" + right, "SyntaxError on line 3"},
		"UTF-16":              {inUTF16("\ufeff" + right), saveAsUTF8},
		"UTF-16 with no mark": {inUTF16(right), saveAsUTF8},
		"an unknown encoding": {"# coding: utf-9\n" + right, saveAsUTF8},
		"Ctrl-Z":              {right + "\x1a", "an invisible character at column 1: U+001A"},
		"rich text":           {"{\\rtf1\\ansi\n\\f0 " + strings.ReplaceAll(right, "\n", "\\\n") + "}", "Next: Save the program as plain text"},
		"IDLE's shell":        {"Python 3.12.1 (main) on win32\nType \"help\".\n>>> import turtle\n", "Next: Put the program in a file of its own"},
		"pasted from a shell": {"import math\n>>> import turtle\n", "a copy of Python's shell"},
		"one tab":             {oneTab, "37 | total = 0 Hint: This line is indented with a tab"},
		"one line of spaces":  {"import turtle\nif True:\n\ta = 1\n\tb = 2\n    c = 3\n", "5 | c = 3 Hint: This line is indented with spaces"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantReport(t, testChecker(t).file(t.Context(), save(t, test.source)), Fail, test.phrase)
		})
	}
}

func TestAGoFileThatIsNotUTF8(t *testing.T) {
	t.Parallel()
	const source = "package main\n\nfunc main() {}\n"
	for _, saved := range []string{"// Zo\xeb\n" + source, inUTF16("\ufeff" + source), inUTF16(source)} {
		r := testChecker(t).file(t.Context(), filepath.Join(folderWith(t, "life.go", saved), "life.go"))
		wantReport(t, r, Fail, "Next: Save the file as UTF-8")
	}
}

func TestAFileThatPythonTakes(t *testing.T) {
	t.Parallel()
	for name, path := range map[string]string{
		"a coding line":    save(t, "# coding: latin-1\nassert ord('\xeb') == 235\n"+edited(t)),
		"a mark, and CRLF": save(t, "\ufeff"+strings.ReplaceAll(edited(t), "\n", "\r\n")),
		"a new stdout":     "testdata/verdicts/wraps_stdout.py.txt",
		"a new stdin":      save(t, "import io, sys\nsys.stdin = io.TextIOWrapper(sys.stdin.buffer)\n"+edited(t, "input(", "sys.stdin.readline() or (")),
		"cell magics":      "testdata/verdicts/cell_magics.ipynb",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantReport(t, testChecker(t).file(t.Context(), path), Pass)
		})
	}
}

func TestAFileThatHidesAModule(t *testing.T) {
	t.Parallel()
	right := "import random\nrandom.seed(1)\n" + edited(t)
	for name, files := range map[string][]string{
		"saved as turtle.py": {"turtle.py", right},
		"saved as random.py": {"random.py", right},
		"beside turtle.py":   {"life.py", right, "turtle.py", "import turtle\nturtle.forward(50)\n"},
		"beside random.py":   {"life.py", right, "random.py", "print('hello')\n"},
		"beside copy.py":     {"life.py", right, "copy.py", "print('hello')\n"},
		"through a helper":   {"main.py", "import life\n", "life.py", right, "copy.py", right},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, hiding := testChecker(t), files[len(files)-2]
			if exec.Command(pythonOf(c).Path, "-c", "import sys; sys.exit(sys.argv[1][:-3] in sys.modules)", hiding).Run() != nil {
				t.Skip("this Python imports the module as it starts, so no file can hide it")
			}
			wantReport(t, c.file(t.Context(), filepath.Join(folderWith(t, files...), files[0])), Fail, "Next: Rename your file "+hiding)
		})
	}
}

func TestAModulesNameThatDoesNoHarm(t *testing.T) {
	t.Parallel()
	folder := folderWith(t, "life.py", "import code\ncode.turtle.Screen()\n"+edited(t),
		"code.py", "import turtle\n", "random.py", "1 / 0", "json.py", "1 / 0", "time.py", "1 / 0")
	wantReport(t, testChecker(t).file(t.Context(), filepath.Join(folder, "life.py")), Pass)

	folder = folderWith(t, "life.py", "import code\ncode.count / 0\n", "code.py", "count = 1\n")
	wantReport(t, testChecker(t).file(t.Context(), filepath.Join(folder, "life.py")), Fail, "Next: Mend the ZeroDivisionError")
}

func TestAClassmatesFileSpoilsNoOther(t *testing.T) {
	t.Parallel()
	right := edited(t)
	class := folderWith(t, "ada.py", right, "bo/copy.py", "", "bo/life.py", right, "turtle.py", right, "zoe.txt", inUTF16("\ufeff"+right))
	results, err := testChecker(t).Files(t.Context(), []string{class}, func(int, int) {})
	if err != nil || len(results) != 5 {
		t.Fatalf("got %d results, %v", len(results), err)
	}
	wantReport(t, results[0], Pass)
	wantReport(t, results[2], Fail, "Rename your file copy.py")
	wantReport(t, results[3], Fail, "Rename your file turtle.py")
	wantReport(t, results[4], Fail, "Save the file as UTF-8")
}

func pythonOf(c *Checker) python.Interpreter {
	py, _ := c.python()
	return py
}

func TestAProgramGetsItsOwnFiles(t *testing.T) {
	t.Parallel()
	folder := folderWith(t, "main.py", "import parts.life\n", "parts/__init__.py", "", "start.txt", "5",
		"parts/life.py", "assert open('start.txt').read() == '5'\nopen('start.txt', 'w')\n"+edited(t))
	wantReport(t, testChecker(t).file(t.Context(), filepath.Join(folder, "main.py")), Pass)
	if text := read(t, filepath.Join(folder, "start.txt")); text != "5" {
		t.Errorf("the student's own file now has %q", text)
	}
}

func TestTheLabGetsOurGraphicsThoughAnotherLiesBesideIt(t *testing.T) {
	t.Parallel()
	folder := folderWith(t, "graphics.py", "raise SystemExit('this one opens Tk')\n", "lights.txt", strings.Repeat("1\n", 25), "old.py", "print 'a module'\n",
		"lab.py", read(t, "internal/lab/testdata/right/case_by_case.py"),
		"lab2.py", edit(t, read(t, "internal/lab/testdata/right/handout.py2"), "\nmain()", "\nimport old\nmain()"))
	wantReport(t, testChecker(t).file(t.Context(), filepath.Join(folder, "lab.py")), Pass)
	wantReport(t, testChecker(t).file(t.Context(), filepath.Join(folder, "lab2.py")), Unknown, "its own modules are run as Python 3")
}
