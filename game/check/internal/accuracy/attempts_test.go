//go:build full && unix

package accuracy_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"turtlelife/game/check"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/internal/source/pysource"
)

// An attempt is a beginner's unfinished program, with its faults in the order of the work.
type attempt struct {
	File   string
	Faults []fault
}

type fault struct {
	Job, Function string
	Lines         []int
	What          string
}

// jobOf has the labels' name for each part that is a job.
var jobOf = map[string]string{"neighbours": "counting", "rule": "rule", "passes": "passes", "colours": "colours"}

// TestAttempts holds the places that the checker names against the labels. CI takes every fourth attempt.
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
				if n%4 != 0 && !*all || !regexp.MustCompile(*only).MatchString(a.File) {
					continue
				}
				p, err := check.Read(filepath.Join(folder, a.File+".txt"))
				must(t, err)
				r := checker.Check(t.Context(), p)
				findings := a.judge(r, pysource.Parse(p.Source))
				for finding := range findings {
					counts[finding]++
				}
				tried++
				t.Logf("%s: %v | %s %q", a.File, findings, r.NextStep(), r.First().Trace)
			}
			t.Logf("of %d: %v", tried, counts)
			if counts["does not fail"] > 0 || 100*counts["wrong place"] >= 2*tried ||
				100*counts["right function first"] < 95*tried || 100*counts["true line or trace"] < 90*tried {
				t.Error("want every one to fail, the right function first in 95%, a wrong place in under 2%, and a true line or trace in 90%")
			}
		})
	}
}

// judge returns what is to be counted of a result, with any details.
func (a attempt) judge(r check.Result, file *pysource.File) map[string]string {
	findings := map[string]string{}
	noticed := r.Status == check.Fail
	switch a.Faults[0].Job {
	case "bonus": // so it has no other fault, and only that line can fail
		noticed = r.Fade.Status == check.Fail
	case "warning": // its only fault does not show in the window
		noticed = len(r.Warnings) > 0
	}
	if !noticed {
		findings["does not fail"] = string(r.Status)
	}
	first := r.First()
	if first.Place() != "" && a.Faults[0].isIn(first.Function, file) {
		findings["right function first"] = ""
	} else if first.Place() != "" && a.hasFaultAt(first.Part, file) {
		findings["a later fault's function first"] = first.Place()
	}

	// A trace is true of whatever the program did, so it counts only where it is of a job that has a fault.
	ofAFault := jobOf[first.Key] == "" || a.hasFaultIn(jobOf[first.Key])
	unwritten := first.Mistake == result.NotWritten || first.Mistake == result.NotStarted
	switch {
	case first.Line > 0 && a.hasFaultAt(first.Part, file):
		findings["true line or trace"], findings["true line"] = "", ""
	case first.Line == 0 && ofAFault && (len(first.Trace) > 0 || unwritten):
		findings["true line or trace"] = ""
	}

	for _, p := range append(r.Parts(), first) {
		if p.Status == check.Fail && p.Place() != "" && !a.hasFaultAt(p.Part, file) {
			findings["wrong place"] += fmt.Sprintf("%s: %s; ", p.Key, p.Place())
		}
		switch job := jobOf[p.Key]; {
		case job == "":
		case p.Status == check.Pass && a.hasFaultIn(job):
			findings["a faulty job passes"] += job + " "
		case p.Status == check.Fail && p.Error == "" && !a.hasFaultIn(job) && !a.hasFaultIn("runs"):
			findings["a right job fails"] += job + " "
		}
	}
	return findings
}

func (a attempt) hasFaultIn(job string) bool {
	return slices.ContainsFunc(a.Faults, func(f fault) bool { return f.Job == job })
}

// hasFaultAt goes by the line, or by the function where no line is named.
func (a attempt) hasFaultAt(p check.Part, file *pysource.File) bool {
	return slices.ContainsFunc(a.Faults, func(f fault) bool {
		return slices.Contains(f.Lines, p.Line) || p.Line == 0 && f.isIn(p.Function, file)
	})
}

// isIn reports whether a function is the fault's own, or has a line that the label accepts.
func (f fault) isIn(function string, file *pysource.File) bool {
	return f.Function == function || slices.ContainsFunc(f.Lines, func(line int) bool {
		at := file.At(line)
		return at >= 0 && file.Statements[at].Function == function
	})
}
