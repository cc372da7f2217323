// The two scripts that end in more than watching: pressing Escape, and calling getNeighbors.

package golang

import (
	"slices"
	"strconv"

	"turtlelife/game/check/internal/golang/probe"
	"turtlelife/game/check/internal/runner"
)

const (
	roundsAfterEscape   = 13 // two generations of the slowest program, to finish what it was doing
	marksAfterEscape    = 30
	marksBeforeCounting = 6 // to wait for the program's own first call
)

type escape struct {
	kept          *runner.Recording // as it was when the rounds were over
	lastRound     int
	escapePressed bool
}

// waitForEscape is called at each change after the rounds are over.
func (p *play) waitForEscape() {
	if p.kept == nil {
		p.describe()
		p.kept, p.lastRound = new(*p.Recording), p.rounds+roundsAfterEscape
		p.kept.Frames = slices.Clone(p.Frames)
	}
	if !p.window.Listening || !slices.Contains(p.window.Keys, "Escape") || p.rounds >= p.lastRound {
		p.kept.Escape = runner.Ignored
		p.end(runner.Enough)
	}
}

// pressEscape reports whether that was still to be done.
func (p *play) pressEscape() bool {
	if p.escapePressed {
		return false
	}
	p.escapePressed = true
	p.press("Escape")
	return true
}

// finishEscape takes only a crash or a hang from what came after the rounds.
func (p *play) finishEscape() {
	if p.kept.Escape == "" && p.escapePressed {
		p.kept.Escape = runner.Stopped
	}
	if !slices.Contains([]runner.End{runner.Raised, runner.Hung, runner.Flood, runner.Memory}, p.End) {
		p.End = runner.Enough
	}
	p.kept.Outcome = p.Outcome
	p.Recording = p.kept
}

func (p *play) isReadyToCount() bool {
	return p.script.Count != nil && p.Counts == nil && (p.answers.Told > 0 || p.ChoseBoundary) && p.hasClicked() && !p.clicking
}

func (p *play) countIfReady() {
	if p.isReadyToCount() {
		p.countNeighbors()
	}
}

// countNeighbors calls the program's getNeighbors in place of the game.
func (p *play) countNeighbors() {
	if p.source.hasGetNeighbors() {
		p.Counts = []string{} // which is how it stays if the function panics
		done := p.order(probe.Order{Count: p.script.Count, Alive: slices.Concat(p.script.Boards...)})
		p.Counts = nil
		for _, count := range done.Counts {
			p.Counts = append(p.Counts, strconv.Itoa(count))
		}
	}
	p.end(runner.Enough)
}
