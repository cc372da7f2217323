// Package observe lets a part of turtlelife, such as the course site, hold the
// classroom and follow what happens in it, with no tracing in the mirror.
package observe

import (
	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/picture/overlay"
)

// A Host is what the classroom needs from the program that holds it.
// Without Save, it gets the Save and Typed of a desktop.
type Host struct {
	Notify func(Event)                          // if set, is told of every event, on the game's own goroutine
	Save   func(name string, text []byte) error // writes the S key's file

	// Typed says that a person types the console's lines, and so gets a reply
	// during and after the run. A pipe's lines are kept for the next question.
	Typed bool

	// StartPaused makes the first run wait at generation 0, as if Space had been pressed.
	StartPaused bool

	// Program, if it is set, takes the time steps. The other three go with it.
	Program Program
	Fault   error       // that kept it from being loaded at first
	Saved   func() bool // reports, once, that its file has changed

	// Reload loads it and checks it again. An empty seed means that the board is to stay.
	Reload func() (seed game.Board, boundary int, err error)
}

// A Phase is how far a game has got.
type Phase int

// The phases, in their order.
const (
	Clicking Phase = iota
	Asking         // Return has ended the clicking, and there is no answer yet
	Running
	Paused
	Stopped
)

// A State is all that the classroom shows. The cells, the boundary and the fade are in Game.
type State struct {
	Game       *game.Game
	Phase      Phase
	WantsPause bool // also before the run, which will then start paused
	Counted    bool // pass 1 is done and pass 2 is not
	Generation int
	Seed       game.Board  // the board that playing again starts from
	Cleared    game.Board  // the seed that C took away, if R would bring it back
	Inspected  *grid.Place // the cell whose neighbours are outlined, if any
	Restarts   int         // how often the game has gone back to generation 0

	View      overlay.View
	Painting  bool // the mouse is in the middle of a drag
	ShowsKeys bool // the list of keys covers the cells

	Status, Note string          // the line under the grid, and any message under that
	Acts         map[string]bool // whether each control does anything now, by its label in the list of keys
}

// A Kind says what has just happened.
type Kind int

// The kinds of event.
const (
	Clicked   Kind = iota // selectCells has dealt with a click, on the grid or off it
	Inspected             // a cell was right-clicked
	Pass2                 // P or N has changed the cells
	Shown                 // the window has been updated, as it is after every change of the State
)

// An Event is one thing that happened, and the State after it.
type Event struct {
	Kind Kind
	State

	X, Y    float64    // Clicked: where
	OnClick bool       // Clicked: the value that selectCells saw
	Before  game.Board // Clicked, Pass2: the board before it
}
