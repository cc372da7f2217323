// Whether a film shows the right generations. This decides every pass, so it
// assumes nothing about when the program draws.

package reel

import (
	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/player"
)

// A Start is generation 0: a board, and a frame that shows it.
type Start struct {
	Board board.Board
	Frame int
}

// A Course is how far a film follows the rules.
type Course struct {
	Reached []int // the first frame of generation 1, generation 2, and so on
	Right   bool  // nothing in the film goes against them
}

// Follow looks for each generation in turn. Between two of them a frame may be
// half drawn or half wiped, but may show no cell that is alive in neither.
// rounds is the length that was ordered for the film.
func (r *Reel) Follow(start Start, reading Reading, rounds int, next func(board.Board) board.Board) Course {
	var course Course
	now, coming, shown := start.Board, next(start.Board), start.Board
	for n := start.Frame + 1; n < len(r.Frames); n++ {
		if r.Frames[n-1].Asked && len(course.Reached) >= 2 && shown == now && r.Boards[reading][n] != coming {
			course.Right = true // "Play again?" may begin a new board
			return course
		}
		shown = r.Boards[reading][n]
		if shown == coming && coming != now {
			course.Reached = append(course.Reached, n)
			now, coming = coming, next(coming)
		} else if !shown.Without(now.With(coming)).Empty() {
			return course
		}
	}

	generations := len(course.Reached)
	switch {
	case shown == now && coming == now: // nothing more should happen
		course.Right = true
	case r.End == player.Enough: // a few rounds a generation at most
		course.Right = generations >= max(1, rounds/6)
	case r.End == player.Frozen: // a loop of fixed length, in a program that then idles
		course.Right = shown == now && generations >= 3
	case r.Finished(): // it may wipe the grid as it ends; a guessed answer may have meant one step
		course.Right = (shown == now || shown.Empty()) && (generations >= 2 || generations == 1 && r.Guessed != "")
	}
	return course
}
