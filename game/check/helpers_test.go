package check

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"turtlelife/game/check/internal/run"
	"turtlelife/game/turtletest"
)

const (
	rightFolder = "testdata/right/"
	starterPath = rightFolder + "starter.py"
)

// Lines of the finished starter that tests edit.
const (
	theRule   = "cell.state = 1 if n == 3 or (n == 2 and cell.state == 1) else 0"
	thePaint  = `cell.color("gray0" if cell.state == 1 else "gray90")`
	theGuard  = "elif 0 <= r < 35 and 0 <= c < 35:"
	theSleep  = "time.sleep(0.05)"
	theUpdate = "wn.update()  # each step"
	theAnswer = `int(input("Boundary condition? 1 constant, 2 periodic: "))`
	theReturn = `wn.onkeypress(start, "Return")`

	seedAtRandom = `for cell in sum(cells, []): cell.state = __import__("random").choice([0, 0, 1]); paint(cell)`
)

// Edits that several tests make.
var (
	inPlace    = []string{"n = counts[i][j]", "n = getNeighbors(i, j)"}
	wrongGuard = []string{"elif 0 <= r", "elif 0 < r"}
	fading     = []string{thePaint, `shades = ["gray0", "gray50", "gray60", "gray70", "gray80", "gray90", "gray90"]
    cell.color("gray0" if cell.state else shades[shades.index(cell.fillcolor()) + 1])`}
)

// What verdicts gives.
const (
	allPass     = "pass: pass pass pass pass skipped"
	bothWrong   = "fail: pass fail fail pass skipped"
	clicksWrong = "fail: fail pass pass pass skipped"
	stopped     = "fail: unknown unknown unknown unknown unknown"
)

var sharedChecker = sync.OnceValues(func() (*Checker, error) { return New(context.Background(), Options{}) })

// testChecker returns a checker that the test may change.
func testChecker(t testing.TB) *Checker {
	t.Helper()
	turtletest.Need(t, "python3")
	c, err := sharedChecker()
	if err != nil {
		t.Fatal(err)
	}
	own := *c
	return &own
}

// checkSource makes no search for a line.
func checkSource(t *testing.T, source string) Result {
	t.Helper()
	c := testChecker(t)
	c.options.NoSearch = true
	return c.Check(t.Context(), Program{Source: source})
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

// lineOf returns the number of the line that has text.
func lineOf(source, text string) int {
	before, _, _ := strings.Cut(source, text)
	return strings.Count(before, "\n") + 1
}

// folderWith makes a folder of files, given as names and texts.
func folderWith(t testing.TB, namesAndTexts ...string) string {
	t.Helper()
	folder := t.TempDir()
	for n := 0; n < len(namesAndTexts); n += 2 {
		if err := run.Write(folder, map[string]string{namesAndTexts[n]: namesAndTexts[n+1]}); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func save(t testing.TB, source string) string {
	t.Helper()
	return filepath.Join(folderWith(t, "my_name.py", source), "my_name.py")
}

func report(r Result) string {
	var text strings.Builder
	WriteReport(&text, r)
	return text.String()
}

// wantReport checks a result's status, and that its report is valid text with each phrase.
func wantReport(t *testing.T, r Result, status Status, phrases ...string) {
	t.Helper()
	text := strings.Join(strings.Fields(report(r)), " ")
	if r.Status != status || !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		t.Errorf("want %s, in valid text; got:\n%s", status, report(r))
		return
	}
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("want %q in:\n%s", phrase, report(r))
		}
	}
}

// verdicts gives the file's status, then those of clicking, constant, periodic, colors and fade.
func verdicts(r Result) string {
	text := string(r.Status) + ":"
	for _, part := range tableParts(r) {
		text += " " + string(part.Status)
	}
	return text
}

// expect is wantReport, for all of a result's verdicts.
func expect(t *testing.T, r Result, want string, phrases ...string) {
	t.Helper()
	if verdicts(r) != want {
		t.Errorf("got  %s\nwant %s\n%s", verdicts(r), want, report(r))
	} else {
		wantReport(t, r, r.Status, phrases...)
	}
}
