package golang

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"turtlelife/game/check/internal/run"
)

func parsed(t *testing.T, text string) *source {
	t.Helper()
	s, err := readSource("life.go", "package main\n"+text, "")
	if err != nil || s.files[0].isBroken {
		t.Fatalf("%v in %s", err, text)
	}
	return s
}

func TestOnlyALostChangeIsASlip(t *testing.T) {
	const declarations = `import "turtlelife/turtle"
		type cell struct { *turtle.Turtle; alive bool }
		type board [35][35]int
		var (grid board; rows [][]int; cells []cell; turtles []*turtle.Turtle)
		func (c *cell) set() { c.alive = true }
	`
	for code, want := range map[string]string{
		`func f() { for _, row := range grid { row[0] = 1 } }`:                      "range-copy",
		`func f() { for _, n := range rows[0] { n++ } }`:                            "range-copy",
		`func f() { for _, c := range cells { c.alive = true; println(c.alive) } }`: "range-copy",
		`func f() { for _, c := range cells { c.set() } }`:                          "range-copy",
		`func f(g board) { g[0][0] = 1 }`:                                           "array-copy",
		`func (b board) f() { b = board{} }`:                                        "array-copy",
		`func f() { row := grid[0]; row[1] = 1 }`:                                   "array-copy",
		`func f() { t := *turtles[0]; t.State = 1 }`:                                "array-copy",

		`func f() { for _, row := range rows { row[0] = 1 } }`:                "",
		`func f() { for _, t := range turtles { t.State = 1 } }`:              "",
		`func f() { for _, c := range cells { c.State = 1 } }`:                "",
		`func f() { for i, row := range grid { row[0] = 1; grid[i] = row } }`: "",
		`func f(g board) board { g[0][0] = 1; return g }`:                     "",
		`func f(g *board) { g[0][0] = 1 }`:                                    "",
		`func f(i int) { i++; println(i) }`:                                   "",
		`func f() { next := grid; next[0][0] = 1; show(next) }`:               "",
		`func f() { var next board; next[0][0] = 1 }`:                         "",
	} {
		var got string
		if suspects := parsed(t, declarations+code).outline().Slips; len(suspects) > 0 {
			got = suspects[0].ID
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", code, got, want)
		}
	}
}

func TestARemainderThatMayBeNegativeIsASlip(t *testing.T) {
	for code, want := range map[string]int{
		"_ = row[(i-1)%35]": 1, "up := (i - 1) % n; _ = row[up]": 1, "i--; i %= n; _ = row[i]": 1, "_ = row[(i-1)%len(row)]": 1,
		"_ = row[i-1] + i%2": 0, "_ = row[(i+n-1)%n]": 0, "_ = row[(i+1)%n]": 0, "_ = row[(i%m+m)%m]": 0,
	} {
		if got := parsed(t, "const n = 35; var row []int; func f(i, m int) { "+code+" }").outline().Slips; len(got) != want {
			t.Errorf("%s: got %v, want %d", code, got, want)
		}
	}
}

func TestTheGuardReadsTheSource(t *testing.T) {
	for code, want := range map[string]string{
		`import "os/exec"`:                           "os/exec",
		`import _ "net/http"`:                        "net/http",
		`import "unsafe"`:                            "unsafe",
		`import "turtlelife/driver"`:                 "turtlelife/driver",
		`import files "os"; var f = files.RemoveAll`: "os.RemoveAll",
		`import "os"; var f = os.DirFS("/")`:         "os.DirFS",
		`import . "os"`:                              "os",

		`import "os"; func f() { os.Exit(1) }`:                "",
		`import "os"; func f() { os.WriteFile("a", nil, 0) }`: "", // the driver looks at its path
		`import . "fmt"`: "",
		`func f(os struct{ Remove func() }) { os.Remove() }`:     "",
		`import "fmt"; func f() { fmt.Print("os.RemoveAll()") }`: "",
	} {
		err := parsed(t, code).guard()
		refusal, guarded := errors.AsType[*Refusal](err)
		if guarded != (want != "") || guarded && (refusal.Crash.Cause.Values[0] != want || refusal.Crash.Line != 2) {
			t.Errorf("%s: got %#v, want %q", code, err, want)
		}
	}
}

func TestWhichFilesMakeAProgram(t *testing.T) {
	const (
		whole  = "package main\nfunc main() { step() }\nfunc step() {}"
		half   = "package main\nfunc main() { step() }"
		step   = "package main\nfunc step() {}"
		method = "package main\nfunc (g *game) step() {}"
	)
	for _, test := range []struct {
		files map[string]string
		want  string // a.go is the one that is named
	}{
		{map[string]string{"a.go": whole, "b.go": whole, "c.go": step, "d.go": "package main\nvar other int"}, "a.go"},
		{map[string]string{"a.go": half, "b.go": step, "b_test.go": step, "_b.go": step, "a_plan9.go": step}, "a.go b.go"},
		{map[string]string{"a.go": step, "b.go": half}, "a.go b.go"},
		{map[string]string{"a.go": half + "\ntype game int", "b.go": method}, "a.go b.go"},
		{map[string]string{"go.mod": "module m", "a.go": half, "old.go": whole, "typo.go": "pakage main"}, "a.go typo.go"},
		{map[string]string{"go.mod": "module m", "a.go": "package main\nimport (\"m/x\"; \"m/../y\")", "x/x.go": "package x", "z/z.go": "package z"}, "a.go x/x.go"},
	} {
		folder := t.TempDir()
		for name, text := range test.files {
			if err := run.Write(folder, map[string][]byte{name: []byte(text)}); err != nil {
				t.Fatal(err)
			}
		}
		s, err := readSource("a.go", test.files["a.go"], folder)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, f := range s.files {
			got = append(got, f.name)
		}
		if !slices.Equal(got, strings.Fields(test.want)) {
			t.Errorf("%v: got %v, want %s", test.files, got, test.want)
		}
	}
}
