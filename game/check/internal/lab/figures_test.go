//go:build full

package lab

import (
	"testing"

	"turtlelife/game/check/internal/result"
)

// TestMutants logs the figures in README.md.
func TestMutants(t *testing.T) {
	for _, set := range []string{"tuning", "unseen"} {
		t.Run(set, func(t *testing.T) {
			rig, all := newQuickRig(t), provenMutants(t, set)
			wrong, statuses := 0, map[result.Status]int{}
			for _, m := range all {
				statuses[rig.agrees(m).Status]++
				if m.Truth != "right" {
					wrong++
				}
			}
			t.Logf("%d mutants, of which %d are wrong: %v", len(all), wrong, statuses)
			if statuses[result.Unknown]*50 >= len(all) {
				t.Errorf("cannot tell for %d of %d, which is 2%% or more", statuses[result.Unknown], len(all))
			}
		})
	}
}
