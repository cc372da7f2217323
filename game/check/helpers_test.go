package check

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"turtlelife/game/turtletest"
)

const starterPath = "testdata/right/starter.py"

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

// wrongGuard is an edit of the finished starter that leaves row 0 out of the counts.
var wrongGuard = []string{"elif 0 <= r", "elif 0 < r"}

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
	return strings.NewReplacer(edits...).Replace(read(t, starterPath))
}

func save(t testing.TB, source string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "my_name.py")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func report(r Result) string {
	var text strings.Builder
	WriteReport(&text, r)
	return text.String()
}
