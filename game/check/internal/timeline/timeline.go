// Package timeline finds generations in a recording. A program may draw once in a
// generation or a thousand times, and never says where one ends.
package timeline

import (
	"iter"

	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/runner"
)

// A View is one way to tell which cells a program means to be alive.
type View int

// The views, in the order to try them. Only the first is the handout's look.
const (
	Black    View = iota // the cell is gray0
	State                // its state is 1
	Painted              // it has any colour but the commonest and the fade's
	NotBlack             // the two colours are mixed up
	Views                // the number of views
)

// A Timeline is a recording, with each frame as a board under each view.
type Timeline struct {
	*runner.Recording
	Boards     [Views][]board.Board
	Background int // the colour of a cell that was never alive
}

// New reads a recording.
func New(recording *runner.Recording) *Timeline {
	r := &Timeline{Recording: recording}
	r.Background = r.commonestColour()
	var now [Views]board.Board
	for _, frame := range recording.Frames {
		for _, change := range frame.Changes {
			cell, state, colour := board.Numbered(change[0]), change[1], change[2]
			now[Black].Set(cell, colour == runner.Black)
			now[State].Set(cell, state == 1)
			now[Painted].Set(cell, colour != r.Background && !IsFadeShade(colour))
			now[NotBlack].Set(cell, colour != runner.Black)
		}
		for view := range Views {
			r.Boards[view] = append(r.Boards[view], now[view])
		}
	}
	return r
}

// Colours yields each frame's number, and every cell's colour in it.
// The colours are overwritten for the next frame.
func (r *Timeline) Colours() iter.Seq2[int, *board.Numbers] {
	return func(yield func(int, *board.Numbers) bool) {
		var colours board.Numbers
		for n := range colours {
			colours[n] = runner.Unseen
		}
		for n, frame := range r.Frames {
			for _, change := range frame.Changes {
				colours[change[0]] = change[2]
			}
			if !yield(n, &colours) {
				return
			}
		}
	}
}

// ColoursAt returns every cell's colour in one frame.
func (r *Timeline) ColoursAt(frame int) board.Numbers {
	for n, colours := range r.Colours() {
		if n == frame {
			return *colours
		}
	}
	return board.Numbers{}
}

// commonestColour looks just before the clicks or, with none, at the first pause.
func (r *Timeline) commonestColour() (commonest int) {
	frame := 0
	for frame < len(r.Frames)-1 && !r.Frames[frame].Paused {
		frame++
	}
	if len(r.Clicks) > 0 {
		frame = r.Clicks[0].Before - 1
	}
	counts, most := map[int]int{}, 0
	for _, colour := range r.ColoursAt(frame) {
		if counts[colour]++; counts[colour] > most && (!IsFadeShade(colour) || len(r.Clicks) > 0) {
			commonest, most = colour, counts[colour]
		}
	}
	return commonest
}

// IsFadeShade reports whether a colour is a grey between the live and the dead one.
func IsFadeShade(colour int) bool {
	level := colour & 0xff
	return colour == level*0x010101 && level >= 20 && level <= 220
}

// Find returns the first frame, from this one on, that shows a board; or -1.
func (r *Timeline) Find(wanted board.Board, view View, from int) int {
	for n := max(from, 0); n < len(r.Frames); n++ {
		if r.Boards[view][n] == wanted {
			return n
		}
	}
	return -1
}

// Nearest returns the fewest cells by which any frame, from this one on, differs from a board.
func (r *Timeline) Nearest(wanted board.Board, view View, from int) int {
	fewest := board.Size * board.Size
	for _, shown := range r.Boards[view][from:] {
		fewest = min(fewest, shown.Differences(wanted).Count())
	}
	return fewest
}

// Finished reports whether the program stopped of its own accord.
func (r *Timeline) Finished() bool { return r.End == runner.Exited || r.End == runner.Waiting }

// Crashed reports whether the run ended in a way that no right program's does, whatever it had shown.
// One that has nothing new to draw may well loop or print until it is stopped.
func (r *Timeline) Crashed() bool {
	return r.End == runner.Raised || r.End == runner.Memory || r.End == runner.Guarded || r.End == runner.Died
}
