// The keys, and what each one does.

package classroom

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"turtlelife/game"
)

// A control is one line of the list that ? shows.
type control struct {
	label, does string
	keys        string // Tk's names; none where the game or the mouse has the binding
	action      func()
}

func (c *classroom) controls() []control {
	return []control{
		{label: "Click, drag", does: "toggle or paint cells, before the run or while paused"},
		{label: "Right click", does: "outline a cell's neighbours, and explain it in the console"},
		{label: "1, 2", does: "start with the constant or the periodic boundary"},
		{"Space", "pause or resume", "space", c.togglePause},
		{"N", "next generation", "n N", c.next},
		{"P", "one pass: first the counts, then the new states", "p P", c.pass},
		{"B", "back one generation", "b B", c.back},
		{"+", "faster", "plus equal", c.faster},
		{"-", "slower", "minus underscore", c.slower},
		{"F", "fade on or off", "f F", c.toggleFade},
		{"R", "return to the seeded board", "r R", c.reseed},
		{"C", "clear the board", "c C", c.clear},
		{"S", "save the board as an RLE file", "s S", c.save},
		{"?", "show or hide this list", "question slash", c.toggleKeys},
		{label: "Escape", does: "stop; again to close"},
	}
}

func (c *classroom) bindKeys() {
	for _, control := range c.controls() {
		for key := range strings.FieldsSeq(control.keys) {
			c.wn.OnKeyPress(func() { c.press(control) }, key)
		}
	}
}

func (c *classroom) press(control control) {
	c.note = ""
	control.action()
	if c.wantsNewGame {
		c.playAgain()
	} else {
		c.show()
	}
}

func (c *classroom) togglePause() {
	c.paused = !c.paused
}

// hold pauses the game for a key that steps, and reports whether there is a run to step through.
func (c *classroom) hold() bool {
	c.paused = true
	return c.hasStarted()
}

func (c *classroom) next() {
	if c.hold() {
		c.game.Step()
		c.recordStep()
	}
}

func (c *classroom) pass() {
	switch {
	case !c.hold():
	case c.counted:
		c.game.Pass2()
		c.recordStep()
	default:
		c.game.Pass1()
		c.counted = true
	}
}

func (c *classroom) back() {
	switch {
	case !c.hold():
	case c.counted:
		c.counted = false // pass 1 changed nothing
	case c.history.back():
		c.history.restore(c.game)
	case c.history.generation() > 0:
		c.note = fmt.Sprintf("B goes back %d generations at most. R returns to the seeded board.", remembered)
	}
}

// delays are the speeds that + and - move through, in milliseconds.
var delays = []time.Duration{0, 10, 25, 50, 100, 250, 500, 1000, 2000, 5000}

func (c *classroom) faster() {
	for _, ms := range slices.Backward(delays) {
		if ms*time.Millisecond < c.Delay {
			c.Delay = ms * time.Millisecond
			break
		}
	}
	c.noteDelay()
}

func (c *classroom) slower() {
	for _, ms := range delays {
		if ms*time.Millisecond > c.Delay {
			c.Delay = ms * time.Millisecond
			break
		}
	}
	c.noteDelay()
}

func (c *classroom) noteDelay() {
	c.note = fmt.Sprintf("A generation every %v", c.Delay)
	if c.Delay == 0 {
		c.note = "As fast as it will go"
	}
}

func (c *classroom) toggleFade() {
	c.game.Fade = !c.game.Fade
	c.note = "The fade is off"
	if c.game.Fade {
		c.note = "The fade is on"
	}
	if c.hasStarted() {
		c.history.restore(c.game)
	}
}

// reseed goes back to clicking, on the board that the run started from.
func (c *classroom) reseed() {
	if c.hasStarted() {
		c.game.SetBoard(c.seeded)
	}
	c.wantsNewGame = !c.game.Seeding()
}

func (c *classroom) clear() {
	c.game.SetBoard(game.Board{})
	c.edited()
	if c.hasStarted() {
		c.paused = true // so that cells can be clicked
		c.wantsNewGame = c.game.Stopped()
	}
}

// playAgain plays a whole new game inside a key's handler, just as the starter
// runs its loop inside Return's. The old run is left waiting, for good.
func (c *classroom) playAgain() {
	c.history, c.inspected = history{}, nil
	c.paused, c.counted, c.wantsNewGame = false, false, false
	c.game.BoundaryCondition = 0
	c.play()
}

func (c *classroom) toggleKeys() {
	c.showingKeys = !c.showingKeys
	if c.showingKeys {
		for _, control := range c.controls() {
			fmt.Fprintf(c.Stdout, "  %-12s %s\n", control.label, control.does)
		}
	}
}
