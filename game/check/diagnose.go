// Naming the mistake in a wrong trial. Some show only when states are held against colours.

package check

import (
	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/mistake"
	"turtlelife/game/check/internal/reel"
)

func (e *exam) diagnose(t *trial) mistake.Mistake {
	r := t.wrong
	// One right generation and no more: the colours got the new states, and nothing else did.
	steps := t.steps(r)
	stuck := len(steps) == 2 && steps[1].Before == steps[1].After
	statesStuck := r.Boards[reel.State][len(r.Frames)-1] == r.start.Board
	if (stuck && r.reading != reel.State || statesStuck && len(steps) == 1 && r.LastStill > 3) &&
		steps[0].After == e.engine.Next(steps[0].Before, r.order.Boundary) {
		return mistake.NeverUpdates
	}
	if e.statesHalfStored(r) {
		return mistake.HalfUpdates
	}
	return mistake.Diagnose(e.engine, r.order.Boundary, t.allSteps())
}

// statesHalfStored reports whether the colours reach generation 1, while the states get only its births or only its deaths.
func (e *exam) statesHalfStored(r *run) bool {
	before := r.start.Board
	next := e.engine.Next(before, r.order.Boundary)
	shows := func(b board.Board, reading reel.Reading) bool {
		return b != before && r.Find(b, reading, r.start.Frame) >= 0
	}
	return shows(next, reel.Black) && !shows(next, reel.State) &&
		(shows(before.With(next), reel.State) || shows(before.Within(next), reel.State))
}
