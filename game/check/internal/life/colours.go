// The colours line: a live cell is gray0, and a dead one is not.

package life

import (
	"fmt"
	"slices"

	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/mistake"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/runner"
	"turtlelife/game/check/internal/timeline"
)

func (e *exercise) judgeColours(both ...*series) result.Part {
	verdict := result.Unchecked
	for _, s := range both {
		for _, r := range s.runs {
			// In a wrong run with no states, there is nothing to hold the colours against.
			if !r.right && (r.view != timeline.State || !r.clicked) || len(r.Frames) == 0 {
				continue
			}
			if x := e.smallest(s, r, func(r *run) *result.Example { return e.wrongColour(s, r) }); x != nil {
				x.Key = `O is "gray0"`
				part := result.Failed(explainColour(x))
				part.Example, part.Mistake, part.Hint = x, mistake.WrongColour.ID, mistake.WrongColour.Hint
				return doubted(r.Timeline, part)
			}
			if later := r.Frames[r.start.Frame+1:]; len(r.reached) > 2 && !slices.ContainsFunc(later[:len(later)-1], drawn) {
				return doubted(r.Timeline, result.Failed("The window never shows the new generations: "+
					"with tracer(0), nothing is drawn until update() is called."))
			}
			verdict = result.Passed
		}
	}
	return verdict
}

func drawn(frame runner.Frame) bool { return frame.Drawn }

// wrongColour returns the first generation whose live cells are never just the black ones, or nil.
func (e *exercise) wrongColour(s *series, r *run) *result.Example {
	generations := []timeline.Start{r.start}
	if r.right {
		for _, frame := range r.reached {
			generations = append(generations, timeline.Start{Board: r.Boards[r.view][frame], Frame: frame})
		}
	} else if r.view == timeline.State {
		generations = r.Generations(r.start, r.view, s.separator)
	}
	if last := len(generations) - 1; last > 0 && r.End != runner.Frozen {
		generations = generations[:last] // the recording may have ended before it was painted
	}

	for n, generation := range generations {
		from := generations[max(0, n-1)].Frame
		if n == 0 && r.clicked {
			from = r.Clicks[0].After - 1
		}
		if n == 0 && !r.clicked || r.Find(generation.Board, timeline.Black, from) >= 0 {
			continue
		}
		shown := generation.Frame
		for n > 0 && shown+1 < len(r.Frames) && r.Boards[r.view][shown+1] == generation.Board {
			shown++
		}
		return e.compare(r, n, generations[max(0, n-1)].Board, generation.Board, r.Boards[timeline.Black][shown])
	}
	return nil
}

func explainColour(x *result.Example) string {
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
