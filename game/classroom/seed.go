// The seed: the drawing that R, and playing again, go back to.

package classroom

import (
	"cmp"

	"turtlelife/game"
)

type seed struct {
	seeded  game.Board
	drawnIn int        // the generation in which it was drawn
	cleared game.Board // the seed that C took away, until a cell is drawn
}

// keepDrawing follows a change to the cells. The result is the seed if it is made
// in generation 0, or else in the first generation that has anything drawn in it.
func (c *classroom) keepDrawing() {
	if c.seeded == (game.Board{}) {
		c.drawnIn = c.history.generation()
	}
	if generation := c.history.generation(); generation == 0 || generation == c.drawnIn {
		c.seeded = c.game.Board()
	} else {
		c.note = "This changes the run, and not its seed. S saves the board as it is."
	}
	if c.seeded != (game.Board{}) {
		c.cleared = game.Board{}
	}
}

// reseed goes back to clicking, on the board that the run started from or that C cleared.
func (c *classroom) reseed() { c.restart(cmp.Or(c.seeded, c.cleared), 0) }

// clear goes back to clicking, on an empty board.
func (c *classroom) clear() {
	c.inspected, c.cleared = nil, cmp.Or(c.seeded, c.cleared)
	c.restart(game.Board{}, 0)
}
