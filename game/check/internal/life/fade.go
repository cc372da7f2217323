// The bonus line: a cell that dies fades through four greys.

package life

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/runner"
	"turtlelife/game/check/internal/timeline"
	"turtlelife/turtle/tkcolor"
)

// fadeLength is the number of generations from a cell's death to its last shade.
const fadeLength = 5

func (e *exercise) judgeFade(both ...*series) result.Part {
	attempted, verdict := false, result.Unchecked
	for _, s := range both {
		r := cmp.Or(s.long, s.runs[0])
		if len(r.Frames) == 0 || !r.changes(r.view, r.start.Frame) {
			continue
		}
		if !fades(r) {
			verdict = result.Part{Status: result.Skipped}
			continue
		}
		attempted = true
		if s.wrong != nil || r.view != timeline.Black || r.stride != 1 {
			continue
		}
		reasons := map[*result.Example]string{}
		if x := e.smallest(s, r, func(r *run) *result.Example {
			x, reason := e.wrongShade(r)
			reasons[x] = reason
			return x
		}); x != nil {
			part := result.Failed(reasons[x])
			part.Example = x
			return doubted(r.Timeline, part)
		}
		if len(r.reached) > fadeLength {
			verdict = result.Passed
		}
	}
	if attempted && verdict != result.Passed {
		return result.CannotTell("Dead cells fade, but to judge that takes several right generations in a row.")
	}
	return verdict
}

// fades reports whether any cell gets a grey that is neither the live nor the dead one.
func fades(r *run) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(r.Names)), func(colour int) bool {
		return colour != r.Background && timeline.IsFadeShade(colour)
	})
}

// wrongShade returns the first generation that no frame shows in the game's own shades, or nil.
func (e *exercise) wrongShade(r *run) (*result.Example, string) {
	if !r.right || len(r.reached) == 0 {
		return nil, ""
	}
	boards := r.Boards[timeline.Black]
	live := []board.Board{r.start.Board}
	for _, frame := range r.reached {
		live = append(live, boards[frame])
	}
	if r.End == runner.Enough {
		live = live[:len(live)-1] // the recording may have ended before its shades were painted
	}
	shades := e.engine.Fade(r.start.Board, r.script.Boundary, len(live)-1)
	atStart := r.ColoursAt(r.start.Frame)

	// The frames of one generation are those with its live cells. Any one may be the finished one.
	type miss struct{ count, cell, colour int }
	nearest := make([]miss, len(shades))
	generation := 0
	for frame, colours := range r.Colours() {
		for generation < len(r.reached) && frame >= r.reached[generation] {
			generation++
		}
		if generation == 0 || generation > len(shades) || boards[frame] != live[generation] {
			continue
		}
		var m miss
		for cell, colour := range colours {
			// A cell that was already fading at the start has an age that nobody knows.
			unknownAge := atStart[cell] != r.Background && timeline.IsFadeShade(atStart[cell]) && generation < fadeLength
			if !unknownAge && !sameShade(shades[generation-1][cell], colour, r.Background) {
				if m.count++; m.count == 1 {
					m.cell, m.colour = cell, colour
				}
			}
		}
		if best := &nearest[generation-1]; frame == r.reached[generation-1] || m.count < best.count {
			*best = m
		}
	}

	n := slices.IndexFunc(nearest, func(m miss) bool { return m.count > 0 })
	if n < 0 {
		return nil, ""
	}
	cell := board.Numbered(nearest[n].cell)
	return e.example(r, n+1, cell, live[n], live[n+1], live[n+1]),
		fmt.Sprintf(`In generation %d, %s should be %q, but is %q. A cell that dies turns "gray50", then goes one `+
			`shade lighter a step as far as "gray90". A cell that was never alive stays "gray90".`,
			n+1, cell, shades[n][cell.Number()], r.Names[nearest[n].colour])
}

// sameShade allows for the rounding of a grey that is given as numbers,
// and for a program's own colour for the long dead.
func sameShade(name string, colour, blank int) bool {
	grey, _ := tkcolor.Lookup(name)
	wanted := int(grey.R) * 0x010101
	return sameGrey(colour, wanted) || !timeline.IsFadeShade(wanted) && wanted != runner.Black && colour == blank
}

func sameGrey(colour, grey int) bool {
	level := colour & 0xff
	return colour == level*0x010101 && max(level-grey&0xff, grey&0xff-level) <= 3
}
