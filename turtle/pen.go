// The pen: lines, dots and fills.

package turtle

import "turtlelife/turtle/internal/canvas"

// pen is the part of a Turtle that draws lines and fills.
type pen struct {
	down bool
	size float64

	// As in Python, a line keeps the place in the stack that it had when it
	// started, and a new one starts when the pen changes or after 42 strokes.
	lineRank    int
	lineStrokes int

	fillRank int
	fillPath []Point // nil unless filling
}

// PenUp lifts the pen, so that moves draw nothing, like Python's penup.
func (t *Turtle) PenUp() { t.setDown(false) }

// PenDown lowers the pen, like Python's pendown.
func (t *Turtle) PenDown() { t.setDown(true) }

func (t *Turtle) setDown(down bool) {
	t.mustBeOpen()
	if down != t.down {
		t.down = down
		t.startLine()
		t.refresh()
	}
}

// PenSize sets the width of lines, like Python's pensize.
// As there, it is drawn in whole pixels, and never less than one.
func (t *Turtle) PenSize(width float64) {
	t.mustBeOpen()
	mustBeWithin("the width", width, 0, largestNumber)
	if width != t.size {
		t.size = width
		t.startLine()
	}
	t.refresh()
}

// Dot draws a round dot of some diameter, even with the pen up, like Python's
// dot. The colour is the pen's unless one is given. Dot(0) is Python's dot():
// twice the pen's size, or that size plus 4 if that is more.
func (t *Turtle) Dot(diameter float64, color ...string) {
	t.mustBeOpen()
	mustBeWithin("the diameter", diameter, 0, largestNumber)
	if diameter == 0 {
		diameter = t.size + max(t.size, 4)
	}
	ink := parseColor(optional(color, t.penColor.name))
	if t.down && diameter == t.size && ink == t.penColor {
		t.drawLine(t.position, t.position) // as in Python, the pen's line goes on
	} else {
		dot := t.stroke(t.position, t.position, t.screen.nextRank())
		dot.Width, dot.Pen = diameter, ink.rgb
		t.draw(dot)
		t.startLine()
	}
	t.refresh()
}

// BeginFill starts the outline of a shape to fill, like Python's begin_fill.
func (t *Turtle) BeginFill() {
	t.mustBeOpen()
	if !t.Filling() {
		t.fillRank = t.screen.nextRank() // the fill will go under its outline
	}
	t.fillPath = []Point{t.position}
	t.startLine()
	t.refresh()
}

// EndFill fills the path since BeginFill, like Python's end_fill. Where the
// path crosses itself, parts are filled and empty in turn, as in Python on
// Linux and macOS: a five-pointed star is hollow.
func (t *Turtle) EndFill() {
	t.mustBeOpen()
	if !t.Filling() {
		return
	}
	if len(t.fillPath) > 2 {
		fill := &canvas.Item{Fill: t.fillColor.rgb, Order: t.orderOf(t.fillRank)}
		for _, p := range t.fillPath {
			fill.Points = append(fill.Points, canvas.Point(p))
		}
		t.draw(fill)
	}
	t.fillPath = nil
	t.refresh()
}

func (t *Turtle) startLine() {
	t.lineRank, t.lineStrokes = t.screen.nextRank(), 0
}

func (t *Turtle) drawLine(start, end Point) {
	t.draw(t.stroke(start, end, t.lineRank))
	if t.lineStrokes++; t.lineStrokes == 42 {
		t.startLine()
	}
}

func (t *Turtle) stroke(start, end Point, rank int) *canvas.Item {
	return &canvas.Item{
		Points: []canvas.Point{canvas.Point(start), canvas.Point(end)},
		Pen:    t.penColor.rgb,
		Width:  t.size,
		Order:  t.orderOf(rank),
	}
}
