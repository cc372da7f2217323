// What is drawn over the cells: pass 1's counts, a cell's neighbours, and the list of keys.

package classroom

import (
	"strconv"

	"turtlelife/turtle"
)

// drawCounts writes what pass 1 recorded on each cell, and marks those that pass 2 will change.
func (c *classroom) drawCounts() {
	pen := c.overlay
	for p := range places {
		cell := c.game.Cell(p.i, p.j)
		count, next := c.game.Neighbors(p.i, p.j), c.game.NextState(p.i, p.j)
		if count == 0 && cell.State == 0 {
			continue
		}
		x, y := cell.Position()
		pen.Goto(x, y)
		if next > cell.State {
			pen.Dot(17, "lime green")
		} else if next < cell.State {
			pen.Dot(17, "red3")
		}

		pen.Color("black")
		if cell.State == 1 {
			pen.Color("white")
		}
		pen.Goto(x+1, y-8)
		pen.Write(strconv.Itoa(count), turtle.TextOptions{Align: "center", Size: 10, Style: "bold"})
	}
}

// drawNeighbors outlines the neighbours of p, and p itself in another colour.
func (c *classroom) drawNeighbors(p place) {
	outline := func(p place, color string) {
		x, y := c.game.Cell(p.i, p.j).Position()
		c.overlay.Color(color)
		c.rectangle(x-10, y-10, x+10, y+10)
	}
	for _, n := range p.neighbors(c.game.BoundaryCondition) {
		outline(n, "dodger blue")
	}
	outline(p, "dark orange")
}

func (c *classroom) drawKeys() {
	const lineHeight = 30
	pen, controls := c.overlay, c.controls()
	top := float64(len(controls)) * lineHeight / 2

	pen.Color("black", "white")
	pen.Goto(-320, -top-20)
	pen.BeginFill()
	c.rectangle(-320, -top-20, 320, top+20)
	pen.EndFill()

	for row, control := range controls {
		y := top - float64(row+1)*lineHeight + 5
		pen.Goto(-295, y)
		pen.Write(control.label, turtle.TextOptions{Size: 13, Style: "bold"})
		pen.Goto(-170, y)
		pen.Write(control.does, turtle.TextOptions{Size: 13})
	}
}

func (c *classroom) rectangle(left, bottom, right, top float64) {
	pen := c.overlay
	pen.PenSize(3)
	pen.Goto(left, bottom)
	pen.PenDown()
	pen.Goto(right, bottom)
	pen.Goto(right, top)
	pen.Goto(left, top)
	pen.Goto(left, bottom)
	pen.PenUp()
}
