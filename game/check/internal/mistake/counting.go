// Counts that go wrong in the same way all over the grid.

package mistake

import (
	"slices"

	"turtlelife/game/check/internal/board"
)

// directions names the places of board.Cell.Around.
var directions = [8]string{"above left", "above", "above right", "left", "right", "below left", "below", "below right"}

// sameNeighboursMissed fits if every cell leaves out the neighbours on the same sides.
func (e *evidence) sameNeighboursMissed() (Mistake, bool) {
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
		hint := "All over the grid, the count misses one neighbour: " + missed[0] + "."
		if len(doubled) > 0 {
			hint += " It takes in " + list(doubled, "and") + " twice."
		}
		return Mistake{wrongNeighbourID, hint + checkEachIndex}, true
	}
	if len(missed) == 0 {
		return Mistake{}, false
	}
	return Mistake{Hint: "All over the grid, the count misses some neighbours. They are " + list(missed, "and") + ". " +
		"Look at where each range() stops, at the test that skips the cell itself, and at how far return is indented."}, true
}

// weightsThatFit returns each way of counting the eight neighbours 0, 1 or 2 times that explains
// the steps. A program with its own cases for the border may have those right.
func (e *evidence) weightsThatFit() (fits [][8]int) {
	const ways = 3 * 3 * 3 * 3 * 3 * 3 * 3 * 3
	borderIsRight := !slices.ContainsFunc(e.wrong.Cells(), board.Cell.OnEdge)
	for way := range ways {
		var weights [8]int
		for n := range weights {
			weights[n], way = way%3, way/3
		}
		if e.countsAs(func(s *step, c board.Cell) (count int) {
			if borderIsRight && c.OnEdge() {
				return s.counts[c.Number()]
			}
			for n, neighbour := range c.Neighbours(e.boundary) {
				count += weights[n] * s.Before.State(neighbour)
			}
			return count
		}) {
			fits = append(fits, weights)
		}
	}
	return fits
}
