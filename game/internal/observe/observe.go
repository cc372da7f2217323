// Package observe lets the course site follow the classroom, with no tracing in the mirror.
package observe

import (
	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/turtle"
	"turtlelife/turtle/safefile"
)

// A Kind says what has just happened.
type Kind int

// The kinds of event.
const (
	Clicked   Kind = iota // selectCells has dealt with a click, on the grid or off it
	Inspected             // a cell was right-clicked, and pass 1 has counted for it
	Pass1                 // P has counted
	Pass2                 // P or N has changed the cells
	Shown                 // the window has been updated
)

// An Event is one thing that happened.
type Event struct {
	Kind       Kind
	Game       *game.Game
	Generation int
	Paused     bool
	Outlined   *grid.Place // the cell whose neighbours are outlined, if any

	X, Y     float64    // Clicked: where
	OnClick  bool       // Clicked: the value that selectCells saw
	Before   game.Board // Clicked, Pass2: the board before it
	Row, Col int        // Inspected: the cell
}

// Notify is told of every event, on the game's own goroutine.
var Notify = func(Event) {}

// Sleep is how the running game waits between generations.
var Sleep = (*turtle.Screen).Sleep

// Save is how the S key writes a file. A web page has no folder, and downloads it.
var Save = safefile.Write
