// Clicking and painting cells.

package classroom

import "math"

// shake is how far the mouse may move in a click before that becomes a drag.
const shake = 10

// A brush is a press of the mouse that may go on to paint.
type brush struct {
	down     bool
	painting bool
	state    int     // that the click gave its cell, and that painting gives others
	x, y     float64 // where it has painted up to
}

func (c *classroom) bindMouse() {
	c.wn.OnScreenClick(c.click)
	c.wn.OnScreenClick(c.inspect, 3)
	for p := range places {
		c.game.Cell(p.i, p.j).OnDrag(c.drag) // a drag belongs to the turtle that it starts on
	}
}

func (c *classroom) canEdit() bool {
	return c.game.Seeding() || c.hasStarted() && c.paused && !c.game.Stopped()
}

func (c *classroom) click(x, y float64) {
	p, onGrid := placeAt(x, y)
	c.brush = brush{}
	c.begin()
	switch {
	case c.showingKeys: // the list hides the cell, so the click only puts the list away
		c.showingKeys = false
	case !onGrid || !c.canEdit():
		return
	default:
		c.note = ""
		c.game.Click(x, y)
		c.brush = brush{down: true, state: c.game.Cell(p.i, p.j).State, x: x, y: y}
		c.edited()
	}
	c.show()
}

func (c *classroom) drag(x, y float64) {
	b := &c.brush
	distance := math.Hypot(x-b.x, y-b.y)
	if !b.down || !c.canEdit() || !b.painting && distance <= shake {
		return
	}

	// A quick mouse jumps over cells, so paint all along the line.
	steps := math.Ceil(distance / 4)
	for step := 1.0; step <= steps; step++ {
		if p, onGrid := placeAt(b.x+(x-b.x)*step/steps, b.y+(y-b.y)*step/steps); onGrid {
			c.game.SetCell(p.i, p.j, b.state)
		}
	}
	b.painting, b.x, b.y = true, x, y
	c.edited()
	c.show()
}
