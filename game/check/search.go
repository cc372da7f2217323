// Looking for the place of a slip.

package check

import (
	"context"
	"time"

	"turtlelife/game/check/internal/life"
	"turtlelife/game/check/internal/locate"
	"turtlelife/game/check/internal/pyrunner"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/runner"
)

// The search's budget is counted in sweeps, so that a busy computer finds what a quiet one does.
// A sweep is one generation of a copy.
const (
	searchSweeps = 1200
	classSweeps  = 300 // for one program of a class, where searching may at most double the time

	gridSweeps = 4                     // what making the grid counts as
	slowSweep  = 10 * time.Millisecond // a copy that is slower is charged for its processor time
)

// copyWork is the processor time after which a copy that does not draw is stopped.
const copyWork = 500 * time.Millisecond

// Locate returns r, the result of checking p, with the function and the line of its failure where they can be found.
func (c *Checker) Locate(ctx context.Context, p Program, r Result) Result {
	if r.Exercise == result.LightsOut {
		return c.locateInLab(ctx, p, r)
	}
	parts := unplaced(&r)
	if r.Language != result.Python || len(parts) == 0 {
		return r
	}
	ctx, cancel := context.WithTimeout(ctx, c.perFile)
	defer cancel()
	place, err := c.searchLife(ctx, p, r)
	if err != nil {
		return r // the verdict stands without a place
	}
	for _, part := range parts {
		// A wrong count is put down to getNeighbors, but may come from a function that it calls.
		if place.Line > 0 || part.Place() == "" || part == &r.Neighbours && part.Example != nil && place.Function != "" {
			part.Function, part.Line, part.Code = place.Function, place.Line, place.Code
		}
	}
	return r
}

// unplaced returns the parts that fail, unless there is a crash to mend first or nothing written yet.
func unplaced(r *Result) (failing []*Part) {
	parts := []*Part{&r.Clicking, &r.Neighbours, &r.Constant, &r.Periodic, &r.Colours}
	if r.Program != nil {
		own := *r.Program // the caller's result points to it too
		r.Program, parts = &own, []*Part{&own}
	} else if r.Status == Pass {
		parts = []*Part{&r.Fade}
	}
	for _, part := range parts {
		if part.Error != "" || part.File != "" || part.Mistake == result.NotStarted {
			return nil
		}
		if part.Status == Fail {
			failing = append(failing, part)
		}
	}
	return failing
}

func (c *Checker) searchLife(ctx context.Context, p Program, r Result) (locate.Place, error) {
	program := c.pythonProgram(p)
	program.Limits.Work = copyWork
	pythons, budget := 2, searchSweeps
	if c.options.Serial {
		pythons, budget = 1, classSweeps
	}
	var clues locate.Clues
	var trials []locate.Trial
	for n := range pythons {
		run, err := pyrunner.Open(program)
		if err != nil {
			return locate.Place{}, err
		}
		defer func() { _ = run.Close() }()
		if n == 0 {
			clues = lifeClues(ctx, run, r)
		}
		retry := life.NewRetry(r)
		trials = append(trials, func(source string) (bool, int, error) {
			if err := run.SetSource(source); err != nil {
				return false, 0, err
			}
			counted := &countedRunner{Runner: run}
			passed, err := retry.Try(ctx, counted)
			return passed, counted.cost, err
		})
	}
	return locate.Search(p.Source, clues, budget, trials...)
}

// A countedRunner adds up what its runs take from the budget.
type countedRunner struct {
	runner.Runner
	cost int
}

func (c *countedRunner) Play(ctx context.Context, script runner.Script) (*runner.Recording, error) {
	recording, err := c.Runner.Play(ctx, script)
	if err != nil {
		return nil, err
	}
	sweeps := gridSweeps
	if recording.Started {
		sweeps += 2 + min(script.Rounds, len(recording.Frames))
	}
	worked := recording.Worked
	if recording.End == runner.Hung || recording.End == runner.Died {
		worked = max(worked, copyWork)
	}
	c.cost += max(sweeps, int(worked/slowSweep))
	return recording, nil
}
