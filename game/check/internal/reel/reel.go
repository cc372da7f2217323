// Package reel finds generations in a film. A program may draw once in a
// generation or a thousand times, and never says where one ends.
package reel

import (
	"iter"

	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/player"
)

// A Reading is one way to tell which cells a program means to be alive.
type Reading int

// The readings, in the order to try them. Only the first is the handout's look.
const (
	Black    Reading = iota // the cell is gray0
	State                   // its state is 1
	Painted                 // it has any colour but the commonest and the fade's
	NotBlack                // the two colours are mixed up
	Readings                // the number of readings
)

// A Reel is a film, with each frame as a board under each reading.
type Reel struct {
	*player.Film
	Boards [Readings][]board.Board
	Blank  int // the colour of a cell that was never alive
}

// New reads a film.
func New(film *player.Film) *Reel {
	r := &Reel{Film: film}
	r.Blank = r.commonestColour()
	var now [Readings]board.Board
	for _, frame := range film.Frames {
		for _, change := range frame.Changes {
			cell, state, colour := board.Numbered(change[0]), change[1], change[2]
			now[Black].Set(cell, colour == player.Black)
			now[State].Set(cell, state == 1)
			now[Painted].Set(cell, colour != r.Blank && !IsFadeShade(colour))
			now[NotBlack].Set(cell, colour != player.Black)
		}
		for reading := range Readings {
			r.Boards[reading] = append(r.Boards[reading], now[reading])
		}
	}
	return r
}

// Colours yields each frame's number, and every cell's colour in it.
// The colours are overwritten for the next frame.
func (r *Reel) Colours() iter.Seq2[int, *board.Numbers] {
	return func(yield func(int, *board.Numbers) bool) {
		var colours board.Numbers
		for n := range colours {
			colours[n] = player.Unseen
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
func (r *Reel) ColoursAt(frame int) board.Numbers {
	for n, colours := range r.Colours() {
		if n == frame {
			return *colours
		}
	}
	return board.Numbers{}
}

// commonestColour looks just before the clicks or, with none, at the first pause.
func (r *Reel) commonestColour() (commonest int) {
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
func (r *Reel) Find(wanted board.Board, reading Reading, from int) int {
	for n := max(from, 0); n < len(r.Frames); n++ {
		if r.Boards[reading][n] == wanted {
			return n
		}
	}
	return -1
}

// Nearest returns the fewest cells by which any frame, from this one on, differs from a board.
func (r *Reel) Nearest(wanted board.Board, reading Reading, from int) int {
	fewest := board.Size * board.Size
	for _, shown := range r.Boards[reading][from:] {
		fewest = min(fewest, shown.Differences(wanted).Count())
	}
	return fewest
}

// Finished reports whether the program stopped of its own accord.
func (r *Reel) Finished() bool { return r.End == player.Exited || r.End == player.Waiting }
