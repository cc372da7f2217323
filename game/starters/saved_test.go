// Work begun on a release's starters is still checked rightly.

package starters_test

import (
	"archive/zip"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"turtlelife/game/check"
	"turtlelife/game/starters"
	"turtlelife/game/turtletest"
)

// saved holds the files that 45fb296 wrote, with answers added and nothing else changed.
const saved = "testdata/45fb296"

// checkEdited writes a sample into folder, with old replaced by edit, and checks it.
func checkEdited(t *testing.T, folder, sample, old, edit string) check.Result {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(saved, sample))
	if err != nil || !strings.Contains(string(text), old) {
		t.Fatalf("%s lacks %q: %v", sample, old, err)
	}
	path := filepath.Join(folder, sample)
	if err := os.WriteFile(path, []byte(strings.Replace(string(text), old, edit, 1)), 0o666); err != nil {
		t.Fatal(err)
	}
	checker, err := check.New(t.Context(), check.Options{})
	if err != nil {
		t.Fatal(err)
	}
	results, err := checker.Files(t.Context(), []string{strings.TrimSuffix(path, "main.go")}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return results[0]
}

func copyOfSaved(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(saved)); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestWorkOnTheReleasedStarters(t *testing.T) {
	turtletest.Need(t, "python3", "go")
	for _, test := range []struct {
		sample, old, edit string
		want              check.Status
		mistake           string
	}{
		{"done.py", "", "", check.Pass, ""},
		{"done.py", "n = counts[i][j]", "n = getNeighbors(i, j)", check.Fail, "in-place"},
		{"my_life/main.go", "", "", check.Pass, ""},
		{"my_life/main.go", "n := counts[i][j]", "n := getNeighbors(i, j)", check.Fail, "in-place"},
		{"lab.py", "", "", check.Pass, ""},
		{"lab.py", "== 0\n", "== 1\n", check.Fail, ""},
	} {
		r := checkEdited(t, copyOfSaved(t), test.sample, test.old, test.edit)
		if r.Status != test.want || r.Constant.Mistake != test.mistake {
			t.Errorf("%s with %q: got %s and the mistake %q, want %s and %q", test.sample, test.edit, r.Status, r.Constant.Mistake, test.want, test.mistake)
		}
	}

	if r := checkEdited(t, copyOfSaved(t), "half_done.py", "", ""); r.Neighbours.Status != check.Pass || r.Status != check.Fail {
		t.Errorf("getNeighbors alone: the neighbours are %s, and the whole is %s", r.Neighbours.Status, r.Status)
	}
}

func TestWorkInTheReleasedGoFolderWithItsOwnTurtle(t *testing.T) {
	folder := t.TempDir()
	module, err := zip.OpenReader(saved + "-module.zip") // all that it wrote beside main.go
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(os.CopyFS(filepath.Join(folder, "my_life"), module), module.Close()); err != nil {
		t.Fatal(err)
	}
	if r := checkEdited(t, folder, "my_life/main.go", "", ""); r.Status != check.Pass {
		t.Errorf("got %+v", r)
	}
}

func TestTheStartersGreetingIsNotTheStudentsOutputOrQuestion(t *testing.T) {
	turtletest.Need(t, "python3")
	const banner = `writeBanner("Click cells, then press Return")`
	greets := "print(" + strconv.Quote(starters.Greeting) + ")\n"
	if r := checkEdited(t, copyOfSaved(t), "half_done.py", banner, greets+"print('mine')\n"+banner); !slices.Equal(r.Printed, []string{"mine"}) {
		t.Errorf("it is said to have printed %q", r.Printed)
	}
	if r := checkEdited(t, copyOfSaved(t), "done.py", banner, greets+"ask = lambda question: input('> ')\n"+banner); r.Status != check.Pass {
		t.Errorf("with a bare prompt it got %+v", r)
	}
}
