package life_test

import (
	"context"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"turtlelife/game/check"
	"turtlelife/game/check/internal/life"
	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/player/pyrunner"
	"turtlelife/game/check/internal/player/python"
	"turtlelife/game/turtletest"
)

type (
	Result = check.Result
	Part   = check.Part
)

const (
	Pass = check.Pass
	Fail = check.Fail

	rightFolder = "../../testdata/right/"
	starterPath = rightFolder + "starter.py"
)

var findPython = sync.OnceValues(func() (python.Interpreter, error) { return python.Find(context.Background(), "") })

func inPython(t testing.TB, source string) python.Program {
	t.Helper()
	turtletest.Need(t, "python3")
	found, err := findPython()
	if err != nil {
		t.Fatal(err)
	}
	return python.Program{
		Python: found, Source: source,
		Limits: player.Limits{Work: 5 * time.Second, Wait: time.Minute, Output: 1 << 20, Memory: 512 << 20},
	}
}

func program(p python.Program) life.Program {
	return life.Program{Open: func() (player.Runner, error) { return pyrunner.Open(p) }, Language: "python", Source: p.Source, Limits: p.Limits, Serial: true}
}

func judge(t *testing.T, p life.Program) Result {
	t.Helper()
	r, err := life.Check(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// edited returns the finished starter with each old text replaced by the new one after it.
func edited(t testing.TB, edits ...string) string {
	t.Helper()
	return edit(t, read(t, starterPath), edits...)
}

func edit(t testing.TB, source string, edits ...string) string {
	t.Helper()
	for n := 0; n < len(edits); n += 2 {
		if strings.Count(source, edits[n]) != 1 {
			t.Fatalf("the program has %d of %q, want one", strings.Count(source, edits[n]), edits[n])
		}
		source = strings.Replace(source, edits[n], edits[n+1], 1)
	}
	return source
}

func checkSource(t *testing.T, source string) Result {
	t.Helper()
	return judge(t, life.Quick(program(inPython(t, source))))
}

func report(r Result) string {
	var text strings.Builder
	check.WriteReport(&text, r)
	return text.String()
}

// verdicts gives the file's status, then those of clicking, constant, periodic, colors and fade.
func verdicts(r Result) string {
	text := string(r.Status) + ":"
	for _, l := range r.Parts() {
		if !l.Advisory {
			text += " " + string(l.Status)
		}
	}
	return text
}

// expect checks a result's verdicts, and that its report says each of the phrases.
func expect(t *testing.T, r Result, want string, phrases ...string) {
	t.Helper()
	text := report(r)
	if verdicts(r) != want {
		t.Errorf("got  %s\nwant %s\n%s", verdicts(r), want, text)
	}
	for _, phrase := range phrases {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), phrase) {
			t.Errorf("the report does not say %q:\n%s", phrase, text)
		}
	}
	t.Log(text)
}

// Lines of the starter that tests edit, and edits that several tests make.
const (
	theRule  = "cell.state = 1 if n == 3 or (n == 2 and cell.state == 1) else 0"
	thePaint = `cell.color("gray0" if cell.state == 1 else "gray90")`
	theGuard = "elif 0 <= r < 35 and 0 <= c < 35:"
)

var inPlace = []string{"n = counts[i][j]", "n = getNeighbors(i, j)"}

const (
	allPass   = "pass: pass pass pass pass skipped"
	bothWrong = "fail: pass fail fail pass skipped"
)
