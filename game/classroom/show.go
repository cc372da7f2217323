// What the window shows besides the cells: the banner, two lines under the grid, and the overlay.

package classroom

import (
	"turtlelife/game/internal/observe"
	"turtlelife/game/internal/picture/overlay"
	"turtlelife/turtle"
)

// show puts the cells, and all that is drawn around and over them, on the screen.
func (c *classroom) show() {
	now := c.phase()
	c.draw(now)

	// The starter writes the other banners itself, but it knows nothing of pausing.
	was := c.bannerPhase
	c.bannerPhase = now
	switch {
	case now == observe.Paused && was != observe.Paused:
		c.game.SetBanner("Paused. Press Space to go on")
	case now == observe.Running && was == observe.Paused:
		c.game.SetBanner("Press Escape to stop")
	default:
		c.wn.Update()
	}
	c.notify(observe.Event{Kind: observe.Shown})
}

func (c *classroom) draw(now observe.Phase) {
	c.hint.write(c.hintLine(now))
	c.lens.Refresh()
	if c.Host.Program == nil {
		c.lens.Caption(c.inspected)
	} else {
		c.lens.Caption(nil) // a program's cell is explained by the counts of the generation before
	}
	if c.counted {
		c.lens.Counts()
	}
	if c.inspected != nil {
		c.lens.Neighbors(*c.inspected)
	}
	if c.cursor.shows && now != observe.Running && (c.inspected == nil || *c.inspected != c.cursor.Place) {
		c.lens.Outline("#d0006f", 0, c.cursor.Place)
	}
	status := c.history.describe(c.game)
	if c.Host.Program != nil {
		status += c.drawProgram(now)
	}
	c.status.write(status)
	if c.showingKeys {
		c.drawKeys()
	}
}

// A caption is a line of text that can be replaced.
type caption struct {
	pen  *turtle.Turtle
	size float64
	text string
}

func newCaption(wn *turtle.Screen, y, size float64, color string) caption {
	pen := overlay.NewPen(wn)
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

// hintLine names the keys that are of most use just now.
func (c *classroom) hintLine(now observe.Phase) string {
	switch {
	case c.note != "":
		return c.note
	case now < observe.Running && c.wantsPause:
		return "The run will start paused. Space undoes that.     ? all keys"
	case now == observe.Asking:
		return "R goes back to clicking     Space starts the run paused     ? all keys"
	case now == observe.Clicking:
		return "Drag to paint     Right click explains a cell     Z zoom     Space starts the run paused     ? all keys"
	case c.counted && now == observe.Stopped:
		return "Stopped after pass 1. Green cells will be born and red ones will die.     P pass 2     1 or 2 plays it again"
	case c.counted:
		return "Pass 1 has counted the live neighbours. Green cells will be born and red ones will die.     P pass 2"
	case now == observe.Stopped:
		return "Stopped     1 or 2 plays it again     N next     P one pass     B back     R seeded board     ? all keys"
	case now == observe.Paused && c.lens.Zoomed:
		return "1 or 2 plays the seed again     N next     P one pass     B back     Arrows move     Z whole grid     ? all keys"
	case now == observe.Paused:
		return "Click to change cells     N next     P one pass     B back     Z zoom     ? all keys"
	}
	return "Space pauses     + faster     - slower     R seeded board     ? all keys"
}
