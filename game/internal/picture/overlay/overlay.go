// Package overlay shows a board so as to explain it: enlarged, with row and column numbers,
// pass 1's counts, a cell's neighbours, and what lies beyond the edge. The window and the figures share it.
package overlay

import (
	"math"
	"slices"
	"strconv"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/turtle"
)

const (
	birthColor       = "lime green"
	deathColor       = "red3"
	neighborColor    = "dodger blue"
	centerColor      = "dark orange"
	outsideColor     = "thistle"
	outsideInk       = "purple4"
	outsideDeadColor = "gray90"
)

// Colors are those that the overlay uses, besides greys.
var Colors = []string{birthColor, deathColor, neighborColor, centerColor, outsideColor, outsideInk}

// NewPen returns a hidden turtle with its pen up.
func NewPen(wn *turtle.Screen) *turtle.Turtle {
	pen := wn.NewTurtle()
	pen.HideTurtle()
	pen.PenUp()
	return pen
}

// Counts writes what pass 1 recorded on each cell, and marks those that pass 2 will change.
func (l *Lens) Counts() {
	pen, scale := l.Pen, l.scale()
	for p := range l.places {
		if !p.Inside() {
			continue
		}
		state, count, next := l.game.Cell(p.I, p.J).State, l.game.Neighbors(p.I, p.J), l.game.NextState(p.I, p.J)
		if count == 0 && state == 0 {
			continue
		}
		x, y := l.Position(p)
		pen.Goto(x, y)
		if next > state {
			pen.Dot(17*scale, birthColor)
		} else if next < state {
			pen.Dot(17*scale, deathColor)
		}

		pen.Color("black")
		if state == 1 {
			pen.Color("white")
		}
		pen.Goto(x+1, y-8*scale)
		pen.Write(strconv.Itoa(count), turtle.TextOptions{Align: "center", Size: 10 * scale, Style: "bold"})
	}
}

// Neighbors outlines the neighbours of a cell, and the cell itself in another colour.
func (l *Lens) Neighbors(cell grid.Place) {
	eight := cell.Eight(l.game.BoundaryCondition == game.Periodic)
	l.Outline(neighborColor, 0, eight[:]...)
	l.Outline(centerColor, 0, cell)
}

// Wrong outlines cells just inside their edges, so that it shows together with Neighbors.
func (l *Lens) Wrong(cells []grid.Place) { l.Outline("red", 3, cells...) }

// Outline draws round each of the places that is in view, and round its copy. The inset is at the starter's scale.
func (l *Lens) Outline(color string, inset float64, places ...grid.Place) {
	half, thickness := (10-inset)*l.scale(), 2*math.Round(l.scale())+1
	l.Pen.Color(color)
	for p := range l.places {
		if slices.Contains(places, l.Source(p)) {
			x, y := l.Position(p)
			rectangle(l.Pen, thickness, x-half, y-half, x+half, y+half)
		}
	}
}

// Panel draws a white box to write in, and leaves the pen black.
func Panel(pen *turtle.Turtle, left, bottom, right, top float64) {
	pen.Color("black", "white")
	filledRectangle(pen, 3, left, bottom, right, top)
}

func filledRectangle(pen *turtle.Turtle, thickness, left, bottom, right, top float64) {
	pen.Goto(left, bottom)
	pen.BeginFill()
	rectangle(pen, thickness, left, bottom, right, top)
	pen.EndFill()
}

func rectangle(pen *turtle.Turtle, thickness, left, bottom, right, top float64) {
	pen.PenSize(thickness)
	pen.Goto(left, bottom)
	pen.PenDown()
	pen.Goto(right, bottom)
	pen.Goto(right, top)
	pen.Goto(left, top)
	pen.Goto(left, bottom)
	pen.PenUp()
}
