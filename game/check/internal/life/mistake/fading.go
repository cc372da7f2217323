// Mistakes that the bonus brings into the rules.

package mistake

import (
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/internal/grid"
)

// shades is the number of greys between a live cell's and a long dead one's.
const shades = 4

// fadingAfter returns the fading cells of the generation that a step makes.
// Entry n has those that died within the last n+1 generations.
func fadingAfter(s *step) (fading [shades]board.Board) {
	for n := range fading {
		fading[n] = s.Before
		if n > 0 {
			fading[n] = s.Before.With(s.fading[n-1])
		}
		fading[n] = fading[n].Without(s.After)
	}
	return fading
}

// fadeChangesTheRules fits if cells are taken for alive, or kept dead, while they fade.
func (e *evidence) fadeChangesTheRules() (Mistake, bool) {
	for n := range shades {
		seen := func(s *step) board.Board { return s.Before.With(s.fading[n]) }
		asNeighbors := e.countsAs(func(s *step, c grid.Place) int {
			b := seen(s)
			return total(&b, board.Neighbors(c, e.boundary))
		})
		if asNeighbors || e.always(func(s *step) bool { return s.After == board.Next(seen(s), e.boundary) }) {
			return Of(fadingIsAlive), true
		}
		if e.always(func(s *step) bool { return s.After == s.expected.Without(s.fading[n]) }) {
			return Of(fadingIsNotBorn), true
		}
	}
	return Mistake{}, false
}
