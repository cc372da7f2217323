// Trying edited copies of a program that failed, as quickly as can be.

package life

import (
	"context"
	"slices"

	"turtlelife/game"
	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/runner"
	"turtlelife/game/check/internal/timeline"
)

// A Retry tries copies of one program. It belongs to one goroutine.
type Retry struct {
	probes []*probe // the one that a copy failed most lately comes first
	ofFade bool     // only the bonus failed, so that is what a copy must mend
}

// A probe is one short run that most wrong copies fail. One with no boundary only clicks.
type probe struct {
	board            board.Board
	boundary, rounds int
}

// probePatience suits a crowded board, on which even a program that draws cell by cell soon changes one.
const probePatience = 16

// NewRetry takes the result of the program as it was handed in.
func NewRetry(first result.Result) *Retry {
	r := &Retry{ofFade: first.Status == result.Pass}
	r.probes = []*probe{{board: crowdedBoard(1), boundary: game.Constant}, {board: crowdedBoard(2), boundary: game.Periodic}, {}}
	switch {
	case first.Clicking.Status == result.Fail:
		r.moveToFront(2)
	case first.Constant.Status == result.Pass:
		r.moveToFront(1)
	}
	r.learn(first)
	return r
}

// An Attempt is what came of one copy.
type Attempt struct {
	Passed  bool
	Crashed bool // it raised an exception, or had to be stopped
	Wrong   int  // the wrong cells in its first wrong generation, where that is known
	Plays   int  // how many runs it took to find out
}

// Try plays the probes on the program that run now holds, and stops at the first that it fails;
// such a copy may, rarely, be right. One that passes them gets the whole check, as far as its
// first failure. That becomes a probe.
func (r *Retry) Try(ctx context.Context, run runner.Runner) (a Attempt, err error) {
	e := &exercise{Program: Program{Serial: true}, ctx: ctx, runner: run, hurry: true}
	err = e.withEngine(func() {
		if a = r.screen(e); !a.Passed {
			return
		}
		whole := e.judge()
		r.learn(whole)
		a = Attempt{
			Passed:  whole.Status == result.Pass && (!r.ofFade || whole.Fade.Status == result.Pass),
			Crashed: slices.ContainsFunc(whole.Parts(), func(p result.NamedPart) bool { return p.Line > 0 }),
		}
	})
	a.Plays = e.plays
	return a, err
}

func (r *Retry) screen(e *exercise) Attempt {
	for n, p := range r.probes {
		if a := p.try(e, r.ofFade); !a.Passed {
			r.moveToFront(n)
			return a
		}
	}
	return Attempt{Passed: true}
}

func (r *Retry) moveToFront(n int) {
	r.probes = slices.Concat(r.probes[n:n+1], r.probes[:n], r.probes[n+1:])
}

// learn makes a probe of a failure's example.
func (r *Retry) learn(failure result.Result) {
	for _, part := range failure.Parts() {
		if x := part.Example; x != nil && len(x.Clicks) > 0 && part.Bonus == r.ofFade {
			r.probes = append(r.probes, &probe{boardOf(x.Clicks), x.Boundary, max(0, x.Generation-1)})
			r.moveToFront(len(r.probes) - 1)
			return
		}
	}
}

func (p *probe) try(e *exercise, ofFade bool) Attempt {
	if p.boundary == 0 {
		clicks := e.playClicks()
		_, crashed := e.problem(clicks)
		return Attempt{Passed: len(clicks.Frames) > 0 && e.judgeClicking(clicks).Status != result.Fail, Crashed: crashed}
	}
	script := runner.Script{Boundary: p.boundary, Rounds: p.rounds, Patience: probePatience}
	if ofFade {
		script.Rounds++ // the last generation of a recording may not be painted yet
	}
	r := e.runBoard(p.board, script)
	if _, crashed := e.problem(r.Timeline); !r.right && crashed || len(r.Frames) == 0 {
		return Attempt{Crashed: true}
	}
	if !r.clicked && r.ChoseBoundary && len(r.Clicks) == 0 && isPattern(r.start.Board) {
		return Attempt{Passed: true} // it makes its own board, which takes a longer run to judge
	}
	if !r.right && !r.against && r.End == runner.Enough && r.clicked && p.rounds < timeline.MostRoundsEach {
		p.rounds++ // this program takes more than a round for a generation
		return p.try(e, ofFade)
	}
	s := &series{}
	if !r.right {
		if x := e.wrongStep(s, r); x != nil {
			return Attempt{Wrong: boardOf(x.Expected).Differences(boardOf(x.Yours)).Count()}
		}
		return Attempt{}
	}
	shade, _ := e.wrongShade(r)
	return Attempt{Passed: r.view == timeline.Black && e.wrongColour(s, r) == nil && (!ofFade || shade == nil)}
}
