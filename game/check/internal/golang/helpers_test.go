package golang_test

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"turtlelife/game/check"
	"turtlelife/game/starters"
)

var checker = sync.OnceValues(func() (*check.Checker, error) { return check.New(context.Background(), check.Options{}) })

func read(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func blankStarter() string { return string(starters.Go()["main.go"]) }

// finished is the starter, with its two blanks filled in.
func finished(t testing.TB) string {
	t.Helper()
	blanks := regexp.MustCompile(`(?s)func getNeighbors.*func updateCells\(\) \{\n\}\n`)
	if !blanks.MatchString(blankStarter()) {
		t.Fatal("the starter's blanks have moved")
	}
	return blanks.ReplaceAllLiteralString(blankStarter(), read(t, "answer.go.txt"))
}

// edited makes replacements, given in pairs. Each must match.
func edited(t testing.TB, source string, pairs ...string) string {
	t.Helper()
	for n := 0; n < len(pairs); n += 2 {
		if !strings.Contains(source, pairs[n]) {
			t.Fatalf("the program has no %q", pairs[n])
		}
		source = strings.Replace(source, pairs[n], pairs[n+1], 1)
	}
	return source
}

func save[Text string | []byte](t testing.TB, folder string, files map[string]Text) string {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func checkPath(t testing.TB, path string) check.Result {
	t.Helper()
	c, err := checker()
	if err != nil {
		t.Fatal(err)
	}
	p, err := check.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	return c.Check(t.Context(), p)
}

func checkSource(t testing.TB, source string) check.Result {
	t.Helper()
	return checkPath(t, filepath.Join(save(t, t.TempDir(), map[string]string{"life.go": source}), "life.go"))
}

func report(r check.Result) string {
	var text strings.Builder
	check.WriteReport(&text, r)
	return text.String()
}

func problem(r check.Result) check.Part { return r.First().Part }

func lineOf(source, text string) int {
	return 1 + strings.Count(source[:strings.Index(source, text)], "\n")
}

var pythonWords = regexp.MustCompile(`\b(update|input|listen|mainloop|done|range|print|onkey\w*|onscreenclick)\(|tracer\(|== where|list of lists|indented|IDLE|None|python3`)

// A wrong is a program, and what its report must say.
type wrong struct {
	name, source string
	status       check.Status // Fail if empty
	mistake      string
	says         string // part of the reason or the hint
	at, function string // part of the line that is named, if one must be
}

func (w wrong) test(t *testing.T) {
	t.Run(w.name, func(t *testing.T) {
		t.Parallel()
		r := checkSource(t, w.source)
		got := problem(r)
		if w.status == "" {
			w.status = check.Fail
		}
		if r.Status != w.status || got.Mistake != w.mistake || !strings.Contains(got.Reason+" "+got.Hint, w.says) {
			t.Errorf("want %s, the mistake %q and the words %q; got\n%s", w.status, w.mistake, w.says, report(r))
		}
		line, code, isIn := got.Line, got.Code, got.Function == w.function
		if got.CrashLine > 0 && got.Line != lineOf(w.source, w.at) {
			line, code, isIn = got.CrashLine, got.CrashCode, strings.Contains(got.Reason, "in "+w.function)
		}
		if w.at != "" && (line != lineOf(w.source, w.at) || !isIn || !strings.Contains(code, w.at)) {
			t.Errorf("want line %d, in %q; got\n%s", lineOf(w.source, w.at), w.function, report(r))
		}
		if word := pythonWords.FindString(strings.Join(strings.Fields(report(r)), " ")); word != "" {
			t.Errorf("the report has Python's %q:\n%s", word, report(r))
		}
		if !t.Failed() {
			t.Log(report(r))
		}
	})
}
