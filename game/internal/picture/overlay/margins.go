// What stands round the cells: their numbers, and in a zoom what lies beyond the edge.

package overlay

import (
	"fmt"
	"image"
	"strconv"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/turtle"
)

// drawLabels numbers the rows in the margin on the left, and the columns in the one above.
func (l *Lens) drawLabels() {
	textScale := min(l.scale(), 2.5) // larger text would not fit in the margin
	font := turtle.TextOptions{Size: 8 * textScale}
	if l.Zoomed {
		font = turtle.TextOptions{Size: 18, Style: "bold"}
	}
	for p := range l.places {
		x, y := l.Position(p)
		if p.J == l.Area.Min.X {
			font.Align = "right"
			l.under.Goto(l.left-3*textScale, y-font.Size*7/8)
			l.writeLabel(p.I, font)
		}
		if p.I == l.Area.Min.Y {
			font.Align = "center"
			if l.Source(grid.At(0, p.J)).J > p.J { // "-1 → 34" is wider than its column
				font.Align, x = "right", x+l.Step/2-2
			} else if l.Source(grid.At(0, p.J)).J < p.J {
				x += 4
			}
			l.under.Goto(x+1, l.top+2*(textScale-1)) // clear of an enlarged outline
			l.writeLabel(p.J, font)
		}
	}
}

func (l *Lens) writeLabel(index int, font turtle.TextOptions) {
	label, p := strconv.Itoa(index), grid.At(index, index)
	if source := l.Source(p); source != p {
		label, font.Size = fmt.Sprint(index, " → ", source.I), font.Size-2
	}
	l.under.Color("gray35")
	if !p.Inside() {
		l.under.Color(outsideInk)
	}
	l.under.Write(label, font)
}

// drawEdge tints all that is outside the grid, and draws a thick line where the grid ends.
func (l *Lens) drawEdge() {
	const thickness = 4
	fill := func(color string, area image.Rectangle, more float64) {
		left, top := l.Position(grid.At(area.Min.Y, area.Min.X))
		right, bottom := l.Position(grid.At(area.Max.Y-1, area.Max.X-1))
		half, width := l.Step/2+more, float64(l.Area.Dx())*l.Step
		l.under.Color(color)
		filledRectangle(l.under, 1, max(left-half, l.left), max(bottom-half, l.top-width), min(right+half, l.left+width), min(top+half, l.top))
	}
	fill(outsideColor, l.Area, 0)
	fill(outsideInk, l.Area.Intersect(Whole.Area), thickness)
	fill("white", l.Area.Intersect(Whole.Area), 0)
}

// markOutside writes on an imaginary cell what the boundary makes of it.
func (l *Lens) markOutside(p grid.Place) {
	x, y := l.Position(p)
	l.Pen.Color(outsideInk)
	if source := l.Source(p); source.Inside() && l.game.Cell(source.I, source.J).State == 1 {
		l.Pen.Color("white")
	}
	l.Pen.Goto(x+1, y-9)
	word := map[int]string{0: "?", game.Constant: "dead", game.Periodic: "copy"}[l.game.BoundaryCondition]
	l.Pen.Write(word, turtle.TextOptions{Align: "center", Size: 12})
}

// Caption says under a zoom what lies beyond any edge that is in view, and gives the count of an inspected cell.
func (l *Lens) Caption(inspected *grid.Place) {
	if !l.Zoomed {
		return
	}
	write := func(y float64, color, text string) {
		l.Pen.Color(color)
		l.Pen.Goto(0, y)
		l.Pen.Write(text, turtle.TextOptions{Align: "center", Size: 18, Style: "bold"})
	}
	if !l.Area.In(Whole.Area) {
		write(-316, outsideInk, map[int]string{
			0:             "Choose a boundary, to see what lies outside the grid",
			game.Constant: "Constant: all the cells outside the grid are dead",
			game.Periodic: "Periodic: outside the grid are copies of the far side",
		}[l.game.BoundaryCondition])
	}
	if inspected != nil && l.Shows(*inspected) {
		l.game.Pass1() // it changes no cell
		count, neighbors := l.game.Neighbors(inspected.I, inspected.J), "neighbours"
		if count == 1 {
			neighbors = "neighbour"
		}
		if l.game.BoundaryCondition == 0 && len(inspected.Around(false)) < 8 {
			neighbors += " inside the grid"
		}
		write(-348, "black", fmt.Sprintf("%v has %d live %s", inspected, count, neighbors))
	}
}
