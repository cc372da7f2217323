// The bonus line: a cell that dies fades through four greys.

package check

import (
	"fmt"
	"maps"
	"slices"

	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/reel"
)

// fadeLength is the number of generations from a cell's death to its last shade.
const fadeLength = 5

func (e *exam) judgeFade(trials ...*trial) Part {
	attempted, verdict := false, unchecked
	for _, t := range trials {
		r := t.runs[0]
		if len(r.Frames) == 0 || !r.changes(r.reading, r.start.Frame) {
			continue
		}
		if !fades(r) {
			verdict = Part{Status: Skipped}
			continue
		}
		attempted = true
		if t.wrong != nil || r.reading != reel.Black || r.stride != 1 {
			continue
		}
		if len(r.reached) <= fadeLength+1 {
			r = e.runBoard(crowdedBoard(r.order.Seed), t.paced(r, fadeLength+3))
		}
		reasons := map[*Example]string{}
		if x := e.smallest(t, r, func(r *run) *Example {
			x, reason := e.wrongShade(r)
			reasons[x] = reason
			return x
		}); x != nil {
			part := failed(reasons[x])
			part.Example = x
			return doubted(r.Reel, part)
		}
		if len(r.reached) > fadeLength {
			verdict = passed
		}
	}
	if attempted && verdict != passed {
		return cannotTell("Dead cells fade, but to judge that takes several right generations in a row.")
	}
	return verdict
}

// fades reports whether any cell gets a grey that is neither the live nor the dead one.
func fades(r *run) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(r.Names)), func(colour int) bool {
		return colour != r.Blank && reel.IsFadeShade(colour)
	})
}

// wrongShade returns the first generation that no frame shows in the game's own shades, or nil.
func (e *exam) wrongShade(r *run) (*Example, string) {
	if !r.right || len(r.reached) == 0 {
		return nil, ""
	}
	boards := r.Boards[reel.Black]
	live := []board.Board{r.start.Board}
	for _, frame := range r.reached {
		live = append(live, boards[frame])
	}
	if r.End == player.Enough {
		live = live[:len(live)-1] // the film may have ended before its shades were painted
	}
	shades := e.engine.Fade(r.start.Board, r.order.Boundary, len(live)-1)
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
			unknownAge := atStart[cell] != r.Blank && reel.IsFadeShade(atStart[cell]) && generation < fadeLength
			if !unknownAge && !sameShade(shades[generation-1][cell], colour, r.Blank) {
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
	wanted, _ := board.Colour(name)
	level := colour & 0xff
	if !reel.IsFadeShade(wanted) && wanted != player.Black && colour == blank {
		return true
	}
	return colour == level*0x010101 && max(level-wanted&0xff, wanted&0xff-level) <= 3
}
