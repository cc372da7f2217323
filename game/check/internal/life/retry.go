// Trying edited copies of a program that failed, as quickly as can be.

package life

import (
	"context"

	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/runner"
)

// A Retry tries copies of one program. It belongs to one goroutine.
type Retry struct{ first result.Result }

// NewRetry takes the result of the program as it was handed in.
func NewRetry(r result.Result) *Retry { return &Retry{r} }

// An Attempt is what came of one copy.
type Attempt struct {
	Passed  bool // the whole check passes
	Crashed bool // it raised an exception, or had to be stopped
	Wrong   int  // the wrong cells in its first wrong generation, where that is known
	Plays   int  // how many runs it took to find out
}

// Try plays the program that run now holds.
func (r *Retry) Try(ctx context.Context, run runner.Runner) (Attempt, error) {
	counted := &borrowed{Runner: run}
	again, err := Check(ctx, Program{Open: func() (runner.Runner, error) { return counted, nil }, Serial: true})
	return Attempt{Passed: again.Status == result.Pass, Crashed: again.Program != nil, Plays: counted.plays}, err
}

// borrowed is a runner that its owner will close.
type borrowed struct {
	runner.Runner
	plays int
}

func (b *borrowed) Play(ctx context.Context, script runner.Script) (*runner.Recording, error) {
	b.plays++
	return b.Runner.Play(ctx, script)
}

func (b *borrowed) Close() error { return nil }
