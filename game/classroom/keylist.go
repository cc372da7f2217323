// The list of keys that ? draws over the cells.

package classroom

import (
	"turtlelife/game/internal/picture/overlay"
	"turtlelife/turtle"
)

func (c *classroom) drawKeys() {
	const lineHeight = 30
	pen, controls := c.lens.Pen, c.controls()
	top := float64(len(controls)) * lineHeight / 2

	overlay.Panel(pen, -349, -349, 349, 349)
	for row, control := range controls {
		y := top - float64(row+1)*lineHeight + 5
		pen.Goto(-295, y)
		pen.Write(control.label, turtle.TextOptions{Size: 13, Style: "bold"})
		pen.Goto(-170, y)
		pen.Write(control.does, turtle.TextOptions{Size: 13})
	}
}
