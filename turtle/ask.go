// Asking a turtle about itself. These calls still work after the screen has closed.

package turtle

import "math"

// Position returns where the turtle is, like Python's position.
func (t *Turtle) Position() (x, y float64) {
	t.mustExist()
	return t.position.X, t.position.Y
}

// XCor returns the turtle's x, like Python's xcor.
func (t *Turtle) XCor() float64 {
	t.mustExist()
	return t.position.X
}

// YCor returns the turtle's y, like Python's ycor.
func (t *Turtle) YCor() float64 {
	t.mustExist()
	return t.position.Y
}

// Heading returns the way the turtle faces, from 0 up to 360, like Python's heading.
func (t *Turtle) Heading() float64 {
	t.mustExist()
	return direction(t.facing.X, t.facing.Y)
}

// Towards returns the heading that points at (x, y), like Python's towards.
// For another turtle, write t.Towards(other.Position()).
func (t *Turtle) Towards(x, y float64) float64 {
	t.mustExist()
	mustBeNumbers(x, y)
	return direction(x-t.position.X, y-t.position.Y)
}

// Distance returns how far away (x, y) is, like Python's distance.
func (t *Turtle) Distance(x, y float64) float64 {
	t.mustExist()
	mustBeNumbers(x, y)
	return math.Hypot(x-t.position.X, y-t.position.Y)
}

// IsDown reports whether the pen is down, like Python's isdown.
func (t *Turtle) IsDown() bool {
	t.mustExist()
	return t.down
}

// IsVisible reports whether the turtle is shown, like Python's isvisible.
func (t *Turtle) IsVisible() bool {
	t.mustExist()
	return t.visible
}

// Filling reports whether a fill has begun and not ended, like Python's filling.
func (t *Turtle) Filling() bool {
	t.mustExist()
	return t.fillPath != nil
}

// Colors is Python's color() with no arguments. It returns the colours spelled
// as they were given, where Python turns "#ff0000" into three numbers.
func (t *Turtle) Colors() (pen, fill string) {
	t.mustExist()
	return t.penColor.name, t.fillColor.name
}

// direction is rounded to ten places, so that four right angles give 0 and not 359.99999999999994.
func direction(dx, dy float64) float64 {
	return wrap(math.Round(math.Atan2(dy, dx)*(180/math.Pi)*1e10) / 1e10)
}
