// Package overlay draws what explains a board: row and column numbers, pass 1's
// counts, and a cell's neighbours. The window and the figures share it.
package overlay

import (
	"strconv"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/turtle"
)

// NewPen returns a hidden turtle with its pen up.
// To draw over the cells, it needs DrawOnTop as well.
func NewPen(wn *turtle.Screen) *turtle.Turtle {
	pen := wn.NewTurtle()
	pen.HideTurtle()
	pen.PenUp()
	return pen
}

// Labels numbers the rows in the margin on the left, and the columns in the one above.
func Labels(pen *turtle.Turtle, g *game.Game) {
	pen.Color("gray35")
	for n := range game.Size {
		x, y := g.Cell(n, n).Position()
		pen.Goto(-353, y-7)
		pen.Write(strconv.Itoa(n), turtle.TextOptions{Align: "right", Size: 8})
		pen.Goto(x+1, 350)
		pen.Write(strconv.Itoa(n), turtle.TextOptions{Align: "center", Size: 8})
	}
}

// Counts writes what pass 1 recorded on each cell, and marks those that pass 2 will change.
func Counts(pen *turtle.Turtle, g *game.Game) {
	for p := range grid.Places {
		cell := g.Cell(p.I, p.J)
		count, next := g.Neighbors(p.I, p.J), g.NextState(p.I, p.J)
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

// Neighbors outlines the neighbours of p, and p itself in another colour.
func Neighbors(pen *turtle.Turtle, g *game.Game, p grid.Place) {
	outline := func(p grid.Place, color string) {
		x, y := g.Cell(p.I, p.J).Position()
		pen.Color(color)
		Rectangle(pen, x-10, y-10, x+10, y+10)
	}
	for _, n := range p.Around(g.BoundaryCondition == game.Periodic) {
		outline(n, "dodger blue")
	}
	outline(p, "dark orange")
}

// Rectangle draws a thick outline.
func Rectangle(pen *turtle.Turtle, left, bottom, right, top float64) {
	pen.PenSize(3)
	pen.Goto(left, bottom)
	pen.PenDown()
	pen.Goto(right, bottom)
	pen.Goto(right, top)
	pen.Goto(left, top)
	pen.Goto(left, bottom)
	pen.PenUp()
}
