// Which key does what, and the list that ? shows.

package classroom

import (
	"fmt"
	"strings"

	"turtlelife/game"
	"turtlelife/game/internal/observe"
)

// A control is one line of the list.
type control struct {
	label, does string
	keys        string // Tk's names; none where the game or the mouse has the binding
	action      func()
	acts        bool // just now; otherwise its key does nothing
	repeats     bool // while its key is held down
}

func (c *classroom) controls() []control {
	started, stopped := c.hasStarted(), c.phase() == observe.Stopped
	canGoBack := started && (c.counted || c.history.generation() > 0)
	return []control{
		{label: "Click, drag", does: "toggle or paint cells, before the run or while paused", acts: c.canEdit()},
		{label: "Right click", does: "outline a cell's neighbours, and explain it in the console", acts: true},
		{"Z", "zoom in or out; at an edge, see what lies beyond it", "z Z", c.toggleZoom, true, false},
		{label: "Arrow keys", does: "move a cursor over the cells, and the zoom with it", acts: true},
		{"X", "click the cursor's cell", "x X", c.clickAtCursor(1), c.canEdit(), false},
		{"I", "right-click it", "i I", c.clickAtCursor(3), true, false},
		{label: "Return", does: "end the clicking, as in the Python starter", acts: c.game.Seeding()},
		{"1", "play with the constant boundary; after a stop, play again", "1", func() { c.choose(game.Constant) }, c.canChoose(), false},
		{"2", "the same, with the periodic boundary", "2", func() { c.choose(game.Periodic) }, c.canChoose(), false},
		{"Space", "pause or resume", "space", c.togglePause, !stopped, false},
		{"N", "next generation", "n N", c.next, started, true},
		{"P", "one pass: first the counts, then the new states", "p P", c.pass, started, true},
		{"B", "back one generation", "b B", c.back, canGoBack, true},
		{"+", "faster", "plus equal", c.faster, c.Delay > 0, true},
		{"-", "slower", "minus underscore", c.slower, c.Delay < delays[len(delays)-1], true},
		{"F", "fade on or off", "f F", c.toggleFade, c.Host.Program == nil, false},
		{"R", "return to the seeded board", "r R", c.reseed, true, false},
		{"C", "clear the board", "c C", c.clear, true, false},
		{"S", "save the board as an RLE file", "s S", c.save, true, false},
		{"?", "show or hide this list", "question slash", c.toggleKeys, true, false},
		{label: "Escape", does: "stop; again to close", acts: true},
	}
}

func (c *classroom) bindKeys() {
	for n, control := range c.controls() {
		for key := range strings.FieldsSeq(control.keys) {
			c.wn.OnKeyPress(func() { c.press(n) }, key)
		}
	}
	c.bindArrows()
	c.wn.OnKeyPress(c.escape, "Escape")
	c.wn.OnKeyRelease(c.release, "")
}

func (c *classroom) release() {
	c.held = ""
	if c.phase() != c.bannerPhase { // as after Return, which is the starter's own key
		c.show()
	}
}

func (c *classroom) press(n int) {
	if control := c.controls()[n]; c.isRepeat(control.label) && !control.repeats {
		return
	}
	c.whenFree(func() {
		if control := c.controls()[n]; control.acts {
			c.note = ""
			control.action()
			c.show()
		} else if strings.Contains("N P B", control.label) && c.wanted == nil && !c.hasStarted() {
			c.note = control.label + c.whatAStepWaitsFor()
			c.show()
		} else if strings.Contains("1 2", control.label) && c.phase() == observe.Paused {
			c.note = "Escape stops this run. Then 1 or 2 plays the seed again."
			c.show()
		}
	})
}

func (c *classroom) whatAStepWaitsFor() string {
	waits, keys := " waits for a boundary. ", "1 or 2"
	if c.game.BoundaryCondition != 0 {
		waits, keys = " waits for the run to start. ", "Return"
	}
	if c.wantsPause {
		return waits + "Press " + keys + "."
	}
	return waits + "Press Space, so that the run starts paused, and then " + keys + "."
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
		c.note = ""
		c.wake() // as stop does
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
