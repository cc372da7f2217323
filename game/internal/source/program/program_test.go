package program

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	life     = "import turtle, random\n"
	goMain   = "// Life.\npackage main\n\nfunc main() {}\n"
	notebook = `{"cells": [
{"cell_type": "markdown", "source": ["# Life\n"]},
{"cell_type": "code", "execution_count": null, "source": ["%gui tk\n", "import turtle\n", "if True:\n", "    !ls"]},
{"cell_type": "code", "source": "%%bash\nls -l"},
{"cell_type": "code", "source": "%%time\nx = (7\n  % 3\n  != 1)\n"}], "nbformat": 4}`
)

// inFolderWith goes to a new folder with these files, given as names and texts.
func inFolderWith(t *testing.T, files ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for n := 0; n < len(files); n += 2 {
		if err := os.MkdirAll(filepath.Dir(files[n]), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(files[n], []byte(files[n+1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestFind(t *testing.T) {
	for _, test := range []struct {
		name          string
		files         []string
		want, skipped string
	}{
		{"odd names", []string{"a.py", "", "b.py.txt", "x =", "C.PY", "", "d", life, "e.smith", life, "f.txt", life, "g.ipynb", notebook, "h.json", notebook},
			"C.PY a.py b.py.txt d e.smith f.txt g.ipynb h.json", ""},
		{"not programs", []string{"a.pdf", "%PDF-1.4", "notes", "import duties are high", "README.md", life, "a.py~", life, "puzzle.txt", "0\n1\n"},
			"", "README.md a.pdf a.py~ notes puzzle.txt"},
		{"clutter", []string{".a.py", "", "__MACOSX/a.py", "", "env/pyvenv.cfg", "", "env/a.py", "", "__pycache__/a.pyc", ""}, "", ""},
		{"helpers", []string{"main.py", "import os, helpers as h\n", "helpers.py", "from rules import *", "rules.py", ""},
			"main.py(helpers.py rules.py)", ""},
		{"a package", []string{"main.py", "from lib import (\n a,\n)", "lib/__init__.py", "", "lib/a.py", "from . import b\nimport lib.c", "lib/b.py", "", "lib/c.py", ""},
			"main.py(lib/__init__.py lib/a.py lib/b.py lib/c.py)", ""},
		{"a classmate's file is no helper", []string{"ada.py", life + "# import bo", "bo.py", "", "random.py", life, "turtle.py", life, "cy/x.py", "import bo"},
			"ada.py bo.py cy/x.py random.py turtle.py", ""},
		{"files that import each other", []string{"a.py", "import b", "b.py", "import a"}, "a.py(b.py) b.py(a.py)", ""},
		{"tests", []string{"life.py", life, "test_life.py", "import unittest\nimport life"}, "life.py", "test_life.py"},
		{"the lab", []string{"lab.py", "from graphics import *", "graphics.py", "class GraphicsError: pass\nclass GraphWin: pass"},
			"lab.py", "graphics.py"},
		{"a Go starter", []string{"ada/go.mod", "", "ada/main.go", goMain, "ada/life.go", "package main", "ada/rules/r.go", "package rules",
			"ada/turtle/turtle.go", "package turtle", "ada/turtle/examples/main.go", goMain, "ada/turtle/colors.py", ""},
			"ada(ada/main.go ada/life.go ada/rules/r.go)", ""},
		{"Go with no go.mod", []string{"main.go", goMain, "life.go", "package main"}, "main.go(life.go)", ""},
		{"Go files", []string{"a.go", goMain, "b.go.txt", goMain, "c.go", "packag main"}, "a.go b.go.txt c.go", ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			inFolderWith(t, test.files...)
			programs, others := Find(".")
			var got, skipped []string
			for _, p := range programs {
				if rest := slices.DeleteFunc(p.Files, func(f string) bool { return f == p.Path }); len(rest) > 0 {
					p.Path += "(" + strings.Join(rest, " ") + ")"
				}
				got = append(got, filepath.ToSlash(p.Path))
			}
			for _, s := range others {
				skipped = append(skipped, s.Path)
			}
			if strings.Join(got, " ") != test.want || strings.Join(skipped, " ") != test.skipped {
				t.Errorf("found %q and skipped %q; want %q and %q", got, skipped, test.want, test.skipped)
			}
		})
	}
}

func TestListExpandsWildcards(t *testing.T) {
	inFolderWith(t, "a.py", "", "B.PY", "", "._a.py", "", "c.txt", "", "[1]/d.py", "", "[1]/e.pdf", "%PDF-")
	for pattern, want := range map[string]string{
		"*.py": "B.PY a.py", "a.p? a.py": "a.py", "[1]/*.py": "[1]/d.py", "*/d.py": "[1]/d.py", "*.go": "*.go", "[1]": "[1]/d.py",
	} {
		got, _, err := List(strings.Fields(pattern))
		if err != nil || filepath.ToSlash(strings.Join(got, " ")) != want {
			t.Errorf("%s: got %q, %v; want %q", pattern, got, err, want)
		}
	}
	if _, err := Read("*.go"); err == nil || err.Error() != "*.go: no file has a name like this" {
		t.Errorf("got %v", err)
	}
}

func TestRead(t *testing.T) {
	const python = "pass  # %gui tk\nimport turtle\nif True:\n    pass  # !ls\n# %%bash\n# ls -l\npass  # %%time\nx = (7\n  % 3\n  != 1)\n"
	for _, test := range []struct{ name, text, want string }{
		{"a.py", "\ufeffx\u200b = 1\r\n", "x\u200b = 1\n"},
		{"a.py", "\xff\xfex\x00\n\x00", "x\n"},
		{"a.py", "# caf\xe9\r", "# caf\ufffd\n"},
		{"a.ipynb", notebook, python},
		{"a.py", "\ufeff" + notebook, python},
		{"a.ipynb", notebook[:99], "a.ipynb: it is a notebook that is damaged, or older than format 4"},
		{"a.py", "%PDF-1.4", "a.py: it is a PDF document, not plain text"},
	} {
		inFolderWith(t, test.name, test.text)
		got, err := Read(test.name)
		if err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("%q: got %q, want %q", test.text, got, test.want)
		}
	}
}

func TestSourceKeepsTheBytes(t *testing.T) {
	for saved, want := range map[string]string{
		"# caf\xe9\r\nx\r":          "# caf\xe9\nx\n",
		"\ufeffx\x1a":               "\ufeffx\x1a",
		"\xff\xfex\x00\r\x00\n\x00": "\xff\xfex\x00\r\x00\n\x00",
	} {
		inFolderWith(t, "a.py", saved)
		if got, err := Source("a.py"); got != want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", saved, got, err, want)
		}
	}
}

func TestPlaceInNotebook(t *testing.T) {
	inFolderWith(t, "a.ipynb", notebook, "a.py", life)
	if got := PlaceInNotebook("a.ipynb", 8) + PlaceInNotebook("a.py", 1); got != "line 2 of code cell 3" {
		t.Errorf("got %q", got)
	}
}
