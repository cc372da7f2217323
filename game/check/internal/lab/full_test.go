//go:build full

package lab

import (
	"testing"

	"turtlelife/game/internal/testkit/pythons"
)

func TestTheOldestAndTheNewestPython(t *testing.T) {
	for _, version := range []string{"3.8", "3.14"} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			rig := rigFor(t, pythons.Find(t, version))
			passRightPrograms(t, rig)
			supplyPuzzles(t, rig)
			comparePython2(t, rig)
			nameSlips(t, rig)
		})
	}
}
