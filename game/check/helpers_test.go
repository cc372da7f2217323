package check

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"turtlelife/game/check/internal/player"
	"turtlelife/turtle/turtletest"
)

const starterPath = "testdata/right/starter.py"

var sharedChecker = sync.OnceValues(func() (checker, error) { return newChecker(context.Background()) })

func testChecker(t testing.TB) checker {
	t.Helper()
	turtletest.Need(t, "python3")
	c, err := sharedChecker()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// quickChecker has one board for each boundary. That shows a program's style and
// any mistake but a single slip, in a tenth of the time.
func quickChecker(t testing.TB) checker {
	t.Helper()
	c := testChecker(t)
	c.seeds = map[int][]int{1: provingSeeds[1][:1], 2: provingSeeds[2][:1]}
	return c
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

func save(t testing.TB, source string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "my_name.py")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func checkSource(t *testing.T, source string) Result {
	t.Helper()
	return quickChecker(t).file(t.Context(), save(t, source))
}

func report(r Result) string {
	var text strings.Builder
	WriteReport(&text, r)
	return text.String()
}

// verdicts gives the file's status, then those of clicking, constant, periodic, colours and fade.
func verdicts(r Result) string {
	text := string(r.Status) + ":"
	for _, l := range r.lines() {
		text += " " + string(l.part.Status)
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
	theRule   = "cell.state = 1 if n == 3 or (n == 2 and cell.state == 1) else 0"
	thePaint  = `cell.color("gray0" if cell.state == 1 else "gray90")`
	theSleep  = "time.sleep(0.05)"
	theUpdate = "wn.update()  # each step"
	theGuard  = "elif 0 <= r < 35 and 0 <= c < 35:"
	theAnswer = `int(input("Boundary condition? 1 constant, 2 periodic: "))`
)

var inPlace = []string{"n = counts[i][j]", "n = getNeighbors(i, j)"}

func shortOrder(boundary int) player.Order {
	return player.Order{Boundary: boundary, Rounds: provingGenerations}
}
