// Package life is the Life exercise: it has a runner play a program on one
// board after another, and judges the recordings against package game.
package life

import (
	"cmp"
	"context"

	"turtlelife/game"
	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/runner"
	"turtlelife/game/check/internal/timeline"
)

// A Program is a student's program, ready to be played.
type Program struct {
	Open     func() (runner.Runner, error) // called once, or twice for two runners that play at once
	Language string                        // for the words of hints
	Limits   runner.Limits                 // those that its runners keep to
	Serial   bool                          // use one runner

	quick bool // for tests: play one crowded board for each boundary
}

// An exercise is the check of one program, on one runner.
type exercise struct {
	Program
	ctx    context.Context
	runner runner.Runner
	engine *board.Engine

	// err is the first failure to play at all. Every later recording is empty, and the verdict is thrown away.
	err error

	seeding *seeding // nil until it is needed
}

// Check returns the verdict on a program. An error means that it could not be played, or that ctx is done.
func Check(ctx context.Context, p Program) (r result.Result, err error) {
	err = withExercise(ctx, p, func(e *exercise) { r = e.judge() })
	return r, err
}

// withExercise calls use with an exercise that has a runner and a game of its own.
func withExercise(ctx context.Context, p Program, use func(*exercise)) error {
	run, err := p.Open()
	if err != nil {
		return err
	}
	// A folder that will not go, as on Windows while a virus scanner reads it, changes no verdict.
	defer func() { _ = run.Close() }()
	e := &exercise{Program: p, ctx: ctx, runner: run}
	err = board.WithEngine(func(engine *board.Engine) {
		e.engine = engine
		use(e)
	})
	return cmp.Or(e.err, err)
}

func (e *exercise) judge() result.Result {
	clicks := e.playClicks()
	if problem, ok := e.cannotBegin(clicks); ok {
		return result.NotChecked(result.Life, problem)
	}
	r := result.New(result.Life)
	r.Clicking = e.judgeClicking(clicks)
	if r.Clicking.Status != result.Fail || r.Clicking.Line == 0 && (clicksWork(clicks) || e.howItSeeds().itself) {
		e.judgeGenerations(&r)
	}
	r.Status = result.Overall(r.Clicking, r.Constant, r.Periodic, r.Colours)
	return r
}

// judgeGenerations tries both boundaries, at once if it may.
func (e *exercise) judgeGenerations(r *result.Result) {
	var periodic *series
	tryPeriodic := func(e *exercise) {
		periodic = e.tryBoundary(game.Periodic)
		r.Periodic = e.judgeBoundary(periodic)
	}
	finished := make(chan error, 1)
	if e.Serial {
		tryPeriodic(e)
		finished <- nil
	} else {
		go func() { finished <- withExercise(e.ctx, e.Program, tryPeriodic) }()
	}
	constant := e.tryBoundary(game.Constant)
	r.Constant = e.judgeBoundary(constant)
	if e.err = cmp.Or(e.err, <-finished); e.err == nil {
		r.Colours, r.Fade = e.judgeColours(constant, periodic), e.judgeFade(constant, periodic)
	}
}

func (e *exercise) play(script runner.Script) *timeline.Timeline {
	recording := &runner.Recording{Outcome: runner.Outcome{End: runner.Died}}
	if e.err == nil {
		if played, err := e.runner.Play(e.ctx, script); err == nil {
			recording = played
		} else {
			e.err = err
		}
	}
	return timeline.New(recording)
}

// toClick turns boards into a script's lists of cells.
func toClick(boards ...board.Board) [][]int {
	lists := make([][]int, len(boards))
	for n, b := range boards {
		lists[n] = []int{}
		for _, c := range b.Cells() {
			lists[n] = append(lists[n], c.Number())
		}
	}
	return lists
}
