// Clicking and painting cells.
//
// The starter's selectCells gets every click, and its onClick decides. The
// classroom listens through a clear sheet that lies over the whole window: a
// turtle hears a press just before the screen does, and the release after.

package classroom

import (
	"math"

	"turtlelife/game"
	"turtlelife/game/internal/observe"
)

// shake is how far the mouse may move in a click, on the whole grid, before that becomes a drag.
const shake = 10

// A brush is a press of the mouse that may go on to paint.
type brush struct {
	down     bool
	painting bool
	state    int     // that the click gave its cell, and that painting gives others
	x, y     float64 // where it has painted up to

	seeding bool       // at the press
	before  game.Board // the press
}

func (c *classroom) bindMouse() {
	sheet := c.wn.NewTurtle()
	sheet.Color("")
	sheet.Shape("square")
	sheet.ShapeSize(40, 40)
	sheet.OnClick(c.mouseDown)
	sheet.OnDrag(c.drag)
	sheet.OnRelease(c.mouseUp)
	c.wn.OnScreenClick(func(x, y float64) { c.whenFree(func() { c.inspect(x, y) }) }, 3)
}

func (c *classroom) canEdit() bool {
	return c.phase() == observe.Clicking || c.phase() == observe.Paused && c.busy == ""
}

func (c *classroom) mouseDown(x, y float64) {
	c.brush = brush{x: x, y: y, seeding: c.game.Seeding(), before: c.game.Board()}
	wasHidden := c.showingKeys
	c.showingKeys = false
	p, onGrid := c.cellAt(x, y)
	c.cursor.shows = c.cursor.shows && p == c.cursor.Place // a click elsewhere puts it away
	if c.isOutside(x, y) {
		c.note = "That cell is outside the grid. Only under the periodic boundary does it stand for a real one."
	}
	if !onGrid || !c.canEdit() {
		return
	}

	toggled := 1 - c.game.Cell(p.I, p.J).State
	if wasHidden { // so the click only puts the list of keys away
		if c.game.Seeding() {
			c.game.SetCell(p.I, p.J, toggled) // selectCells is about to toggle it back
		}
		return
	}
	c.note, c.brush.down, c.brush.state = "", true, toggled
	if c.game.Seeding() {
		c.wn.OnTimer(c.recordClick, 0) // after selectCells, and perhaps the run will start before the release
	} else { // selectCells takes no more clicks
		c.game.SetCell(p.I, p.J, toggled)
		c.recordClick()
	}
}

func (c *classroom) recordClick() {
	if c.brush.down && (c.canEdit() || !c.looping) {
		c.edited()
	}
}

func (c *classroom) mouseUp(_, _ float64) {
	c.recordClick()
	b := c.brush
	c.brush = brush{}
	c.show()
	if x, y, shows := c.onWholeGrid(b.x, b.y); shows && !b.painting {
		c.notify(observe.Event{Kind: observe.Clicked, X: x, Y: y, OnClick: b.seeding, Before: b.before})
	}
}

func (c *classroom) drag(x, y float64) {
	b := &c.brush
	distance := math.Hypot(x-b.x, y-b.y)
	if !b.down || !c.canEdit() || !b.painting && distance <= shake*c.lens.Step/20 {
		return
	}

	// A quick mouse jumps over cells, so paint all along the line.
	steps := math.Ceil(distance / 4)
	for step := 1.0; step <= steps; step++ {
		if p, onGrid := c.cellAt(b.x+(x-b.x)*step/steps, b.y+(y-b.y)*step/steps); onGrid {
			c.game.SetCell(p.I, p.J, b.state)
		}
	}
	b.painting, b.x, b.y = true, x, y
	c.edited()
	c.show()
}
