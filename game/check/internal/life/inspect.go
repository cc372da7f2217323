// What a program does with one cell in one step, for a person who has pointed at it.

package life

import (
	"fmt"
	"slices"

	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/life/timeline"
	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/player/event"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/internal/grid"
)

// Seen is what a person has seen of a step.
type Seen struct {
	Before board.Board
	After  *board.Board // nil if the step is yet to come
	Black  bool         // the cell was "gray0" after it
}

// Inspect explains a cell in a step, which it plays again in a second copy of the program.
func (l *Live) Inspect(seen Seen, boundary int, cell grid.Place) (sentences []string, err error) {
	err = withExercise(l.exercise.ctx, l.exercise.Program, func(e *exercise) {
		script := scriptFor(seen.Before, boundary)
		script.Rounds, script.Trace = suppliedGenerations, true
		sentences = append(e.inspectRule(seen, boundary, cell), e.inspectCount(script, cell)...)
		if seen.After == nil {
			return
		}
		r, pace := e.runBoard(seen.Before, script), l.paces[boundary]
		cuts := r.Generations(r.start, pace.View, pace.Separator)
		afresh := cuts[min(1, len(cuts)-1)].Board
		if len(r.reached) > 0 { // the right generation, though it may be drawn in parts
			afresh = r.Boards[r.view][r.reached[0]]
		}
		if afresh != *seen.After {
			sentences = append(sentences, "Started afresh on that board, your program takes a different step. It may keep something from earlier steps.")
			return
		}
		sentences = slices.Concat(sentences, e.inspectPasses(script, seen, cell),
			e.traceOfStep(r, &result.Example{Generation: 1, Cell: board.Pair(cell)}))
	})
	return sentences, err
}

func (e *exercise) inspectRule(seen Seen, boundary int, cell grid.Place) []string {
	state, neighbors, right := [2]string{"dead", "alive"}, board.Neighbors(cell, boundary), e.engine.Next(seen.Before, boundary)
	live := slices.DeleteFunc(neighbors[:], func(c grid.Place) bool { return !seen.Before.Has(c) })
	count := "no live neighbour"
	if len(live) == 1 {
		count = "1 live neighbour, " + live[0].String()
	} else if len(live) > 1 {
		count = fmt.Sprintf("%d live neighbours: %s", len(live), names(live, "and"))
	}
	verdict := fmt.Sprintf("So it should end %s.", state[right.State(cell)])
	if seen.After != nil {
		verdict += " Yours is " + state[seen.After.State(cell)]
		if seen.Black != seen.After.Has(cell) {
			verdict += map[bool]string{true: `, but its colour is "gray0"`, false: `, but its colour is not "gray0"`}[seen.Black]
		}
		verdict += "."
	}
	return []string{fmt.Sprintf("It begins %s, with %s.", state[seen.Before.State(cell)], count), verdict}
}

func (e *exercise) inspectCount(script player.Script, cell grid.Place) (trace []string) {
	script.Count = []event.Count{{Cells: []int{cell.Number()}}}
	t := e.play(script)
	call := fmt.Sprintf("Called by itself on that board, your getNeighbors(%d, %d)", cell.I, cell.J)
	if len(t.Counts) > 0 {
		return append([]string{call + " gives " + t.Counts[0][0] + "."}, e.traceOfCount(t, cell, script.Boundary)...)
	}
	if problem, ok := e.problem(t); ok && t.Counts != nil {
		trace = append(trace, call+" gives no answer. "+problem.Reason)
	}
	return trace
}

// inspectPasses names a neighbor that the step changes before it counts for the cell, if there is one.
func (e *exercise) inspectPasses(script player.Script, seen Seen, cell grid.Place) (trace []string) {
	r, changed := e.runSupplied(seen.Before, script, timeline.State), seen.Before.Differences(*seen.After)
	r.Notes = slices.DeleteFunc(r.Notes, func(n player.Note) bool {
		return n.Action == event.Counted && n.Cell != cell.Number() || n.Action == event.SetState && !changed.Has(grid.Numbered(n.Cell))
	})
	if early := changedBeforeCounted(r, event.SetState); early != nil {
		trace = append(trace, early.words())
	}
	return trace
}
