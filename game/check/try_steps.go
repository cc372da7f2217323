// A student's program's time steps, each beside the right one.

package check

import (
	"cmp"
	"fmt"
	"maps"
	"strings"

	"turtlelife/game"
	"turtlelife/game/check/internal/life"
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/player/event"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/observe"
)

// A step is what the program made of one board.
type step struct {
	board.Step
	colors [game.Size * game.Size]int32
	wrong  board.Board
}

func (t *trial) Step(g *game.Game, before game.Board, generation int) error {
	// After B the program is ahead. To start it again would lose what it keeps from step to step.
	s := t.steps[generation+1]
	if s == nil || generation == 0 || s.Before != board.From(before) {
		var err error
		if s, err = t.play(g, board.From(before), generation); err != nil {
			return t.inWords("has stopped", err)
		}
	}
	for c := range grid.Places {
		cell, color := g.Cell(c.I, c.J), s.colors[c.Number()]
		cell.State = s.After.State(c)
		cell.Color(fmt.Sprintf("#%06x", color&0xffffff)) // which makes Unseen white
	}
	return nil
}

// play has the program take a step, and holds it against the one that g has taken.
func (t *trial) play(g *game.Game, before board.Board, generation int) (*step, error) {
	if t.live == nil {
		return nil, t.problem
	}
	if last := t.steps[generation]; last == nil || last.After != before || generation != t.reached {
		maps.DeleteFunc(t.steps, func(n int, _ *step) bool { return n > generation })
		t.reached = -1
		if err := t.live.Start(before, g.BoundaryCondition, t.console); err != nil {
			return nil, err
		}
	}
	right := board.From(g.Board())
	if err := t.live.Step(right); err != nil {
		return nil, err
	}
	s := &step{Step: board.Step{Before: before, After: t.live.Board()}, colors: t.live.Colors}
	black := board.Where(func(c grid.Place) bool { return s.colors[c.Number()] == event.Black })
	s.wrong = right.Differences(s.After).With(right.Differences(black))
	t.reached = generation + 1
	t.steps[t.reached] = s
	delete(t.steps, t.reached-observe.Remembered-1)
	return s, nil
}

// made returns the step that made the cells as they stand, or nil if clicks did.
func (t *trial) made(g *game.Game, generation int) *step {
	if s := t.steps[generation]; s != nil && s.After == board.From(g.Board()) {
		return s
	}
	return nil
}

func (t *trial) Wrong(g *game.Game, generation int) (cells []grid.Place, stepped bool) {
	s := t.made(g, generation)
	if s == nil {
		return nil, false
	}
	return s.wrong.Cells(), true
}

func (t *trial) Explain(g *game.Game, generation int, cell grid.Place) string {
	if t.live == nil {
		return t.problem.Error() + "\n"
	}
	boundary := cmp.Or(g.BoundaryCondition, game.Constant)
	seen := life.Seen{Before: board.From(g.Board())}
	if s := t.made(g, generation); s != nil {
		seen, generation = life.Seen{Before: s.Before, After: &s.After, Black: s.colors[cell.Number()] == event.Black}, generation-1
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s, from generation %d to %d, with the %s boundary\n", cell, generation, generation+1, game.BoundaryName(boundary))
	sentences, err := t.live.Inspect(seen, boundary, cell)
	if err != nil {
		sentences = append(sentences, sentence(err.Error()))
	}
	for _, line := range sentences {
		paragraph(&text, "  ", line)
	}
	return text.String()
}
