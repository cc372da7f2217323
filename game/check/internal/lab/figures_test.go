//go:build full

package lab

import (
	"flag"
	"testing"

	"turtlelife/game/check/internal/result"
)

var everyMutant = flag.Bool("all", false, "check every mutant, and not one in four")

func TestTheUnseenProgramsPass(t *testing.T) {
	rig := newRig(t)
	for _, name := range unseenNames {
		if r := rig.check(right(t, name)); r.Status != result.Pass {
			t.Errorf("%s: got %s\n%s", name, summary(r), words(r))
		}
	}
}

// TestMutants logs the figures in game/manual/checker.md.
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
			}
			t.Log(count)
			if count["mutants"] == 0 || count["unknown"]*50 >= count["mutants"] {
				t.Error("cannot tell for 2% or more")
			}
		})
	}
}
