package listing

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"

	"turtlelife/game/turtletest"
)

// In each source, the lines that belong to f start with ">".
func TestFindsAFunction(t *testing.T) {
	for name, marked := range map[string]string{
		"plain":                   "x = 1\n>def f():\n>    a\n>\n>    b\n\ny = 2",
		"one line, no line end":   ">def f(): return 1",
		"tabs":                    ">def f():\n>\tif a:\n>\t\tb\n>        c\nd",
		"pasted spaces":           ">def\u00a0f():\n>\u00a0\u00a0a\nb",
		"async, spaced":           ">async  def f (x) :\n>  a\nb",
		"decorators":              "x\n>@a\n># why\n>@b(1,\n>2)\n>def f():\n>  a\n@c\ndef g(): pass",
		"comments above":          "# far\n\n># near\n>def f():\n>  a\n# about g\ndef g(): pass",
		"brackets above":          "x = (\n1)\n>def f():\n>  a",
		"comment in the margin":   ">def f():\n>  a\n>#  b\n>  c\n# after\nd",
		"only a comment":          ">def f():\n>  # your code here\n\nd",
		"long signature":          ">def f(\n>    a,  # )\n>b=')'\n>):\n>  c\nd",
		"backslash":               ">def f():\n>  a = 1 + \\\n>2  # \\\nb",
		"string in the margin":    ">def f():\n>  '''\n>def g():\n>\"\"\"\n>\n>x'''\n>  a\nb",
		"def in a string":         "'''\ndef f():\n  old\n'''\n>def f():\n>  a",
		"def in a comment":        "# def f():\n\n>def f():\n>  a",
		"quotes in a comment":     ">def f():\n>  a  # don't \"\"\" (\nb\n\"\"\"c\"\"\")",
		"escaped quotes":          ">def f():\n>  a = '\\'(', r\"\\\"(\", '\\\\'\nb)",
		"a longer name":           "def f2():\n  a\ndef fé():\n  a\n>def f():\n>  b",
		"a function inside":       ">def f():\n>  def f():\n>    a\n>  b\nc",
		"no colon":                ">def f()\n>  a\nb",
		"no body":                 ">def f():\nb",
		"open bracket":            ">def f():\n>  print((a)\nb()\ndef g():\n  c)",
		"open bracket above":      "print(a\n>def f():\n>  b)\nc",
		"open string":             ">def f():\n>  print('a)\nb('c')",
		"open docstring above":    "def g():\n  '''a\n>def f():\n>  '''b'''\n>  c\nd",
		"open string to the end":  ">def f():\n>  '''a\n>b\\",
		"backslash at the end":    ">def f():\n>  a\\",
		"stray closing brackets":  ")]}\n>def f():\n>  a)\nb",
		"merge conflict, Python2": "<<<<<<< HEAD\n>def f():\n>  print 'a'\n=======",
	} {
		var source, want []string
		for line := range strings.SplitSeq(marked, "\n") {
			line, isMarked := strings.CutPrefix(line, ">")
			if source = append(source, line); isMarked {
				want = append(want, line)
			}
		}
		got := Join(ParsePython("", strings.Join(source, "\n")).Find("f"))
		if want := strings.Join(want, "\n"); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
	}
}

func TestFindsEveryDefinitionUnderAnySpelling(t *testing.T) {
	const source = `import turtle
class Life:
	size = 35
	def get_neighbours(self):
		a


def main():
    def GetNeighbors():
        b
    c

text = """

"""
main()
`
	file := ParsePython("my.py", source)
	want := []Snippet{
		{"get_neighbours", "my.py", []int{4, 5}, "def get_neighbours(self):\n\ta"},
		{"GetNeighbors", "my.py", []int{9, 10}, "def GetNeighbors():\n    b"},
		{TopLevel, "my.py", []int{1, 2, 3, 0, 13, 14, 15, 16}, "import turtle\nclass Life:\n\tsize = 35\n\ntext = \"\"\"\n\n\"\"\"\nmain()"},
	}
	if got := file.Find("getNeighbors", TopLevel); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

// Python's own parser is the reference, on large files of its own library.
func TestAgreesWithPythonsParser(t *testing.T) {
	const script = `
import ast, inspect, json
import argparse, dataclasses, doctest, pydoc, tokenize, turtle, typing
files = []
for module in argparse, dataclasses, doctest, inspect, pydoc, tokenize, turtle, typing:
    source = inspect.getsource(module)
    files.append({"Name": module.__name__, "Source": source, "Functions": [
        f"{node.name} {node.lineno}-{node.end_lineno}" for node in ast.walk(ast.parse(source))
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))]})
print(json.dumps(files))`
	var files []struct {
		Name, Source string
		Functions    []string
	}
	output, err := exec.Command(turtletest.Python(t), "-c", script).Output()
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(output, &files); err != nil || len(files) != 8 {
		t.Fatalf("got %d files: %v", len(files), err)
	}
	for _, want := range files {
		file := ParsePython(want.Name, want.Source)
		if len(file.functions) != len(want.Functions) {
			t.Errorf("%s: got %d functions, want %d", want.Name, len(file.functions), len(want.Functions))
		}
		for _, f := range file.functions {
			for file.lines[f.end-1].kind <= commentLine { // Python leaves out the comments at the end
				f.end--
			}
			if got := fmt.Sprintf("%s %d-%d", f.name, f.def+1, f.end); !slices.Contains(want.Functions, got) {
				t.Errorf("%s: Python has no function %s", want.Name, got)
			}
		}
	}
}
