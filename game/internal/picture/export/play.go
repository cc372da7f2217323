// Stepping the real game off-screen.

package export

import (
	"errors"
	"time"

	"turtlelife/game"
	"turtlelife/turtle"
)

// A look is a chance to read, or to draw, the game as it stands.
type look func(wn *turtle.Screen, g *game.Game) error

// play takes the game through its generations. It calls beforeStep, if that
// is not nil, before each step, and atEnd after the last.
func (r Run) play(beforeStep, atEnd look) error {
	var failure error
	err := turtle.RunOffscreen(func(wn *turtle.Screen) {
		g := game.New(wn)
		g.BoundaryCondition, g.Fade = r.Boundary, r.Fade
		g.Seed(r.Board)

		report := r.reporter()
		defer report(r.Generations)
		for generation := range r.Generations {
			report(generation)
			if beforeStep != nil {
				if failure = beforeStep(wn, g); failure != nil {
					return
				}
			}
			if failure = r.step(g, generation); failure != nil {
				return
			}
		}
		failure = atEnd(wn, g)
	})
	return errors.Join(err, failure)
}

func (r Run) step(g *game.Game, generation int) error {
	if r.Program == nil {
		g.Step()
		return nil
	}
	before := g.Board()
	g.Step()
	return r.Program.Step(g, before, generation)
}

const progressGap = 250 * time.Millisecond

// reporter returns a function that passes progress on a few times a second,
// so that a short run reports nothing but its end.
func (r Run) reporter() func(done int) {
	last := time.Now()
	return func(done int) {
		if r.Progress != nil && (done == r.Generations || time.Since(last) > progressGap) {
			r.Progress(done, r.Generations)
			last = time.Now()
		}
	}
}
