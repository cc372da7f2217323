//go:build full

package lab

import (
	"flag"
	"slices"
	"testing"

	"turtlelife/game/check/internal/result"
)

var (
	everyMutant = flag.Bool("all", false, "check every mutant, and not one in four")
	findLines   = flag.Bool("lines", false, "also search for the line of each slip that is no crash")
)

func TestTheUnseenProgramsPass(t *testing.T) {
	rig := newRig(t)
	for _, name := range unseenNames {
		if r := rig.check(right(t, name)); r.Status != result.Pass {
			t.Errorf("%s: got %s\n%s", name, summary(r), words(r))
		}
	}
}

// TestMutants logs the figures in README.md.
func TestMutants(t *testing.T) {
	for _, set := range []string{"tuning", "unseen"} {
		t.Run(set, func(t *testing.T) {
			rig, count := newQuickRig(t), map[string]int{}
			for n, m := range provenMutants(t, set) {
				if n%4 != 0 && !*everyMutant {
					continue
				}
				r := rig.agrees(m)
				count["mutants"]++
				count[string(r.Status)]++
				if m.Truth != "right" {
					count["wrong"]++
				}
				if *findLines && r.Status == result.Fail && r.Program == nil {
					countPlace(t, count, m, r)
				}
			}
			t.Log(count)
			if count["mutants"] == 0 || count["unknown"]*50 >= count["mutants"] {
				t.Error("cannot tell for 2% or more")
			}
		})
	}
}

func countPlace(t *testing.T, count map[string]int, m provenMutant, r result.Result) {
	if slices.ContainsFunc(r.Parts(), func(p result.NamedPart) bool { return p.Line > 0 }) {
		return // a crash, or a hang
	}
	parts := Locate(t.Context(), program(t, m.source(t)), r).Parts()
	n := slices.IndexFunc(parts, func(p result.NamedPart) bool { return p.Line > 0 })
	if n < 0 {
		n = slices.IndexFunc(parts, func(p result.NamedPart) bool { return p.Status == result.Fail })
	}
	count["searched"]++
	switch found := parts[n]; found.Line {
	case m.Line:
		count["right line"]++
	case 0:
		count["no line"]++
		t.Logf("no line: %s:%d: %s", m.Program, m.Line, m.Now)
	default:
		count["wrong line"]++
		t.Logf("line %d (%s): %s:%d: %q for %q", found.Line, found.Code, m.Program, m.Line, m.Now, m.Was)
	}
	if m.Function != "" {
		count["in a function"]++
		if parts[n].Function == m.Function {
			count["right function"]++
		}
	}
}
