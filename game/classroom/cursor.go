// Placing cells with the keyboard.

package classroom

import (
	"turtlelife/game"
	"turtlelife/game/internal/grid"
)

// A cursor is the cell that the keys X and I click.
type cursor struct {
	grid.Place
	shows bool
}

// bindArrows lets the arrow keys move the cursor and any zoom, which both stop at the edges.
func (c *classroom) bindArrows() {
	for key, step := range map[string]grid.Place{"Up": {I: -1}, "Down": {I: 1}, "Left": {J: -1}, "Right": {J: 1}} {
		c.wn.OnKeyPress(func() {
			c.cursor.I = min(max(c.cursor.I+step.I, 0), game.Size-1)
			c.cursor.J = min(max(c.cursor.J+step.J, 0), game.Size-1)
			if c.lens.Zoomed {
				c.lens.View = c.lens.Moved(step)
			}
			c.cursor.shows, c.note = true, ""
			if c.canEdit() {
				c.note = "X clicks this cell, and I explains it"
			}
			c.show()
		}, key)
	}
}

// clickAtCursor returns an action that clicks a button of the mouse, so selectCells hears a click like any other.
func (c *classroom) clickAtCursor(button int) func() {
	return func() {
		c.cursor.shows = true
		x, y := c.lens.Position(c.cursor.Place)
		c.wn.FeedClick(x, y, button)
	}
}
