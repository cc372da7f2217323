// Making, copying and resetting turtles.

package turtle

import (
	"slices"

	"turtlelife/turtle/internal/canvas"
)

// A Point is a position: X runs right from the middle of the window, and Y up.
type Point struct{ X, Y float64 }

// A Turtle moves about a screen and draws: Python's turtle.Turtle.
// [Screen.NewTurtle] makes one.
type Turtle struct {
	// State is the program's own, to use as it likes. Python can add an
	// attribute to any object; in Go the field has to be here already.
	State int

	screen *Screen
	look
	pen
	drawings

	speed   float64
	order   canvas.Order // where the turtle itself stands in the stack
	item    *canvas.Item // what shows of it; nil if nothing does
	shown   look         // how it looked when item was made
	changed bool         // it is in screen.changed
	removed bool         // by Screen.Clear
}

// NewTurtle is Python's turtle.Turtle(). The turtle starts at (0, 0), facing
// east, black, in the "classic" shape, at speed 3, with a pen of size 1 down.
func (s *Screen) NewTurtle() *Turtle {
	s.mustBeOpen()
	t := &Turtle{screen: s}
	t.shapeName, t.shape = "classic", s.shapes["classic"]
	t.useDefaults()
	return t.join()
}

// Clone returns a turtle just like this one, like Python's clone.
// It has no drawings and no handlers of its own yet.
func (t *Turtle) Clone() *Turtle {
	t.mustBeOpen()
	t.startLine()
	clone := &Turtle{State: t.State, screen: t.screen, look: t.look, pen: t.pen, speed: t.speed}
	clone.layer, clone.fillPath = t.layer, slices.Clone(t.fillPath)
	return clone.join()
}

// join puts a new turtle on its screen.
func (t *Turtle) join() *Turtle {
	t.screen.turtles = append(t.screen.turtles, t)
	t.startLine()
	t.raise()
	t.refresh()
	return t
}

// Reset clears the turtle's drawings and makes it as good as new, but for its
// shape, State, handlers and DrawOnTop, like Python's reset.
func (t *Turtle) Reset() {
	t.mustBeOpen()
	t.useDefaults()
	t.Clear()
}

func (t *Turtle) useDefaults() {
	t.pose = pose{facing: Point{1, 0}, stretchWid: 1, stretchLen: 1, outline: 1, visible: true}
	t.pen = pen{down: true, size: 1}
	t.penColor, t.fillColor = parseColor("black"), parseColor("black")
	t.speed = 3
}
