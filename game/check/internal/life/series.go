// Playing every board under one boundary condition, at the program's own pace.

package life

import (
	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/runner"
	"turtlelife/game/check/internal/timeline"
)

// A series is a program's runs under one boundary condition.
type series struct {
	runs      []*run
	wrong     *run // the first that is not right, if any
	separator timeline.Separator
}

// tryBoundary goes on after a wrong board until there is enough for a diagnosis.
func (e *exercise) tryBoundary(boundary int) *series {
	s := &series{}
	script := runner.Script{Boundary: boundary, Rounds: firstRounds}
	for _, seed := range e.seeds(boundary) {
		script.Seed = seed
		r := e.runBoard(crowdedBoard(seed), script)
		_, stopped := e.problem(r.Timeline)
		stopped = !r.right && (stopped || len(r.Frames) == 0)
		if !r.right && s.wrong == nil {
			s.wrong = r
		} else if stopped {
			break // one failure is explained at a time
		}
		if s.runs = append(s.runs, r); stopped {
			break
		}
		if len(s.runs) == 1 {
			s.separator = r.FindSeparator(r.start, r.view)
			script.Rounds = s.paced(r, provingGenerations).Rounds
		}
		if r == s.wrong {
			script = s.paced(r, provingGenerations)
		}
		if r == s.wrong && e.wrongCells(s) > plentyOfWrongCells {
			break
		}
	}
	return s
}

// With more wrong cells than the border has, one slip is ruled out and the rest are told apart.
const plentyOfWrongCells = 4 * board.Size

func (e *exercise) wrongCells(s *series) int {
	var wrong board.Board
	for _, step := range s.allSteps() {
		wrong = wrong.With(e.engine.Next(step.Before, s.runs[0].script.Boundary).Differences(step.After))
	}
	return wrong.Count()
}

func (s *series) allSteps() (steps []board.Step) {
	for _, r := range s.runs {
		steps = append(steps, s.steps(r)...)
	}
	return steps
}

// paced returns a script that lasts for so many generations at the pace of
// this run, and waits only a few generations' time on a board that is still.
func (s *series) paced(r *run, generations int) runner.Script {
	seen := max(1, len(s.steps(r)))
	roundsEach := 1
	if r.End == runner.Enough {
		roundsEach = min(6, max(1, (r.script.Rounds+seen/2)/seen))
	}
	return runner.Script{
		Boundary: r.script.Boundary, Seed: r.script.Seed, Rounds: generations*roundsEach + roundsEach - 1,
		Patience: r.LongestStill + 2*r.Running/seen + 4,
	}
}

// steps returns what the program made of each board in a run.
func (s *series) steps(r *run) (steps []board.Step) {
	if len(r.Frames) == 0 {
		return nil
	}
	last := r.start.Board
	if r.right {
		for _, frame := range r.reached {
			steps = append(steps, board.Step{Before: last, After: r.Boards[r.view][frame]})
			last = r.Boards[r.view][frame]
		}
		return steps
	}
	for _, generation := range r.Generations(r.start, r.view, s.separator)[1:] {
		steps = append(steps, board.Step{Before: last, After: generation.Board})
		last = generation.Board
	}
	if len(steps) == 0 || r.End != runner.Enough && !r.Finished() {
		steps = append(steps, board.Step{Before: last, After: last})
	}
	return steps
}
