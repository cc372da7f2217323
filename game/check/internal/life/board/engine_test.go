package board

import (
	"testing"

	"turtlelife/game/internal/grid"
)

func plainCounts(b Board, boundary int) (counts Numbers) {
	for c := range grid.Places {
		for _, neighbor := range Neighbors(c, boundary) {
			counts[c.Number()] += b.State(neighbor)
		}
	}
	return counts
}

func plainNext(b Board, boundary int) Board {
	counts := plainCounts(b, boundary)
	return Where(func(c grid.Place) bool { return counts[c.Number()] == 3 || counts[c.Number()] == 2 && b.Has(c) })
}

func TestKnownAnswers(t *testing.T) {
	if sum := Checksum(plainCounts, plainNext); sum != KnownAnswers {
		t.Errorf("Life's checksum is %#x", sum)
	}
	if err := SelfTest(); err != nil {
		t.Error(err)
	}
}
