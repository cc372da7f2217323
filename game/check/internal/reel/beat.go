// Cutting a wrong program's film into generations, to say what went wrong.

package reel

import (
	"slices"

	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/player"
)

// A Beat is what marks the end of a program's generations.
type Beat int

const (
	everyDraw  Beat = iota
	everyPause      // it draws in pieces, and then sleeps
	rowSweep        // it draws in pieces, and then goes back to the top
	columnSweep
)

// FindBeat needs a film of a crowded board, where a whole generation changes
// cells all over the grid, and the next changes some of them again.
func (r *Reel) FindBeat(start Start, reading Reading) Beat {
	cuts := func(beat Beat) []Start { return r.Generations(start, reading, beat) }
	draws, pauses := cuts(everyDraw), cuts(everyPause)
	switch {
	case changeAgain(draws) && !inPieces(draws):
		return everyDraw
	case changeAgain(pauses) && !inPieces(pauses):
		return everyPause
	case !inPieces(draws):
		return everyDraw
	case len(cuts(columnSweep)) < len(cuts(rowSweep)):
		return columnSweep
	}
	return rowSweep
}

// firstChanges returns the cells that differ from one cut to the next, for the first few.
func firstChanges(cuts []Start) (changes []board.Board) {
	for n := 1; n < min(len(cuts), 5); n++ {
		changes = append(changes, cuts[n].Board.Differences(cuts[n-1].Board))
	}
	return changes
}

func changeAgain(cuts []Start) bool {
	changes := firstChanges(cuts)
	for n := 1; n < len(changes); n++ {
		if !changes[n].Overlaps(changes[n-1]) {
			return false
		}
	}
	return len(changes) >= 2
}

// inPieces reports whether the first cuts change one row or one column each.
func inPieces(cuts []Start) bool {
	changes := firstChanges(cuts)
	for _, change := range changes {
		cells := change.Cells()
		differ := func(axis int) bool {
			return slices.ContainsFunc(cells, func(c board.Cell) bool { return c[axis] != cells[0][axis] })
		}
		if differ(0) && differ(1) {
			return false
		}
	}
	return len(changes) >= 2
}

// Generations returns start, and then each different board that ends a beat.
func (r *Reel) Generations(start Start, reading Reading, beat Beat) []Start {
	cuts := []Start{start}
	for n := start.Frame + 1; n < len(r.Frames); n++ {
		shown, last := r.Boards[reading][n], len(cuts)-1
		if shown == cuts[last].Board || !r.endsBeat(n, cuts[last].Board, reading, beat) {
			continue
		}
		if last > 0 && cuts[last].Board.Empty() { // the grid was only being wiped
			if cuts = cuts[:last]; shown == cuts[last-1].Board {
				continue
			}
		}
		cuts = append(cuts, Start{shown, n})
	}
	if last := len(cuts) - 1; last > 0 && cuts[last].Board.Empty() && r.End == player.Enough {
		return cuts[:last] // perhaps a wipe too
	}
	return cuts
}

// endsBeat reports whether frame n ends a beat that began with the board before.
func (r *Reel) endsBeat(n int, before board.Board, reading Reading, beat Beat) bool {
	boards := r.Boards[reading]
	switch {
	case beat == everyDraw:
		return true
	case beat == everyPause:
		return r.Frames[n].Paused
	case n == len(boards)-1:
		return r.End != player.Enough
	case boards[n] == boards[n+1]:
		return false
	}
	done, coming := boards[n].Differences(before), boards[n+1].Differences(boards[n])
	if beat == columnSweep {
		done, coming = done.Transposed(), coming.Transposed()
	}
	return coming.Cells()[0].Number() <= done.Cells()[done.Count()-1].Number()
}
