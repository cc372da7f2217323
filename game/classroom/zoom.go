// The Z key, and finding the cell under the mouse in either view.

package classroom

import (
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/picture/overlay"
)

func (c *classroom) toggleZoom() {
	if c.lens.Zoomed {
		c.lens.View = overlay.Whole
	} else {
		c.zoomOn(c.focus())
	}
}

// zoomOn takes the cursor along. From then on, a click has to be carried over to selectCells.
func (c *classroom) zoomOn(p grid.Place) {
	c.lens.View, c.cursor = overlay.Zoom(p), cursor{Place: p}
	c.wn.OnScreenClick(func(x, y float64) {
		if x, y, shows := c.onWholeGrid(x, y); shows {
			c.game.Click(x, y)
		}
		c.show()
	})
}

// focus returns the inspected cell, or else one among the cells that a program has got wrong, or else among the live ones.
func (c *classroom) focus() grid.Place {
	if c.inspected != nil {
		return *c.inspected
	}
	if c.Host.Program != nil {
		if cells, _ := c.Host.Program.Wrong(c.game, c.history.generation()); cells != nil {
			var wrong grid.Board
			for _, p := range cells {
				wrong[p.I][p.J] = 1
			}
			return overlay.Busiest(wrong)
		}
	}
	return overlay.Busiest(c.game.Board())
}

// onWholeGrid returns the point that the starter is to see for a point in the window: in a zoom,
// the middle of that cell's own turtle. It reports false for a zoom's margins, which stand for no point.
func (c *classroom) onWholeGrid(x, y float64) (float64, float64, bool) {
	if !c.lens.Zoomed {
		return x, y, true
	}
	p := c.lens.PlaceAt(x, y)
	x, y = overlay.Whole.Position(c.lens.Source(p))
	return x, y, c.lens.Shows(p)
}

// cellAt returns the cell that a point in the window stands for, if there is one.
func (c *classroom) cellAt(x, y float64) (grid.Place, bool) {
	x, y, shows := c.onWholeGrid(x, y)
	p, onGrid := grid.PlaceAt(x, y)
	return p, shows && onGrid
}

// isOutside reports whether a point in the window is on an imaginary cell that is no copy.
func (c *classroom) isOutside(x, y float64) bool {
	p := c.lens.PlaceAt(x, y)
	return c.lens.Shows(p) && !c.lens.Source(p).Inside()
}
