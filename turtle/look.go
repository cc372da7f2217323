// How a turtle itself looks, and putting that on the canvas.

package turtle

import (
	"maps"
	"slices"

	"turtlelife/turtle/internal/canvas"
)

// look is all that decides how a turtle is drawn.
type look struct {
	penColor, fillColor paint // first, so that they lie beside State in memory
	pose
	shapeName string
	shape     []Point
}

// pose is the part of a look that can be compared with ==, colours aside.
type pose struct {
	position               Point
	facing                 Point // one unit long
	stretchWid, stretchLen float64
	outline                float64
	visible                bool
}

// Shape sets the turtle's shape, like Python's shape: "classic", "arrow",
// "turtle", "circle", "square", "triangle", "blank", or a name from RegisterShape.
func (t *Turtle) Shape(name string) {
	t.mustBeOpen()
	shape, ok := t.screen.shapes[name]
	if !ok {
		refuseName("shape", name, slices.Sorted(maps.Keys(t.screen.shapes)))
	}
	t.shapeName, t.shape = name, shape
	t.refresh()
}

// ShapeSize stretches the shape across and along its heading, like Python's
// shapesize. A third argument sets the width of its outline.
func (t *Turtle) ShapeSize(stretchWid, stretchLen float64, outline ...float64) {
	t.mustBeOpen()
	mustBeNumbers(stretchWid, stretchLen)
	if stretchWid == 0 || stretchLen == 0 {
		refuse("a shape can't be stretched by 0; to hide it, use HideTurtle")
	}
	width := optional(outline, t.outline)
	mustBeWithin("the outline", width, 0, largestNumber)
	t.stretchWid, t.stretchLen, t.outline = stretchWid, stretchLen, width
	t.refresh()
}

// HideTurtle makes the turtle invisible, like Python's hideturtle. It still draws.
func (t *Turtle) HideTurtle() { t.setVisible(false) }

// ShowTurtle makes the turtle visible, like Python's showturtle.
func (t *Turtle) ShowTurtle() { t.setVisible(true) }

func (t *Turtle) setVisible(visible bool) {
	t.mustBeOpen()
	t.visible = visible
	t.refresh()
}

// redraw brings the turtle's item on the canvas up to date.
func (t *Turtle) redraw() {
	c := t.screen.canvas
	inPlace := t.item != nil && !t.removed && t.item.Order == t.order &&
		t.pose == t.shown.pose && slices.Equal(t.shape, t.shown.shape)
	if inPlace && c.Recolor(t.item, t.fillColor.rgb, t.penColor.rgb) {
		return
	}
	c.Remove(t.item)
	t.item, t.shown = nil, t.look
	if t.visible && !t.removed {
		t.item = t.addShape(t.order)
	}
}

// addShape adds the turtle's shape to the canvas, unless that is "blank".
func (t *Turtle) addShape(order canvas.Order) *canvas.Item {
	if len(t.shape) == 0 {
		return nil
	}
	points := make([]canvas.Point, len(t.shape))
	for i, p := range t.shape {
		right, ahead := p.X*t.stretchWid, p.Y*t.stretchLen
		points[i] = canvas.Point{
			X: t.position.X + (t.facing.Y*right + t.facing.X*ahead),
			Y: t.position.Y + (t.facing.Y*ahead - t.facing.X*right),
		}
	}
	return t.screen.canvas.Add(&canvas.Item{
		Points: points, Fill: t.fillColor.rgb, Pen: t.penColor.rgb, Width: t.outline, Order: order,
	})
}
