// Package runner says what passes between the Life exercise and whatever runs
// a student's program, in any language: a script in, and a recording out.
package runner

import "context"

// A Runner plays one program as a person would, again and again. It judges nothing.
type Runner interface {
	// Play runs the program from its first line. Whatever the program does is in
	// the recording; an error means that it could not be run, or that ctx is done.
	Play(ctx context.Context, script Script) (*Recording, error)

	// Close ends the program and whatever it started, and removes its files.
	Close() error
}

// A Script says how to play a program once: click, press Return, answer with
// the boundary, and watch. A cell is 35*row + column.
type Script struct {
	Boundary  int     `json:"boundary"`
	Boards    [][]int `json:"boards"`    // the live cells to click into place, one board after another
	Twice     []int   `json:"twice"`     // cells to click on and off again, before the first board
	OffCentre float64 `json:"offCentre"` // how far from a cell's middle to click, in cells
	OnlyClick bool    `json:"onlyClick"` // stop once the clicks have shown
	Seed      int     `json:"seed"`      // for random numbers

	// NoKeys stops where a key would be pressed, and where clicks have done nothing.
	// It is for the search for a line, so only the Python runner has it.
	NoKeys bool `json:"noKeys"`

	// Rounds says how long to record. A round ends when a cell changes again,
	// so most programs take one round a generation.
	Rounds int `json:"rounds"`

	// Patience gives up on a still board after so many draws and pauses. It is 0 until a program's pace is known.
	Patience int `json:"patience"`

	// Escape is pressed when the rounds are over. The recording gets no more
	// frames, but says whether the cells stopped changing, and has any crash.
	Escape bool `json:"escape"`

	// Count lists cells to call getNeighbors for. That is done in place of the
	// game, once the boundary has been answered, with the states of the first board.
	Count []int `json:"count"`
}
