// Waiting between the starter's time steps.

package classroom

import (
	"time"

	"turtlelife/game"
	"turtlelife/game/internal/observe"
)

// sleep takes the place of the starter's, so it follows every time step of the starter's loop.
func (c *classroom) sleep(asked time.Duration) {
	c.asked = asked
	if c.wanted != nil { // R or C came just before this step, so take it back
		c.restoreCells()
		c.stop()
	} else if c.looping || c.showSeed() {
		c.recordStep()
		c.wait()
	}
}

// showSeed sets the loop's first step aside, so that the board before it can be waited on like any other.
// It reports whether that step still holds. If not, the loop takes another from the board as it is.
func (c *classroom) showSeed() bool {
	seed, step, fade := c.history.now(), c.history.capture(c.game), c.game.Fade
	c.restoreCells()
	c.looping, c.bannerPhase = true, observe.Running
	if !c.game.Stopped() { // or the note says why it has stopped already
		c.note = ""
	}
	c.wait()
	if c.game.Stopped() || c.history.now() != seed || c.game.Fade != fade {
		return false
	}
	c.history.restore(c.game, step)
	return true
}

// recordStep follows every pass 2, whoever asked for it.
func (c *classroom) recordStep() {
	c.counted = false
	if c.Host.Program == nil || c.stepProgram() {
		c.history.add(c.game)
	}
}

// restoreCells makes the cells those of the history's present generation.
func (c *classroom) restoreCells() {
	if c.game.Fade || c.Host.Program != nil || c.history.generation() == 0 {
		c.history.restore(c.game, c.history.now())
	} else { // the fade may have been on at the time
		c.game.SetBoard(c.history.now().board())
	}
}

// wait shows a generation for the delay, or for as long as the game is paused.
// It sleeps in naps, so that a key need not wait for a long delay to pass.
func (c *classroom) wait() {
	const nap = 50 * time.Millisecond
	c.show()
	for waited := time.Duration(0); !c.game.Stopped(); waited += nap {
		c.listen()
		switch {
		case c.game.Stopped():
		case c.isLast(c.history.generation()):
			c.note = ""
			c.stop()
		case c.wantsPause:
			c.wn.Sleep(2 * nap) // each waking costs a little processor time
		case waited < c.delay():
			c.nap(min(nap, c.delay()-waited))
		default:
			return
		}
	}
	c.wake() // if Return began this run, the round's first question is still waiting
}

// nap sleeps. To keep time, it leaves out as long as the work since the last nap has taken.
func (c *classroom) nap(d time.Duration) {
	if c.KeepTime {
		if time.Since(c.due) > 4*d { // the game was paused, or the tab hidden
			c.due = time.Now()
		}
		c.due = c.due.Add(d)
		d = max(0, time.Until(c.due))
	}
	c.wn.Sleep(d)
}

// delay is what the starter's loop asks for, unless the player has chosen another speed.
func (c *classroom) delay() time.Duration {
	if c.Delay == game.Delay {
		return c.asked
	}
	return c.Delay
}

// stop ends the run, even one whose loop has not come to its first sleep.
func (c *classroom) stop() {
	c.game.Stop()
	c.wake()
}
