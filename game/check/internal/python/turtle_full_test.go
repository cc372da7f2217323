//go:build full

package python

import (
	"testing"

	"turtlelife/game/internal/testkit/pythons"
)

func TestTheFalseTkOnEachVersion(t *testing.T) {
	for _, version := range []string{"3.8", "3.12", "3.14"} {
		t.Run(version, func(t *testing.T) { survey(t, pythons.Find(t, version)) })
	}
}
