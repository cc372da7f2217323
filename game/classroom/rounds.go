// One round after another: R, C, and playing the same seed again.

package classroom

import (
	"fmt"
	"strconv"

	"turtlelife/game"
	"turtlelife/game/internal/observe"
)

// A round is one game, from the clicking until the run stops.
type round struct {
	boundary int // 0 asks the player
}

// play returns when the screen closes.
func (c *classroom) play() {
	c.rewind()
	c.wanted = &round{c.Boundary}
	c.playRounds()
	if c.Exit {
		c.wn.Bye()
	}
	c.wn.Mainloop()
}

// playRounds plays until a run stops and no other round is wanted. Called by a
// key in mid-round it does nothing, since the earlier call will find c.wanted.
func (c *classroom) playRounds() {
	if c.playing {
		return
	}
	c.playing = true
	c.listen()
	for c.wanted != nil {
		c.playRound()
		if c.wanted == nil {
			c.stopped()
		}
	}
	c.playing = false
}

// playRound returns when the run stops. If Return begins the run, all of it
// takes place inside that key's handler, as in Python, and Start then does nothing.
func (c *classroom) playRound() {
	c.game.BoundaryCondition, c.wanted, c.looping = c.wanted.boundary, nil, false
	c.game.Rewind()
	c.wn.OnTimer(c.show, 0) // once the round has begun
	if c.game.BoundaryCondition == 0 {
		c.game.AskAtOnce()
		return
	}
	if c.game.Population() == 0 {
		c.waitForReturn()
	}
	c.game.Start()
}

func (c *classroom) stopped() {
	if c.Host.Typed && !c.Exit {
		fmt.Fprintf(c.Stdout, "Stopped at generation %d. %s\n", c.history.generation(), howToReplay)
		c.wn.OnTimer(c.keepListening, 0)
	}
	c.show()
}

// rewind makes the cells as they stand generation 0.
func (c *classroom) rewind() {
	c.history.restart(c.game)
	c.counted, c.drawnIn = false, 0
	c.edited() // so an empty grid is not said to have died out
	c.draw(observe.Clicking)
}

func (c *classroom) returnTo(board game.Board) {
	c.game.SetBoard(board)
	c.restarts++
	c.problem = ""
	c.rewind()
}

// restart begins a new round on a board. The starter's loop may take a moment to end.
func (c *classroom) restart(board game.Board, boundary int) {
	c.returnTo(board)
	if c.phase() != observe.Clicking {
		c.game.BoundaryCondition, c.wanted = boundary, &round{boundary}
		c.wantsPause = c.wantsPause && (c.Host.Program != nil || c.lens.Zoomed) // or the first step would be gone at once
		c.stop()
		c.playRounds()
	}
}

// canChoose reports whether 1 and 2 do anything. A paused zoom takes them, so that a class can compare the two.
func (c *classroom) canChoose() bool {
	return c.phase() != observe.Running && (c.phase() != observe.Paused || c.lens.Zoomed)
}

// choose answers the console's question. Later on, it plays the same seed again.
func (c *classroom) choose(boundary int) {
	if !c.hasStarted() {
		c.wn.FeedLine(strconv.Itoa(boundary))
		return
	}
	fmt.Fprintf(c.Stdout, "Playing the same seed again, with the %s boundary.\n", game.BoundaryName(boundary))
	if c.phase() == observe.Stopped {
		c.restart(c.seeded, boundary)
		return
	}
	counted := c.counted // the starter's loop stays paused, and any counts stay on show
	c.game.BoundaryCondition = boundary
	c.returnTo(c.seeded)
	if counted {
		c.pass()
	}
	c.show()
}

const howToReplay = "Type 1 (constant) or 2 (periodic) to play the same seed again."

// listen replies to what a person has typed since the run began.
func (c *classroom) listen() {
	if !c.Host.Typed || !c.hasStarted() {
		return
	}
	for _, line := range c.typedLines() {
		boundary, isAnswer := game.ParseBoundary(line)
		switch {
		case !c.canChoose():
			fmt.Fprintf(c.Stdout, "This run has the %s boundary. To stop it, press Escape in the window. Then type 1 or 2 here.\n",
				game.BoundaryName(c.game.BoundaryCondition))
		case isAnswer && c.hasStarted():
			c.choose(boundary)
		default:
			fmt.Fprintf(c.Stdout, "Ignoring %.40q. %s\n", line, howToReplay)
		}
	}
}

// keepListening looks at the console ten times a second, while the game is stopped.
func (c *classroom) keepListening() {
	if c.phase() == observe.Stopped {
		c.wn.OnTimer(c.keepListening, 100)
		c.playRounds()
	}
}
