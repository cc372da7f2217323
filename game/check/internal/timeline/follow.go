// Whether a recording shows the right generations. This decides every pass, so it
// assumes nothing about when the program draws.

package timeline

import (
	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/runner"
)

// A Start is generation 0: a board, and a frame that shows it.
type Start struct {
	Board board.Board
	Frame int
}

// A Progress is how far a recording follows the rules.
type Progress struct {
	Reached []int // the first frame of generation 1, generation 2, and so on
	Right   bool  // nothing in the recording goes against them
}

// Follow looks for each generation in turn. Between two of them a frame may be
// half drawn or half wiped, but may show no cell that is alive in neither.
// rounds is the length that was asked for the recording.
func (r *Timeline) Follow(start Start, view View, rounds int, next func(board.Board) board.Board) Progress {
	var progress Progress
	now, coming, shown := start.Board, next(start.Board), start.Board
	for n := start.Frame + 1; n < len(r.Frames); n++ {
		if r.Frames[n-1].Asked && len(progress.Reached) >= 2 && shown == now && r.Boards[view][n] != coming {
			progress.Right = true // "Play again?" may begin a new board
			return progress
		}
		shown = r.Boards[view][n]
		if shown == coming && coming != now {
			progress.Reached = append(progress.Reached, n)
			now, coming = coming, next(coming)
		} else if !shown.Without(now.With(coming)).Empty() {
			return progress
		}
	}

	generations := len(progress.Reached)
	switch {
	case shown == now && coming == now: // nothing more should happen
		progress.Right = true
	case r.End == runner.Enough: // a few rounds a generation at most
		progress.Right = generations >= max(1, rounds/6)
	case r.End == runner.Frozen: // a loop of fixed length, in a program that then idles
		progress.Right = shown == now && generations >= 3
	case r.Finished(): // it may wipe the grid as it ends; a guessed answer may have meant one step
		progress.Right = (shown == now || shown.Empty()) && (generations >= 2 || generations == 1 && r.Guessed != "")
	}
	return progress
}
