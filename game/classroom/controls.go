// Which key does what, and the list that ? shows.

package classroom

import (
	"fmt"
	"strings"
)

// A control is one line of the list.
type control struct {
	label, does string
	keys        string // Tk's names; none where the game or the mouse has the binding
	action      func()
	repeats     bool // while its key is held down
}

func (c *classroom) controls() []control {
	return []control{
		{label: "Click, drag", does: "toggle or paint cells, before the run or while paused"},
		{label: "Right click", does: "outline a cell's neighbours, and explain it in the console"},
		{label: "Return", does: "end the clicking, as in the Python starter"},
		{label: "1, 2", does: "start with the constant or the periodic boundary"},
		{"Space", "pause or resume", "space", c.togglePause, false},
		{"N", "next generation", "n N", c.next, true},
		{"P", "one pass: first the counts, then the new states", "p P", c.pass, true},
		{"B", "back one generation", "b B", c.back, true},
		{"+", "faster", "plus equal", c.faster, true},
		{"-", "slower", "minus underscore", c.slower, true},
		{"F", "fade on or off", "f F", c.toggleFade, false},
		{"R", "return to the seeded board", "r R", c.reseed, false},
		{"C", "clear the board", "c C", c.clear, false},
		{"S", "save the board as an RLE file", "s S", c.save, false},
		{"?", "show or hide this list", "question slash", c.toggleKeys, false},
		{label: "Escape", does: "stop; again to close"},
	}
}

func (c *classroom) bindKeys() {
	for _, control := range c.controls() {
		for key := range strings.FieldsSeq(control.keys) {
			c.wn.OnKeyPress(func() { c.press(control) }, key)
		}
	}
	c.wn.OnKeyPress(c.escape, "Escape")
	c.wn.OnKeyRelease(func() { c.held = "" }, "")
}

func (c *classroom) press(control control) {
	if c.isRepeat(control.label) && !control.repeats {
		return
	}
	c.note = ""
	control.action()
	c.show()
}

// isRepeat notes that a key is down, and reports whether it already was.
func (c *classroom) isRepeat(key string) bool {
	wasHeld := c.held == key
	c.held = key
	return wasHeld
}

// escape is the starter's esc during the run. Before it there is nothing to
// stop, so Escape only warns, and another key or a click on a cell calls that off.
func (c *classroom) escape() {
	const warning = "Press Escape again to close the window"
	switch {
	case c.isRepeat("Escape"):
	case c.showingKeys:
		c.showingKeys = false
		c.show()
	case c.hasStarted():
		c.game.Escape()
	case c.note == warning:
		c.wn.Bye()
	default:
		c.note = warning
		c.show()
	}
}

func (c *classroom) toggleKeys() {
	c.showingKeys = !c.showingKeys
	if c.showingKeys {
		for _, control := range c.controls() {
			fmt.Fprintf(c.Stdout, "  %-12s %s\n", control.label, control.does)
		}
	}
}
