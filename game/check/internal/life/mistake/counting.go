// Counts that go wrong in the same way all over the grid.

package mistake

import (
	"slices"

	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/internal/grid"
)

func (e *evidence) countsItself() (Mistake, bool) {
	return Of(countsItself), e.countsAs(func(s *step, c grid.Place) int { return e.rightCount(s, c) + s.Before.State(c) })
}

// directions names the places of grid.Place.Eight.
var directions = [8]string{"above left", "above", "above right", "left", "right", "below left", "below", "below right"}

// sameNeighborsMissed fits if every cell leaves out the neighbors on the same sides.
func (e *evidence) sameNeighborsMissed() (Mistake, bool) {
	fits := e.weightsThatFit()
	if len(fits) != 1 {
		return Mistake{}, false
	}
	var missed, doubled []string
	for n, weight := range fits[0] {
		switch weight {
		case 0:
			missed = append(missed, directions[n])
		case 2:
			doubled = append(doubled, directions[n])
		}
	}
	if len(missed) == 1 {
		return Of(oneSideMissed, missed[0], List(doubled, "and")), true
	}
	return Of(sidesMissed, List(missed, "and")), len(missed) > 0
}

// weightsThatFit returns each way of counting the eight neighbors 0, 1 or 2 times that explains
// the steps. A program with its own cases for the border may have those right.
func (e *evidence) weightsThatFit() (fits [][8]int) {
	const ways = 3 * 3 * 3 * 3 * 3 * 3 * 3 * 3
	borderIsRight := !slices.ContainsFunc(e.wrong.Cells(), grid.Place.OnEdge)
	for way := range ways {
		var weights [8]int
		for n := range weights {
			weights[n], way = way%3, way/3
		}
		if first := slices.Index(weights[:], 2); first >= 0 && slices.Contains(weights[first+1:], 2) {
			continue // one slip doubles only one
		}
		if e.countsAs(func(s *step, c grid.Place) (count int) {
			if borderIsRight && c.OnEdge() {
				return e.rightCount(s, c)
			}
			for n, neighbor := range board.Neighbors(c, e.boundary) {
				count += weights[n] * s.Before.State(neighbor)
			}
			return count
		}) {
			fits = append(fits, weights)
		}
	}
	return fits
}
