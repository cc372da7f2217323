// The bonus line: a cell that dies fades through four greys.

package life

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/life/timeline"
	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/player/event"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/tkcolor"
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
		if shown, x := e.smallest(s, r, func(r *run) *result.Example {
			x, reason := e.wrongShade(r)
			reasons[x] = reason
			return x
		}); x != nil {
			part := result.Failed(reasons[x])
			if part.Example = x; !e.brief {
				traceShade(&part, e.traced(shown))
			}
			return doubted(r.Timeline, part)
		}
		if len(r.reached) > fadeLength {
			verdict = result.Passed
		}
	}
	if attempted && !verdict.Is(result.Passed) {
		return result.CannotTell("Dead cells fade, but to judge that takes several right generations in a row.")
	}
	return verdict
}

// traceShade says which lines gave an example's cell its shade. A function that
// sets it, and also reads colors, is what decides the next shade, so that is named.
func traceShade(part *result.Part, r *run) {
	x := part.Example
	part.Trace = append(part.Trace, settings(r, x, event.SetColor)...)
	for _, set := range notesAbout(r.notesOf(x.Generation), event.SetColor, board.Paired(x.Cell).Number()) {
		if slices.ContainsFunc(r.Notes, func(n player.Note) bool {
			return n.Function == set.Function && n.Action == event.Read && n.Value != "state"
		}) {
			part.Function = set.Function
		}
	}
}

// fades reports whether any cell gets a grey that is neither the live nor the dead one.
func fades(r *run) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(r.Names)), func(color int) bool {
		return color != r.Background && timeline.IsFadeShade(color)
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
	if r.End == player.Enough {
		live = live[:len(live)-1] // the recording may have ended before its shades were painted
	}
	shades := e.engine.Fade(r.start.Board, r.script.Boundary, len(live)-1)
	atStart := r.ColorsAt(r.start.Frame)

	// The frames of one generation are those with its live cells. Any one may be the finished one.
	type miss struct{ count, cell, color int }
	nearest := make([]miss, len(shades))
	generation := 0
	for frame, colors := range r.Colors() {
		for generation < len(r.reached) && frame >= r.reached[generation] {
			generation++
		}
		if generation == 0 || generation > len(shades) || boards[frame] != live[generation] {
			continue
		}
		var m miss
		for cell, color := range colors {
			// A cell that was already fading at the start has an age that nobody knows.
			unknownAge := atStart[cell] != r.Background && timeline.IsFadeShade(atStart[cell]) && generation < fadeLength
			if !unknownAge && !sameShade(shades[generation-1][cell], color, r.Background) {
				if m.count++; m.count == 1 {
					m.cell, m.color = cell, color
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
	cell := grid.Numbered(nearest[n].cell)
	return e.example(r, n+1, cell, live[n], live[n+1], live[n+1]),
		fmt.Sprintf(`In generation %d, %s should be %q, but is %q. A cell that dies turns "gray50", then goes one `+
			`shade lighter a step as far as "gray90". A cell that was never alive stays "gray90".`,
			n+1, cell, shades[n][cell.Number()], r.Names[nearest[n].color])
}

// sameShade allows for the rounding of a grey that is given as numbers,
// and for a program's own color for the long dead.
func sameShade(name string, color, blank int) bool {
	grey, _ := tkcolor.Lookup(name)
	wanted := int(grey.R) * 0x010101
	return sameGrey(color, wanted) || !timeline.IsFadeShade(wanted) && wanted != event.Black && color == blank
}

func sameGrey(color, grey int) bool {
	level := color & 0xff
	return color == level*0x010101 && max(level-grey&0xff, grey&0xff-level) <= 3
}
