// The two lines under the grid.

package classroom

import "turtlelife/turtle"

// A caption is a line of text that can be replaced.
type caption struct {
	pen  *turtle.Turtle
	size float64
	text string
}

func newPen(wn *turtle.Screen) *turtle.Turtle {
	pen := wn.NewTurtle()
	pen.HideTurtle()
	pen.PenUp()
	return pen
}

func newCaption(wn *turtle.Screen, y, size float64, color string) caption {
	pen := newPen(wn)
	pen.Goto(0, y)
	pen.Color(color)
	return caption{pen: pen, size: size}
}

func (c *caption) write(text string) {
	if text != c.text {
		c.text = text
		c.pen.Clear()
		c.pen.Write(text, turtle.TextOptions{Align: "center", Size: c.size})
	}
}

func (c *classroom) statusLine() string { return c.history.describe(c.game) }

// hintLine names the keys that are of most use just now.
func (c *classroom) hintLine() string {
	switch {
	case c.note != "":
		return c.note
	case !c.hasStarted() && c.paused:
		return "The run will start paused. Space undoes that.     ? all keys"
	case !c.hasStarted():
		return "Drag to paint     Right click explains a cell     Space starts the run paused     ? all keys"
	case c.counted:
		return "Pass 1 has counted the live neighbours. Green cells will be born and red ones will die.     P pass 2"
	case c.game.Stopped():
		return "Stopped     N next     P one pass     B back     R seeded board     ? all keys"
	case c.paused:
		return "Paused     Space resumes     N next     P one pass     B back     ? all keys"
	}
	return "Space pauses     + faster     - slower     R seeded board     ? all keys"
}
