// A student's program, as the classroom and the command line see it.

package observe

import (
	"fmt"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
)

// Remembered is how many generations B can go back.
const Remembered = 2000

// A Program is a student's own Game of Life. It belongs to one goroutine at a time.
type Program interface {
	// Load reads its file, for the first time or again.
	Load() error

	// FirstFault checks it, prints the verdict, and returns a small board on which it goes
	// wrong, or an empty one. A boundary other than 0 is the only one to look under.
	FirstFault(only int) (seed game.Board, boundary int, err error)

	// Fails reports whether FirstFault has found that it fails, since it was loaded.
	Fails() bool

	// Step follows g's own step from a generation's board, and gives the cells the program's states and colours.
	Step(g *game.Game, before game.Board, generation int) error

	// Wrong returns the cells that differ from the right ones, and whether a step made g's cells as they stand.
	Wrong(g *game.Game, generation int) (cells []grid.Place, stepped bool)

	// Explain returns a way to get lines about a cell, in the step that made it or else in the next.
	// That is slow, but has no more need of g. It gives nothing if it is interrupted.
	Explain(g *game.Game, generation int, p grid.Place) func() string

	// Close ends its processes, and removes their files.
	Close()
}

// Ended is the error from the Step of a Program that has come to its own end, as it may after enough generations.
type Ended struct{ Generations int }

func (e Ended) Error() string {
	return fmt.Sprintf("The program has ended by itself, after %d generations.", e.Generations)
}

// A Fault is an error in a Program that its next save may mend.
type Fault struct{ Err error }

func (f Fault) Error() string { return f.Err.Error() }
