// Playing one program on one board after another, and putting the parts together.

package check

import (
	"cmp"
	"context"

	"turtlelife/game"
	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/reel"
)

// An exam is the check of one file.
type exam struct {
	checker
	ctx     context.Context
	player  *player.Player
	engine  *board.Engine
	program player.Program

	// err is the first failure to play at all. Every later film is empty, and the verdict is thrown away.
	err error

	seeding *seeding // nil until it is needed
}

// withExam calls use with an exam that has a Python and a game of its own.
func (c checker) withExam(ctx context.Context, program player.Program, use func(*exam)) error {
	p, err := player.New(program)
	if err != nil {
		return err
	}
	// A folder that will not go, as on Windows while a virus scanner reads it, changes no verdict.
	defer func() { _ = p.Close() }()
	e := &exam{checker: c, ctx: ctx, player: p, program: program}
	err = board.WithEngine(func(engine *board.Engine) {
		e.engine = engine
		use(e)
	})
	return cmp.Or(e.err, err)
}

func (e *exam) judge() Result {
	clicks := e.playClicks()
	if problem, ok := e.cannotBegin(clicks); ok {
		return notChecked(problem)
	}
	r := Result{Clicking: e.judgeClicking(clicks)}
	if r.Clicking.Status == Fail && (r.Clicking.Line > 0 || !clicksWork(clicks) && !e.howItSeeds().itself) {
		r.Constant, r.Periodic, r.Colours, r.Fade = unchecked, unchecked, unchecked, unchecked
	} else {
		e.judgeGenerations(&r)
	}
	r.Status = overall(r.Clicking, r.Constant, r.Periodic, r.Colours)
	return r
}

// judgeGenerations tries both boundaries at once.
func (e *exam) judgeGenerations(r *Result) {
	var periodic *trial
	finished := make(chan error)
	go func() {
		finished <- e.withExam(e.ctx, e.program, func(e *exam) {
			periodic = e.tryBoundary(game.Periodic)
			r.Periodic = e.judgeBoundary(periodic)
		})
	}()
	constant := e.tryBoundary(game.Constant)
	r.Constant = e.judgeBoundary(constant)
	if e.err = cmp.Or(e.err, <-finished); e.err == nil {
		r.Colours, r.Fade = e.judgeColours(constant, periodic), e.judgeFade(constant, periodic)
	}
}

func (e *exam) play(order player.Order) *reel.Reel {
	film := &player.Film{End: player.Died}
	if e.err == nil {
		if played, err := e.player.Play(e.ctx, order); err == nil {
			film = played
		} else {
			e.err = err
		}
	}
	return reel.New(film)
}

// toClick turns boards into an order's lists of cells.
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
