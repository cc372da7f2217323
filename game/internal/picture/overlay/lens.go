// Showing a game's cells through a view.

package overlay

import (
	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/turtle"
)

// A Lens shows a game through a View. For any view but Whole it hides the cells' own turtles,
// and gives their colours to larger squares, so the game itself never knows.
type Lens struct {
	View
	Labels bool           // number the rows and columns, as a zoom always does
	Pen    *turtle.Turtle // draws over the cells, until the next Refresh

	game    *game.Game
	squares []*turtle.Turtle // one for each place in view, row by row
	under   *turtle.Turtle   // draws what changes only with the layout
	laidOut layout
}

type layout struct {
	View
	boundary int
}

// NewLens returns a lens whose View may later be changed to Whole or to any zoom.
func NewLens(wn *turtle.Screen, g *game.Game, view View) *Lens {
	l := &Lens{View: view, Pen: NewPen(wn), game: g, under: NewPen(wn)}
	l.Pen.DrawOnTop()
	most := (2*reach + 1) * (2*reach + 1)
	if view != Whole {
		most = max(most, view.Area.Dx()*view.Area.Dy())
	}
	for range most {
		square := NewPen(wn)
		square.Shape("square")
		l.squares = append(l.squares, square)
	}
	return l
}

// Source returns the place that p stands for. That is p, unless it is a copy of the far side.
func (l *Lens) Source(p grid.Place) grid.Place {
	if l.game.BoundaryCondition == game.Periodic {
		return p.Wrapped()
	}
	return p
}

// Refresh clears the Pen's drawings, and shows the cells as they stand.
func (l *Lens) Refresh() {
	l.Pen.Clear()
	if now := (layout{l.View, l.game.BoundaryCondition}); now != l.laidOut {
		l.laidOut = now
		l.layOut()
	}
	if l.View == Whole {
		return
	}
	squares := l.squares
	for p := range l.places {
		if source := l.Source(p); source.Inside() {
			squares[0].Color(l.game.Cell(source.I, source.J).Colors())
		} else {
			squares[0].Color(outsideDeadColor)
		}
		if !p.Inside() {
			l.markOutside(p)
		}
		squares = squares[1:]
	}
}

func (l *Lens) layOut() {
	l.under.Clear()
	if l.Zoomed {
		l.drawEdge()
	}
	if l.Zoomed || l.Labels {
		l.drawLabels()
	}
	for _, square := range l.squares {
		square.HideTurtle()
	}
	for p := range grid.Places {
		if cell := l.game.Cell(p.I, p.J); l.View == Whole {
			cell.ShowTurtle()
		} else {
			cell.HideTurtle()
		}
	}
	if l.View != Whole {
		l.placeSquares()
	}
}

func (l *Lens) placeSquares() {
	squares := l.squares
	for p := range l.places {
		gap := 1.0 // odd, so that every edge is on a whole pixel
		if !p.Inside() {
			gap = 11
		} else if l.Step >= 60 || l.Zoomed {
			gap = 3
		}
		stretch := (l.Step - gap - 1) / 20 // a square is 20 pixels, and its outline adds one
		squares[0].ShapeSize(stretch, stretch)
		squares[0].Goto(l.Position(p))
		squares[0].ShowTurtle()
		squares = squares[1:]
	}
}
