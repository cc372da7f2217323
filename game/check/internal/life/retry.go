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
const probePatience = 12

// NewRetry takes the result of the program as it was handed in.
func NewRetry(first result.Result) *Retry {
	r := &Retry{ofFade: first.Status == result.Pass}
	r.probes = []*probe{{board: crowdedBoard(1), boundary: game.Constant}, {board: crowdedBoard(2), boundary: game.Periodic}}
	if first.Constant.Status == result.Pass {
		r.moveToFront(1)
	}
	r.learn(first)
	if first.Program != nil || first.Clicking.Status == result.Fail {
		r.probes = slices.Insert(r.probes, 0, &probe{})
	}
	return r
}

// Try reports whether the program that run now holds passes. It plays the probes, and stops at the
// first that it fails; such a copy may, rarely, be right. One that passes them gets the whole
// check, as far as its first failure. That becomes a probe.
func (r *Retry) Try(ctx context.Context, run runner.Runner) (passed bool, err error) {
	e := &exercise{Program: Program{Serial: true}, ctx: ctx, runner: run, hurry: true}
	err = e.withEngine(func() {
		if !r.screen(e) {
			return
		}
		whole := e.judge()
		r.learn(whole)
		passed = whole.Status == result.Pass && (!r.ofFade || whole.Fade.Status == result.Pass)
	})
	return passed, err
}

func (r *Retry) screen(e *exercise) bool {
	for n, p := range r.probes {
		if !p.try(e, r.ofFade) {
			r.moveToFront(n)
			return false
		}
	}
	return true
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

func (p *probe) try(e *exercise, ofFade bool) bool {
	if p.boundary == 0 {
		return e.takesClicksAtOnce()
	}
	script := runner.Script{Boundary: p.boundary, Rounds: p.rounds, Patience: probePatience}
	if ofFade {
		script.Rounds++ // the last generation of a recording may not be painted yet
	}
	r := e.runBoard(p.board, script)
	if _, crashed := e.problem(r.Timeline); !r.right && crashed || len(r.Frames) == 0 {
		return false
	}
	if !r.clicked && r.ChoseBoundary && len(r.Clicks) == 0 && isPattern(r.start.Board) {
		return true // it makes its own board, which takes a longer run to judge
	}
	if !r.right && !r.against && r.End == runner.Enough && r.clicked && p.rounds < timeline.MostRoundsEach {
		p.rounds++ // this program takes more than a round for a generation
		return p.try(e, ofFade)
	}
	if !r.right || r.view != timeline.Black || e.wrongColour(&series{}, r) != nil || unseen(r) != "" || wrongDeadColour(r) != "" {
		return false
	}
	shade, _ := e.wrongShade(r)
	return !ofFade || shade == nil
}

// takesClicksAtOnce reports whether clicks work before any key is pressed, or the program has a board of its own.
func (e *exercise) takesClicksAtOnce() bool {
	script := clickScript(clickBoards...)
	script.NoKeys, script.Patience = true, probePatience
	t := e.play(script)
	if _, crashed := e.problem(t); crashed || len(t.Frames) == 0 {
		return false
	}
	if len(t.Clicks) == 0 {
		return isPattern(t.Boards[timeline.Black][len(t.Frames)-1])
	}
	_, made := firstClicksMake(t, clickBoards[0])
	return made && e.judgeClicking(t).Status != result.Fail
}
