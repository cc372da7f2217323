// One board's film: where the game starts in it, and whether it is right from there.

package check

import (
	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/reel"
)

type run struct {
	*reel.Reel
	order   player.Order
	start   reel.Start
	clicked bool // start is the board that was asked for, so another can be asked for too

	right   bool
	reading reel.Reading // the one under which it is right, or else the likeliest
	reached []int        // if it is right, the first frame of each generation
	stride  int          // and how many generations pass between two that it shows
}

// longestStride allows for a program that draws only every few generations.
const longestStride = 5

func (e *exam) newRun(order player.Order) *run { return &run{Reel: e.play(order), order: order} }

// runBoard plays the program on one board, and judges the film.
func (e *exam) runBoard(wanted board.Board, order player.Order) *run {
	order.Boards = toClick(wanted)
	r := e.newRun(order)
	if len(r.Frames) == 0 {
		return r
	}
	from := 0
	if clicksWork(r.Reel) {
		from = r.Clicks[0].After - 1
		if e.followFromClicks(r, wanted, from) {
			return r
		}
		if r.clicked && (order.Patience > 0 || !r.wasBlank() || !e.howItSeeds().atPlay) {
			return r
		}
	}
	r.clicked = false
	e.followFromShown(r, from)
	return r
}

// clicksWork reports whether anything changed from the first clicks on.
func clicksWork(film *reel.Reel) bool {
	return len(film.Clicks) > 0 && film.Clicks[0].After > 0 && len(film.Frames) > film.Clicks[0].Before
}

// wasBlank reports whether the program had shown no board of its own before the clicks.
func (r *run) wasBlank() bool { return !isPattern(r.Boards[reel.Black][r.Clicks[0].Before-1]) }

func (e *exam) followFromClicks(r *run, wanted board.Board, from int) bool {
	var frames [reel.Readings]int
	first := len(r.Frames)
	for reading := range reel.Readings {
		if frames[reading] = r.Find(wanted, reading, from); frames[reading] >= 0 {
			first, r.clicked = min(first, frames[reading]), true
		}
	}
	if !r.clicked {
		return false
	}
	startFor := func(reading reel.Reading) reel.Start {
		return reel.Start{Board: wanted, Frame: max(first, frames[reading])}
	}
	for stride := 1; stride <= longestStride; stride++ {
		for reading := range reel.Readings {
			// A reading that cannot see the clicked board must at least see it change,
			// and a stride must hold for long enough to be no accident.
			course := e.follow(r, startFor(reading), reading, stride)
			if seen := len(course.Reached); course.Right && (frames[reading] >= 0 || seen > 0) && (stride == 1 || seen >= 3) {
				r.accept(startFor(reading), reading, stride, course)
				return true
			}
		}
	}

	// The states are the surest guide, unless the program leaves them as the
	// clicks set them, or its colours come much nearer to the next generation.
	next := e.engine.Next(wanted, r.order.Boundary)
	coloursNearer := frames[reel.Black] >= 0 && 2*r.Nearest(next, reel.Black, first) < r.Nearest(next, reel.State, first)
	r.reading = reel.Black
	if frames[reel.State] >= 0 && r.changes(reel.State, frames[reel.State]) && !coloursNearer {
		r.reading = reel.State
	} else if frames[reel.Black] < 0 && frames[reel.Painted] >= 0 {
		r.reading = reel.Painted
	} else if frames[reel.Black] < 0 {
		r.reading = reel.State
	}
	r.start = startFor(r.reading)
	return false
}

func (e *exam) follow(r *run, start reel.Start, reading reel.Reading, stride int) reel.Course {
	return r.Follow(start, reading, r.order.Rounds, func(b board.Board) board.Board {
		for range stride {
			b = e.engine.Next(b, r.order.Boundary)
		}
		return b
	})
}

func (r *run) accept(start reel.Start, reading reel.Reading, stride int, course reel.Course) {
	r.right, r.start, r.reading, r.stride, r.reached = true, start, reading, stride, course.Reached
}

// changes reports whether any later frame differs from this one.
func (r *run) changes(reading reel.Reading, frame int) bool {
	for _, b := range r.Boards[reading][frame:] {
		if b != r.Boards[reading][frame] {
			return true
		}
	}
	return false
}
