// The trace of a wrong cell, in a beginner's words.

package life

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/life/mistake"
	"turtlelife/game/check/internal/life/timeline"
	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/player/event"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/internal/grid"
)

// traceOfCount says which cells one call of getNeighbors read.
func (e *exercise) traceOfCount(t *timeline.Timeline, cell grid.Place, boundary int) (trace []string) {
	reads := map[grid.Place][]player.Note{}
	for _, n := range t.Notes {
		if n.Action == event.Read {
			reads[grid.Numbered(n.Cell)] = append(reads[grid.Numbered(n.Cell)], n)
		}
	}
	var read board.Board
	for c := range reads {
		read.Set(c, true)
	}
	around := board.Neighbors(cell, boundary)
	neighbors := board.Where(func(c grid.Place) bool { return slices.Contains(around[:], c) })
	switch missed := neighbors.Without(read); {
	case read.Empty():
		trace = append(trace, fmt.Sprintf("For %s, getNeighbors read no cell's state.", cell))
	case missed.Empty():
		trace = append(trace, fmt.Sprintf("For %s, getNeighbors read all %d neighbours.", cell, neighbors.Count()))
	default:
		trace = append(trace, fmt.Sprintf("For %s, getNeighbors read %d of its %d neighbours. It never read %s.",
			cell, neighbors.Within(read).Count(), neighbors.Count(), names(missed.Cells(), "or")))
	}
	if read.Has(cell) {
		trace = append(trace, fmt.Sprintf("%s read %s itself.", capital(lines(reads[cell])), cell))
	}
	if others := read.Without(neighbors).Without(board.Of(cell)).Cells(); len(others) > 0 {
		others = others[:min(len(others), 5)]
		var notes []player.Note
		for _, c := range others {
			notes = append(notes, reads[c]...)
		}
		trace = append(trace, fmt.Sprintf("%s read %s, though no neighbour is there.", capital(lines(notes)), names(others, "and")))
	}
	if name, value := boundaryVariable(t); name != "" {
		trace = append(trace, fmt.Sprintf("%s was %s.", name, value))
	}
	return trace
}

// traceOfReads says how often one step read a cell in the middle, on an edge and in a corner.
func traceOfReads(r *run) (trace []string) {
	if len(notesAbout(r.notesOf(2), event.Read, anyCell)) == 0 { // so the first step's end is not known
		return nil
	}
	notes := r.notesOf(1)
	for _, cell := range []grid.Place{grid.At(17, 17), grid.At(0, 17), grid.At(34, 34)} {
		reads := notesAbout(notes, event.Read, cell.Number())
		if len(reads) > 0 {
			trace = append(trace, fmt.Sprintf("In one step, %s read %s %s.", lines(reads), cell, times(len(reads))))
		} else if len(notes) > 0 {
			trace = append(trace, fmt.Sprintf("In one step, no line read %s.", cell))
		}
	}
	return trace
}

func times(n int) string {
	return cmp.Or(map[int]string{1: "once", 2: "twice"}[n], fmt.Sprintf("%d times", n))
}

// traceOfStep says which lines set the state and the color of an example's cell.
func (e *exercise) traceOfStep(r *run, x *result.Example) (trace []string) {
	if x == nil || x.Generation == 0 {
		return nil
	}
	all, cell := r.notesOf(x.Generation), board.Paired(x.Cell)
	if len(all) == 0 || r.script.Supply == nil && !r.HasStates() {
		return nil
	}
	if r.script.Supply != nil && r.hasAll(x.Generation, event.Counted) && len(notesAbout(all, event.Counted, cell.Number())) == 0 {
		trace = append(trace, fmt.Sprintf("getNeighbors was never called for %s.", cell))
	}
	return slices.Concat(trace, settings(r, x, event.SetState), settings(r, x, event.SetColor))
}

// settings says which lines set the state, or the color, of an example's cell.
func settings(r *run, x *result.Example, action event.Action) (trace []string) {
	step, cell := r.notesOf(x.Generation), board.Paired(x.Cell)
	if len(step) == 0 || !r.hasAll(x.Generation, action) {
		return nil
	}
	what := map[event.Action]string{event.SetState: "state", event.SetColor: "colour"}[action]
	own, others := notesAbout(step, action, cell.Number()), notesAbout(step, action, anyCell)
	// On a board that stays still, the steps run together.
	own = slices.CompactFunc(own, func(a, b player.Note) bool { return a.Line == b.Line && a.Value == b.Value })
	for _, n := range own[:min(len(own), 4)] {
		trace = append(trace, fmt.Sprintf("%s set the %s of %s to %s.", capital(lines([]player.Note{n})), what, cell, n.Value))
	}
	if len(own) == 0 && len(others) > 0 {
		trace = append(trace, fmt.Sprintf("No line set the %s of %s, though %s set another cell's.", what, cell, lines(others)))
	} else if len(own) == 0 {
		trace = append(trace, fmt.Sprintf("No line set the %s of %s.", what, cell))
	}
	return trace
}

func (c earlyChange) words() string {
	changed := grid.Numbered(c.changed.Cell)
	first := fmt.Sprintf("%s changed %s", capital(lines([]player.Note{c.changed})), changed)
	return fmt.Sprintf("%s before %s counted it for %s.", first, lines([]player.Note{c.counted}), c.neighbor)
}

// lines words where notes were taken, as in "lines 58 and 60".
func lines(notes []player.Note) string {
	seen := map[int]bool{}
	for _, n := range notes {
		seen[n.Line] = true
	}
	var numbers []string
	for _, line := range slices.Sorted(maps.Keys(seen)) {
		numbers = append(numbers, strconv.Itoa(line))
	}
	switch {
	case seen[0]:
		return "another file"
	case len(numbers) == 1:
		return "line " + numbers[0]
	}
	return "lines " + mistake.List(numbers, "and")
}

func names(cells []grid.Place, last string) string {
	var all []string
	for _, c := range cells {
		all = append(all, c.String())
	}
	return mistake.List(all, last)
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
