// The colours line: a live cell is gray0, and a dead one is not.

package life

import (
	"cmp"
	"fmt"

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
			if problem := cmp.Or(unseen(r), wrongDeadColour(r), e.wrongFirstPicture(r)); problem != "" {
				return doubted(r.Timeline, result.Failed(problem))
			}
			verdict = result.Passed
		}
	}
	return verdict
}

// unseen says why a person would not see generations that are right, if they would not.
func unseen(r *run) string {
	if r.Covered > 0 {
		return fmt.Sprintf("A cell cannot be seen, since another turtle stands on top of it. "+
			"The program makes %d turtles, and the grid has %d cells.", r.Turtles, board.Size*board.Size)
	}
	if !r.right {
		return ""
	}
	shown := 0
	for n := 1; n < len(r.reached); n++ {
		for frame := r.reached[n-1]; frame < r.reached[n]; frame++ {
			if r.Frames[frame].Drawn && r.Boards[r.view][frame] == r.Boards[r.view][r.reached[n-1]] {
				shown++
				break
			}
		}
	}
	if shown < (len(r.reached)-1)/longestStride {
		return "The window never shows the new generations: " + needsUpdate
	}
	return ""
}

const (
	deadColour = 0xe5e5e5 // "gray90"

	// A fade is the bonus's business, so a cell may have any colour but black for so many generations after it dies.
	fadingTime = 10
)

// looksDead reports whether a colour is none at all, or a grey from the fade's darkest to white.
func looksDead(colour int) bool {
	red, green, blue := colour>>16, colour>>8&0xff, colour&0xff
	least := min(red, green, blue)
	return colour == runner.Unseen || least >= 127 && max(red, green, blue)-least <= 10
}

// wrongDeadColour explains the first cell that has long been dead and does not look it, if there is one.
func wrongDeadColour(r *run) string {
	const handout = ` The handout says that a dead cell is "gray90".`
	if !looksDead(r.Background) && r.Background != runner.Black {
		return fmt.Sprintf("Dead cells are %q.", r.Names[r.Background]) + handout
	}
	var lastAlive board.Numbers
	generation := 0
	for frame, colours := range r.Colours() {
		if !r.right || generation == len(r.reached) || frame != r.reached[generation] {
			continue
		}
		generation++
		for cell, colour := range colours {
			if r.Boards[r.view][frame].Has(board.Numbered(cell)) {
				lastAlive[cell] = generation
			} else if generation-lastAlive[cell] >= fadingTime && !looksDead(colour) {
				return fmt.Sprintf("In generation %d, %s has been dead for %d generations, but is %q.",
					generation, board.Numbered(cell), generation-lastAlive[cell], r.Names[colour]) + handout
			}
		}
	}
	return ""
}

// wrongFirstPicture explains a board of the program's own that is drawn, but never with just its live cells black.
// The run is judged from the picture after it, which is generation 1.
func (e *exercise) wrongFirstPicture(r *run) string {
	if r.clicked || !r.right || r.view != timeline.Black {
		return ""
	}
	for n := r.start.Frame - 1; n >= 0; n-- {
		states := r.Boards[timeline.State][n]
		if r.Frames[n].Drawn && isPattern(states) && e.engine.Next(states, r.script.Boundary) == r.start.Board &&
			r.Find(states, timeline.Black, 0) < 0 {
			return `In the first picture, the live cells are not just the ones that are "gray0".`
		}
	}
	return ""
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
		// What a second click leaves behind is for the clicking line.
		if n == 0 && (!r.clicked || len(r.script.Twice) > 0) || r.Find(generation.Board, timeline.Black, from) >= 0 {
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
