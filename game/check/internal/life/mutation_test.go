package life

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"turtlelife/game"
	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/mistake"
)

// A slip reads one cell in place of one of a cell's neighbours. Either may be off the grid.
type slip struct{ cell, neighbour, instead board.Cell }

var nowhere = board.Cell{-9, -9}

type provingStep struct {
	before, expected board.Board
	counts           board.Numbers
}

func provingSteps(engine *board.Engine, boundary int) (steps []provingStep) {
	generations := map[int]int{provingSeeds[boundary][0]: firstGenerations, longSeeds[boundary]: longGenerations}
	for _, seed := range append([]int{longSeeds[boundary]}, provingSeeds[boundary]...) {
		b := crowdedBoard(seed)
		for range cmp.Or(generations[seed], provingGenerations) {
			steps = append(steps, provingStep{b, engine.Next(b, boundary), engine.Counts(b, boundary)})
			b = steps[len(steps)-1].expected
		}
	}
	return steps
}

// lives is what a program with the slip makes of its cell.
func (s slip) lives(engine *board.Engine, step *provingStep) bool {
	count := step.counts[s.cell.Number()] - step.before.State(s.neighbour) + step.before.State(s.instead)
	return engine.Lives(step.before.State(s.cell), count)
}

func withBothBoundaries(t *testing.T, test func(t *testing.T, engine *board.Engine, boundary int)) {
	for _, boundary := range []int{game.Constant, game.Periodic} {
		t.Run(game.BoundaryName(boundary), func(t *testing.T) {
			t.Parallel()
			if err := board.WithEngine(func(engine *board.Engine) { test(t, engine, boundary) }); err != nil {
				t.Fatal(err)
			}
		})
	}
}

// Every neighbour of every border cell, dropped or replaced by every cell: 1.3 million slips a boundary.
func TestBoardsShowEverySlip(t *testing.T) {
	t.Parallel()
	withBothBoundaries(t, func(t *testing.T, engine *board.Engine, boundary int) {
		steps := provingSteps(engine, boundary)
		places := append(slices.Collect(board.All()), nowhere)
		for _, cell := range board.Where(board.Cell.OnEdge).Cells() {
			for _, neighbour := range cell.Neighbours(boundary) {
				for _, instead := range places {
					s, shown := slip{cell, neighbour, instead}, instead == neighbour || !instead.Inside() && !neighbour.Inside()
					for n := 0; n < len(steps) && !shown; n++ {
						shown = s.lives(engine, &steps[n]) != steps[n].expected.Has(cell)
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

// mutations drops and misplaces each neighbour of each corner, and of a cell on each edge.
func mutations(boundary int) (slips []slip) {
	for _, cell := range []board.Cell{{0, 0}, {0, 34}, {34, 0}, {34, 34}, {0, 11}, {34, 20}, {7, 0}, {28, 34}} {
		for n, neighbour := range cell.Neighbours(boundary) {
			if neighbour.Inside() {
				mistyped := neighbour
				mistyped[n%2]++
				slips = append(slips, slip{cell, neighbour, nowhere}, slip{cell, neighbour, mistyped.Wrapped()})
			}
		}
	}
	return slips
}

func TestEverySlipIsNamedWithItsCell(t *testing.T) {
	t.Parallel()
	withBothBoundaries(t, func(t *testing.T, engine *board.Engine, boundary int) {
		proving := provingSteps(engine, boundary)
		for _, s := range mutations(boundary) {
			var steps []board.Step
			for _, step := range proving {
				after := step.expected
				after.Set(s.cell, s.lives(engine, &step))
				steps = append(steps, board.Step{Before: step.before, After: after})
			}
			found := mistake.Diagnose(engine, boundary, steps)
			if want := fmt.Sprintf("Only %s goes wrong.", s.cell); found.ID != "wrong-neighbour" || found.Hint[:len(want)] != want {
				t.Errorf("%+v: got %+v", s, found)
			}
		}
	})
}
