package lab

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"turtlelife/game/check/internal/python"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/run"
	"turtlelife/game/internal/source/program"
	"turtlelife/game/starters"
	"turtlelife/game/turtletest"
)

var limits = run.Limits{Work: 5 * time.Second, Wait: time.Minute, Output: 1 << 20, Memory: 512 << 20, Disk: 64 << 20}

// A rig checks many programs in one Python, which saves most of the time.
type rig struct {
	t testing.TB
	*run.Session
}

func newRig(t testing.TB) rig { return rigFor(t, "") }

func rigFor(t testing.TB, chosen string) rig {
	t.Helper()
	turtletest.Need(t, "python3")
	py, err := python.Find(t.Context(), chosen)
	if err != nil {
		t.Fatal(err)
	}
	session, err := py.Open(t.Context(), python.OnGraphics, limits)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(session.Close)
	session.Name, session.Files = "lab.py", map[string]string{}
	return rig{t, session}
}

// judge returns a new judge of this source.
func (r rig) judge(source string) *judge {
	r.Files[r.Name], r.Hurried = source, false
	return newJudge(r.Session)
}

func (r rig) check(source string) result.Result {
	r.t.Helper()
	if program.ExerciseOf(source) != program.LightsOut {
		r.t.Errorf("this is not taken for the lab:\n%s", source)
	}
	verdict := Judge(r.judge(source).Session)
	if r.Err() != nil {
		r.t.Fatal(r.Err())
	}
	return verdict
}

func writeFile(t testing.TB, folder, name, text string) (path string) {
	t.Helper()
	path = filepath.Join(folder, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// summary gives each part's status, and any mistake: "pass pass fail:diagonals pass". A dash is not checked.
func summary(r result.Result) string {
	word := func(p result.Part) string {
		if p.IsUnchecked() {
			return "-"
		}
		return strings.TrimSuffix(string(p.Status)+":"+p.Mistake, ":")
	}
	if r.Program != nil {
		return "program " + word(*r.Program)
	}
	return strings.Join([]string{word(r.Drawing), word(r.Clicking), word(r.Toggling), word(r.Winning)}, " ")
}

// words returns all that a result tells the student.
func words(r result.Result) string {
	parts := []result.Part{r.Drawing, r.Clicking, r.Toggling, r.Winning}
	if r.Program != nil {
		parts = append(parts, *r.Program)
	}
	text := strings.Join(r.Warnings, "\n")
	for _, p := range parts {
		text += strings.Join([]string{p.Reason, p.Hint, p.Place()}, " | ") + "\n"
	}
	return text
}

var rightNames = []string{"starter", "handout.py2", "case_by_case.py", "in_source.py", "polling_class.py", "scrambled.py", "two_functions.py"}

const (
	updateBody = `    board[row][column] = 1 - board[row][column]
    if row > 0:
        board[row - 1][column] = 1 - board[row - 1][column]
    if row < 4:
        board[row + 1][column] = 1 - board[row + 1][column]
    if column > 0:
        board[row][column - 1] = 1 - board[row][column - 1]
    if column < 4:
        board[row][column + 1] = 1 - board[row][column + 1]
`
	winnerBody = `    total = 0
    for r in range(5):
        for c in range(5):
            total += board[r][c]
    return total == 0
`
)

// filled returns the starter with these bodies for its two functions.
func filled(update, winner string) string {
	blank, _ := starters.LightsOut()
	pieces := strings.Split(string(blank), "    pass\n")
	return pieces[0] + update + pieces[1] + winner + pieces[2]
}

// right returns a right program, with each old text in edits replaced by the new one after it.
func right(t testing.TB, name string, edits ...string) string {
	t.Helper()
	source := filled(updateBody, winnerBody)
	if name != "starter" {
		if !strings.Contains(name, "/") {
			name = "right/" + name
		}
		text, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		source = strings.ReplaceAll(string(text), "\r\n", "\n")
	}
	for n := 0; n < len(edits); n += 2 {
		if !strings.Contains(source, edits[n]) {
			t.Fatalf("%s has no %q", name, edits[n])
		}
		source = strings.ReplaceAll(source, edits[n], edits[n+1])
	}
	return source
}
