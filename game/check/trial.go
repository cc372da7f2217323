// Playing every board under one boundary condition, at the program's own pace.

package check

import (
	"time"

	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/reel"
)

// A trial is a program's runs under one boundary condition.
type trial struct {
	runs  []*run
	wrong *run // the first that is not right, if any
	beat  reel.Beat
}

// tryBoundary goes on after a wrong board until there is enough for a diagnosis.
func (e *exam) tryBoundary(boundary int) *trial {
	t := &trial{}
	order := player.Order{Boundary: boundary, Rounds: firstRounds}
	for _, seed := range e.seeds[boundary] {
		order.Seed = seed
		r := e.runBoard(crowdedBoard(seed), order)
		_, stopped := e.trouble(r.Reel)
		stopped = !r.right && (stopped || len(r.Frames) == 0)
		if !r.right && t.wrong == nil {
			t.wrong = r
		} else if stopped {
			break // one failure is explained at a time
		}
		if t.runs = append(t.runs, r); stopped {
			break
		}
		if len(t.runs) == 1 {
			t.beat = r.FindBeat(r.start, r.reading)
			order.Rounds = t.paced(r, provingGenerations).Rounds
		}
		if r == t.wrong {
			order = t.paced(r, provingGenerations)
		}
		if r == t.wrong && e.wrongCells(t) > plentyOfWrongCells {
			break
		}
	}
	return t
}

// With more wrong cells than the border has, one slip is ruled out and the rest are told apart.
const plentyOfWrongCells = 4 * board.Size

func (e *exam) wrongCells(t *trial) int {
	var wrong board.Board
	for _, step := range t.allSteps() {
		wrong = wrong.With(e.engine.Next(step.Before, t.runs[0].order.Boundary).Differences(step.After))
	}
	return wrong.Count()
}

func (t *trial) allSteps() (steps []board.Step) {
	for _, r := range t.runs {
		steps = append(steps, t.steps(r)...)
	}
	return steps
}

// paced returns an order that lasts for so many generations at the pace of
// this run, and waits only a few generations' time on a board that is still.
func (t *trial) paced(r *run, generations int) player.Order {
	seen := max(1, len(t.steps(r)))
	roundsEach := 1
	if r.End == player.Enough {
		roundsEach = min(6, max(1, (r.order.Rounds+seen/2)/seen))
	}
	return player.Order{
		Boundary: r.order.Boundary, Seed: r.order.Seed, Rounds: generations*roundsEach + roundsEach - 1,
		Patience: r.LongestStill + 2*r.Running/seen + 4,
		Silence:  100*time.Millisecond + r.Took,
	}
}

// steps returns what the program made of each board in a run.
func (t *trial) steps(r *run) (steps []board.Step) {
	if len(r.Frames) == 0 {
		return nil
	}
	last := r.start.Board
	if r.right {
		for _, frame := range r.reached {
			steps = append(steps, board.Step{Before: last, After: r.Boards[r.reading][frame]})
			last = r.Boards[r.reading][frame]
		}
		return steps
	}
	for _, generation := range r.Generations(r.start, r.reading, t.beat)[1:] {
		steps = append(steps, board.Step{Before: last, After: generation.Board})
		last = generation.Board
	}
	if len(steps) == 0 || r.End != player.Enough && !r.Finished() {
		steps = append(steps, board.Step{Before: last, After: last})
	}
	return steps
}
