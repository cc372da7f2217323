package golang_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"turtlelife/game/check"
	"turtlelife/game/starters"
)

// BenchmarkAgainstPython checks a finished starter in each language, turn about, as
// the command does. The Go one is new each time, so it is compiled and linked again.
func BenchmarkAgainstPython(b *testing.B) {
	python, err := filepath.Abs("../../../testdata/right/starter.py")
	if _, missing := os.Stat(python); err != nil || missing != nil {
		b.Fatal(err, missing)
	}
	folder := save(b, b.TempDir(), starters.Go())
	timed := func(path string) time.Duration {
		began := time.Now()
		checker, err := check.New(b.Context(), check.Options{})
		if err != nil {
			b.Fatal(err)
		}
		results, err := checker.Files(b.Context(), []string{path}, nil)
		if err != nil || results[0].Status != check.Pass {
			b.Fatal(results, err)
		}
		return time.Since(began)
	}
	timedGo := func() time.Duration {
		title := fmt.Sprintf(`Title("%d")`, time.Now().UnixNano())
		return timed(save(b, folder, map[string]string{"main.go": edited(b, finished(b), `Title("Game of Life")`, title)}))
	}
	timedGo() // the first build

	var inGo, inPython time.Duration
	for b.Loop() {
		inGo, inPython = inGo+timedGo(), inPython+timed(python)
	}
	b.ReportMetric(inGo.Seconds()/float64(b.N), "s/go")
	b.ReportMetric(inPython.Seconds()/float64(b.N), "s/python")
	b.ReportMetric(inGo.Seconds()/inPython.Seconds(), "go/python")
}
