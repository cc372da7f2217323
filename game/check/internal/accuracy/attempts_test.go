//go:build full && unix

package accuracy_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"turtlelife/game/check"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/internal/source/pysource"
)

// An attempt is a beginner's unfinished program, with its faults in the order of the work.
type attempt struct {
	File         string
	Own, Crashes bool // it has its own names and main loop; it crashes or hangs
	Faults       []fault
}

type fault struct {
	Job, Function string
	Lines         []int
	What          string
}

// TestAttempts holds the places that the checker names against the labels. CI takes every tenth attempt.
func TestAttempts(t *testing.T) {
	for _, name := range []string{"tuning", "unseen"} {
		t.Run(name, func(t *testing.T) {
			if name == "unseen" && !*all {
				t.Skip("it is only for the figures, which -all gives")
			}
			folder := filepath.Join("testdata", "attempts", name)
			labels, err := os.ReadFile(filepath.Join(folder, "labels.json"))
			must(t, err)
			var attempts []attempt
			must(t, json.Unmarshal(labels, &attempts))
			checker, err := check.New(t.Context(), check.Options{})
			must(t, err)

			counts, tried := map[string]int{}, 0
			for n, a := range attempts {
				if n%10 != 0 && !*all || !regexp.MustCompile(*only).MatchString(a.File) {
					continue
				}
				p, err := check.Read(filepath.Join(folder, a.File+".txt"))
				must(t, err)
				r := checker.Check(t.Context(), p)
				place := a.judge(r.Next, pysource.Parse(p.Source))
				counts[place]++
				counts[fmt.Sprintf("%s, of those with own names %t and a crash %t", place, a.Own, a.Crashes)]++
				tried++
				t.Logf("%s: %s | %s", a.File, place, r.NextStep())

				var report strings.Builder
				if check.WriteReport(&report, r); !a.isNoticed(r) || strings.Count(report.String(), "\n") >= 45 {
					t.Errorf("want %s to fail, in a report of one screen; got\n%s", a.File, &report)
				}
			}
			t.Logf("of %d: %v", tried, counts)
			if 3*counts["true line"] < 2*tried || 10*counts["wrong place"] >= tried {
				t.Error("want a true line in two of three, and a wrong place in under one of ten")
			}
		})
	}
}

func (a attempt) isNoticed(r check.Result) bool {
	switch a.Faults[0].Job {
	case "bonus": // so it has no other fault, and only that line can fail
		return r.Fade.Status == check.Fail
	case "warning": // its only fault does not show in the window
		return len(r.Warnings) > 0
	}
	return r.Status == check.Fail
}

// judge says what kind of place Next names. It goes by the line, or by the function where no line is named.
func (a attempt) judge(next *result.Next, file *pysource.File) string {
	switch {
	case next == nil || next.Line == 0 && next.Function == "":
		return "no place"
	case slices.ContainsFunc(a.Faults, func(f fault) bool { return slices.Contains(f.Lines, next.Line) }):
		return "true line"
	case next.Line == 0 && slices.ContainsFunc(a.Faults, func(f fault) bool { return f.isIn(next.Function, file) }):
		return "true function"
	}
	return "wrong place"
}

// isIn reports whether a function is the fault's own, or has a line that the label accepts.
func (f fault) isIn(function string, file *pysource.File) bool {
	return f.Function == function || slices.ContainsFunc(f.Lines, func(line int) bool {
		at := file.At(line)
		return at >= 0 && file.Statements[at].Function == function
	})
}
