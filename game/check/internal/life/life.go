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

	quick bool // for tests: play two short boards for each boundary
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
	stride  int      // of the last run that was right
	hurry   bool     // stop at the first failure, and do not explain it
}

// Check returns the verdict on a program. An error means that it could not be played, or that ctx is done.
func Check(ctx context.Context, p Program) (r result.Result, err error) {
	tested := make(chan error, 1)
	go func() { tested <- selfTest() }()
	err = withExercise(ctx, p, func(e *exercise) { r = e.judge() })
	return r, cmp.Or(<-tested, err)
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
	return e.withEngine(func() { use(e) })
}

func (e *exercise) withEngine(use func()) error {
	err := board.WithEngine(func(engine *board.Engine) {
		e.engine = engine
		use()
	})
	return cmp.Or(e.err, err)
}

func (e *exercise) judge() result.Result {
	clicks := e.playClicks(clickBoards...)
	r := result.New(result.Life)
	if problem, ok := e.cannotBegin(clicks); ok {
		r = result.NotChecked(result.Life, problem)
	} else {
		r.Clicking = e.judgeClicking(clicks)
		if r.Clicking.Status != result.Fail || !e.hurry && r.Clicking.Line == 0 && (clicksWork(clicks) || e.howItSeeds().itself) {
			e.judgeGenerations(&r, clicks)
		}
		r.Status = result.Overall(r.Clicking, r.Constant, r.Periodic, r.Colours)
	}
	if r.Program != nil || r.Clicking.Status == result.Fail {
		r.Printed = result.LinesOf(clicks.Printed...)
	}
	return r
}

// A side is all that is found under one boundary condition.
type side struct {
	*series
	generations, neighbours result.Part
}

func (e *exercise) judgeSide(s *series) side {
	found := side{s, e.judgeBoundary(s), result.Unchecked}
	if !e.hurry {
		found.neighbours = e.judgeNeighbours(s, found.generations)
	}
	return found
}

// judgeGenerations tries both boundaries, at once if it may.
func (e *exercise) judgeGenerations(r *result.Result, clicks *timeline.Timeline) {
	var periodic side
	tryPeriodic := func(e *exercise) {
		s := e.tryBoundary(game.Periodic)
		e.tryEndings(s)
		periodic = e.judgeSide(s)
	}
	finished := make(chan error, 1)
	if e.Serial {
		if tryPeriodic(e); e.hurry && periodic.generations.Status != result.Pass {
			r.Periodic = periodic.generations
			return
		}
		finished <- nil
	} else {
		go func() { finished <- withExercise(e.ctx, e.Program, tryPeriodic) }()
	}
	constant := e.judgeSide(e.tryBoundary(game.Constant))
	if e.err = cmp.Or(e.err, <-finished); e.err != nil {
		return
	}
	// The endings touch no edge, so they need a second try only if the first did not pass.
	if periodic.wrong != nil && constant.wrong == nil {
		if e.tryEndings(constant.series); constant.wrong != nil {
			constant.generations = e.judgeBoundary(constant.series)
		}
	}

	r.Constant, r.Periodic = constant.generations, periodic.generations
	if constant.swapped.Status == result.Fail && periodic.swapped.Status == result.Fail {
		r.Constant, r.Periodic = constant.swapped, periodic.swapped // it told the two answers apart, so it understood them
	}
	r.Neighbours = bothNeighbours(constant.neighbours, periodic.neighbours)
	r.Colours, r.Fade = e.judgeColours(constant.series, periodic.series), e.judgeFade(constant.series, periodic.series)
	if r.Clicking == result.Passed && (constant.comesBack || periodic.comesBack || constant.long == nil && staleState(clicks)) {
		r.Clicking = doubted(clicks, comesBack)
	}
	r.Warnings = warnings(*r, constant.series)
	if view, made := firstClicksMake(clicks, clickBoards[0]); made && !e.hurry && r.Clicking == result.Passed && e.isRunning(clicks, view) {
		r.Warnings.Add("The game runs from the first moment, so a clicked cell dies before the next can be clicked. The handout has the clicks first.")
	}
	for _, s := range []side{periodic, constant} {
		if s.generations.Status == result.Fail {
			r.Printed = result.LinesOf(s.printed...)
		}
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
