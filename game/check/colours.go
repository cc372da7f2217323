// The colours line: a live cell is gray0, and a dead one is not.

package check

import (
	"fmt"
	"slices"

	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/mistake"
	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/reel"
)

func (e *exam) judgeColours(trials ...*trial) Part {
	verdict := unchecked
	for _, t := range trials {
		for _, r := range t.runs {
			// In a wrong run with no states, there is nothing to hold the colours against.
			if !r.right && (r.reading != reel.State || !r.clicked) || len(r.Frames) == 0 {
				continue
			}
			if x := e.smallest(t, r, func(r *run) *Example { return e.wrongColour(t, r) }); x != nil {
				part := failed(explainColour(x))
				part.Example, part.Mistake, part.Hint = x, mistake.WrongColour.ID, mistake.WrongColour.Hint
				return doubted(r.Reel, part)
			}
			if later := r.Frames[r.start.Frame+1:]; len(r.reached) > 2 && !slices.ContainsFunc(later[:len(later)-1], drawn) {
				return doubted(r.Reel, failed("The window never shows the new generations: "+
					"with tracer(0), nothing is drawn until update() is called."))
			}
			verdict = passed
		}
	}
	return verdict
}

func drawn(frame player.Frame) bool { return frame.Drawn }

// wrongColour returns the first generation whose live cells are never just the black ones, or nil.
func (e *exam) wrongColour(t *trial, r *run) *Example {
	generations := []reel.Start{r.start}
	if r.right {
		for _, frame := range r.reached {
			generations = append(generations, reel.Start{Board: r.Boards[r.reading][frame], Frame: frame})
		}
	} else if r.reading == reel.State {
		generations = r.Generations(r.start, r.reading, t.beat)
	}
	if last := len(generations) - 1; last > 0 && r.End != player.Frozen {
		generations = generations[:last] // the film may have ended before it was painted
	}

	for n, generation := range generations {
		from := generations[max(0, n-1)].Frame
		if n == 0 && r.clicked {
			from = r.Clicks[0].After - 1
		}
		if n == 0 && !r.clicked || r.Find(generation.Board, reel.Black, from) >= 0 {
			continue
		}
		shown := generation.Frame
		for n > 0 && shown+1 < len(r.Frames) && r.Boards[r.reading][shown+1] == generation.Board {
			shown++
		}
		return e.compare(r, n, generations[max(0, n-1)].Board, generation.Board, r.Boards[reel.Black][shown])
	}
	return nil
}

func explainColour(x *Example) string {
	when := fmt.Sprintf("In generation %d", x.Generation)
	if x.Generation == 0 {
		when = "After the clicks"
	}
	what := `is dead, but is "gray0"`
	if expected := boardOf(x.Expected); expected.Has(x.Cell) {
		what = `is alive, but is not "gray0"`
	}
	return fmt.Sprintf("%s, %s %s.", when, board.Cell(x.Cell), what)
}
