// Package life is the Life exercise: it has a runner play a program on one
// board after another, and judges the recordings against package game.
package life

import (
	"cmp"
	"context"
	"fmt"

	"turtlelife/game"
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/life/mistake"
	"turtlelife/game/check/internal/life/timeline"
	"turtlelife/game/check/internal/locate"
	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/result"
)

// A Program is a student's program, ready to be played.
type Program struct {
	Open     func() (player.Runner, error) // called once, or twice for two runners that play at once
	Language string                        // for the words of hints
	Source   string                        // for the text of a line
	Limits   player.Limits                 // those that its runners keep to
	Serial   bool                          // use one runner

	plan *plan // the boards to play; nil means all of them
}

// An exercise is the check of one program, on one runner.
type exercise struct {
	Program
	ctx    context.Context
	runner player.Runner
	engine *board.Engine

	// err is the first failure to play at all. Every later recording is empty, and the verdict is thrown away.
	err error

	seeding *seeding // nil until it is needed
	stride  int      // of the last run that was right
	runs    int      // so far, for the search; one that has to be stopped counts as many
	brief   bool     // stop at the first failure, and do not explain it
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
	e := newExercise(ctx, p, run)
	return e.withEngine(func() { use(e) })
}

func newExercise(ctx context.Context, p Program, runner player.Runner) *exercise {
	p.plan = cmp.Or(p.plan, &wholePlan)
	return &exercise{Program: p, ctx: ctx, runner: runner}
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
		if r.Clicking.Status != result.Fail || !e.brief && r.Clicking.Line == 0 && (clicksWork(clicks) || e.howItSeeds(0).itself) {
			e.judgeGenerations(&r, clicks)
		}
		r.Status = result.Overall(r.Clicking, r.Constant, r.Periodic, r.Colours)
	}
	if r.Program != nil || r.Clicking.Status == result.Fail {
		r.Printed = clicks.Printed
	}
	return r
}

// A side is all that is found under one boundary condition.
type side struct {
	*series
	generations result.Part
	counting    counting
	unwritten   bool // the game runs, and does nothing with its cells
}

func (e *exercise) judgeSide(s *series) *side {
	found := &side{series: s, generations: e.judgeBoundary(s)}
	// Right generations show right counts. Whether they are getNeighbors' own needs asking only once.
	if found.counting.Part = result.Passed; !e.brief && (found.generations.Status != result.Pass || s.runs[0].script.Boundary == game.Periodic) {
		found.counting = e.judgeCounting(s, found.generations)
	}
	for _, part := range []*result.Part{&found.generations, &found.counting.Part} {
		if part.Error != "" && part.Mistake == "negative-index" && s.runs[0].script.Boundary == game.Periodic {
			e.nameSuspect(part, isSignedRemainder)
		}
	}
	return found
}

// judgeGenerations tries both boundaries, at once if it may.
func (e *exercise) judgeGenerations(r *result.Result, clicks *timeline.Timeline) {
	var periodic *side
	tryPeriodic := func(e *exercise) {
		s := e.tryBoundary(game.Periodic)
		e.tryEndings(s)
		periodic = e.judgeSide(s)
	}
	finished := make(chan error, 1)
	if e.Serial {
		if tryPeriodic(e); e.brief && periodic.generations.Status != result.Pass {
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

	if !e.brief && constant.generations.Status == result.Pass && periodic.generations.Status != result.Pass {
		constant.counting = e.judgeCounting(constant.series, constant.generations)
	}
	if constant.swapped.Status == result.Fail && periodic.swapped.Status == result.Fail {
		constant.generations, periodic.generations = constant.swapped, periodic.swapped // it told the two answers apart, so it understood them
	}
	var supplied []*series
	// Where the clicks set no states, no job gets the board that it is judged on.
	if !e.brief && (r.Clicking.Status != result.Fail || clicks.HasStates()) {
		supplied = e.judgeJobs(r, constant, periodic)
	}
	if constant.unwritten && periodic.unwritten {
		constant.generations = e.bothUnwritten(constant)
		periodic.generations = constant.generations
	}
	if constant.wrong != nil && periodic.wrong != nil && constant.wrong.Refused > 0 && periodic.wrong.Refused > 0 {
		constant.generations.Reason = fmt.Sprintf("The program asks %q for ever: it takes neither 1 nor 2.", constant.wrong.Question)
		periodic.generations = constant.generations
	}
	r.Constant, r.Periodic = constant.generations, periodic.generations
	r.Colours = e.judgeColors(append([]*series{constant.series, periodic.series}, supplied...)...)
	r.Fade = e.judgeFade(constant.series, periodic.series)
	if r.Clicking.Is(result.Passed) && (constant.comesBack || periodic.comesBack || constant.long == nil && staleState(clicks)) {
		r.Clicking = doubted(clicks, e.inClickHandler(e.failed("A cell that is clicked on and off again looks dead, but is alive when the run starts.", mistake.ComesBack)))
	}
	r.Warnings = warnings(*r, constant.series)
	if view, made := firstClicksMake(clicks, clickBoards[0]); made && !e.brief && r.Clicking.Is(result.Passed) && e.isRunning(clicks, view) {
		r.Warnings = append(r.Warnings, "The game runs from the first moment, so a clicked cell dies before the next can be clicked. The handout has the clicks first.")
	}
	for _, s := range []*side{periodic, constant} {
		if s.generations.Status == result.Fail {
			r.Printed = s.printed
		}
	}
}

func (e *exercise) play(script player.Script) *timeline.Timeline {
	recording := &player.Recording{}
	recording.End = player.Died
	if e.err == nil {
		if played, err := player.Play(e.ctx, e.runner, script); err == nil {
			recording = played
		} else {
			e.err = err
		}
	}
	if e.runs++; recording.End.AtLimit() || recording.End == player.Frozen && len(recording.Frames) == 0 {
		e.runs += locate.HangRuns
	}
	return timeline.New(recording)
}

// toClick turns boards into a script's lists of cells.
func toClick(boards ...board.Board) (lists [][]int) {
	for _, b := range boards {
		lists = append(lists, numbers(b))
	}
	return lists
}

// numbers returns a board's cells as a script has them.
func numbers(b board.Board) (cells []int) {
	for _, c := range b.Cells() {
		cells = append(cells, c.Number())
	}
	return cells
}
