package life

import (
	"fmt"
	"slices"
	"testing"

	"turtlelife/game"
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/life/mistake"
	"turtlelife/game/internal/grid"
)

// A slip reads one cell in place of one of a cell's neighbors. Either may be off the grid.
type slip struct{ cell, neighbor, instead grid.Place }

var nowhere = grid.At(-9, -9)

type provingStep struct {
	before, expected board.Board
	counts           board.Numbers
}

func provingSteps(boundary int) (steps []provingStep) {
	for _, p := range plans(boundary) {
		for b := p.start; p.generations > 0; p.generations-- {
			steps = append(steps, provingStep{b, board.Next(b, boundary), board.Counts(b, boundary)})
			b = steps[len(steps)-1].expected
		}
	}
	return steps
}

// lives is what a program with the slip makes of its cell.
func (s slip) lives(step *provingStep) bool {
	count := step.counts[s.cell.Number()] - step.before.State(s.neighbor) + step.before.State(s.instead)
	return board.Lives(step.before.State(s.cell), count)
}

func withBothBoundaries(t *testing.T, test func(t *testing.T, boundary int)) {
	for _, boundary := range []int{game.Constant, game.Periodic} {
		t.Run(game.BoundaryName(boundary), func(t *testing.T) {
			t.Parallel()
			test(t, boundary)
		})
	}
}

// Every neighbor of every border cell, dropped or replaced by every cell: 1.3 million slips a boundary.
func TestBoardsShowEverySlip(t *testing.T) {
	t.Parallel()
	withBothBoundaries(t, func(t *testing.T, boundary int) {
		steps := provingSteps(boundary)
		places := append(slices.Collect(grid.Places), nowhere)
		for _, cell := range board.Where(grid.Place.OnEdge).Cells() {
			for _, neighbor := range board.Neighbors(cell, boundary) {
				for _, instead := range places {
					s, shown := slip{cell, neighbor, instead}, instead == neighbor || !instead.Inside() && !neighbor.Inside()
					for n := 0; n < len(steps) && !shown; n++ {
						shown = s.lives(&steps[n]) != steps[n].expected.Has(cell)
					}
					if !shown {
						t.Errorf("no board shows %+v", s)
						return
					}
				}
			}
		}
	})
}

// mutations drops and misplaces each neighbor of each corner, and of a cell on each edge.
func mutations(boundary int) (slips []slip) {
	for _, cell := range []grid.Place{grid.At(0, 0), grid.At(0, 34), grid.At(34, 0), grid.At(34, 34), grid.At(0, 11), grid.At(34, 20), grid.At(7, 0), grid.At(28, 34)} {
		for n, neighbor := range board.Neighbors(cell, boundary) {
			if neighbor.Inside() {
				mistyped := grid.At(neighbor.I+1-n%2, neighbor.J+n%2)
				slips = append(slips, slip{cell, neighbor, nowhere}, slip{cell, neighbor, mistyped.Wrapped()})
			}
		}
	}
	return slips
}

func TestEverySlipIsNamedWithItsCell(t *testing.T) {
	t.Parallel()
	withBothBoundaries(t, func(t *testing.T, boundary int) {
		proving := provingSteps(boundary)
		for _, s := range mutations(boundary) {
			var steps []board.Step
			for _, step := range proving {
				after := step.expected
				after.Set(s.cell, s.lives(&step))
				steps = append(steps, board.Step{Before: step.before, After: after})
			}
			found := mistake.Diagnose(boundary, steps)
			if want := fmt.Sprintf("Only %s goes wrong.", s.cell); found.ID() != "wrong-neighbour" || found.Hint("python")[:len(want)] != want {
				t.Errorf("%+v: got %+v", s, found)
			}
		}
	})
}
