// Package classroom adds what a lecture needs to the game: pausing, stepping
// one pass at a time, stepping back, inspecting a cell and saving the board.
//
// The game's own loop still runs the show. This package waits between its
// time steps, and draws in the margins and over the cells.
package classroom

import (
	"io"
	"time"

	"turtlelife/game"
	"turtlelife/game/internal/breakout"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/observe"
	"turtlelife/game/internal/overlay"
	"turtlelife/turtle"
)

// Options say how a game begins and ends.
type Options struct {
	Board       game.Board    // the cells that are alive before any click
	Boundary    int           // game.Constant or game.Periodic; 0 asks the player
	Fade        bool          // dead cells fade away
	Delay       time.Duration // how long each generation shows
	Generations int           // stop at this generation; negative for never
	Exit        bool          // close the window when the game stops

	Stdout, Stderr io.Writer // for messages and for errors; both must be set
}

// newGame returns a game that is set up as the options say.
func (o Options) newGame(wn *turtle.Screen) *game.Game {
	g := game.New(wn)
	g.BoundaryCondition, g.Fade, g.Console = o.Boundary, o.Fade, o.Stdout
	g.SetBoard(o.Board)
	return g
}

func (o Options) isLast(generation int) bool {
	return o.Generations >= 0 && generation >= o.Generations
}

// A classroom is a game in a window, with all that the extra keys need to remember.
type classroom struct {
	Options
	wn   *turtle.Screen
	game *game.Game

	round       breakout.Wait // one game, from the clicking on; R and C end it
	history     history
	seeded      game.Board // generation 0, for R
	wantsPause  bool
	counted     bool   // pass 1 is done and pass 2 is not
	bannerPhase phase  // the one that the banner speaks of
	held        string // the key that is down

	inspected   *grid.Place // the cell that was right-clicked, if any
	showingKeys bool
	brush       brush
	note        string // takes the hint's place until the next key or click

	status, hint caption
	overlay      *turtle.Turtle
}

// A phase is how far a game has got.
type phase int

const (
	clicking phase = iota
	asking         // Return has ended the clicking, and there is no answer yet
	running
	paused
	stopped
)

// phase reads the starter's own variables, so it can never disagree with them.
func (c *classroom) phase() phase {
	switch {
	case c.game.Seeding():
		return clicking
	case c.game.BoundaryCondition == 0:
		return asking
	case c.game.Stopped():
		return stopped
	case c.wantsPause:
		return paused
	}
	return running
}

func (c *classroom) hasStarted() bool { return c.phase() > asking }

// Play plays the game on a screen, and returns when the screen closes.
func Play(wn *turtle.Screen, options Options) {
	newClassroom(wn, options).play()
}

func newClassroom(wn *turtle.Screen, options Options) *classroom {
	c := &classroom{Options: options, wn: wn, game: options.newGame(wn), seeded: options.Board}
	c.game.Hooks = game.Hooks{OnStart: c.started, Sleep: c.stepped, OnStop: c.stopped}
	overlay.Labels(overlay.NewPen(wn), c.game)
	c.status = newCaption(wn, -376, 13, "black")
	c.hint = newCaption(wn, -396, 10, "gray35")
	c.overlay = overlay.NewPen(wn)
	c.overlay.DrawOnTop()
	c.bindKeys()
	c.bindMouse()
	return c
}

// play plays one game after another, until the screen closes.
func (c *classroom) play() {
	for {
		c.history.restart(c.game)
		c.edited() // so an empty grid is not said to have died out
		c.draw(clicking)
		if again := c.round.Run(c.game.Play); !again {
			return
		}
		c.game.BoundaryCondition = 0
		c.wantsPause, c.counted, c.inspected = false, false, nil
	}
}

func (c *classroom) started() {
	c.note, c.bannerPhase = "", running
	if c.brush.down { // the answer came in mid-click
		c.edited()
	}
	c.wait()
}

func (c *classroom) stepped() {
	c.recordStep()
	c.wait()
}

func (c *classroom) stopped() {
	if c.Exit {
		c.wn.Bye()
		return
	}
	c.show()
}

// recordStep follows every pass 2, whoever asked for it.
func (c *classroom) recordStep() {
	c.counted = false
	c.history.add(c.game)
}

// wait shows a generation for the delay, or for as long as the game is paused.
// It sleeps in naps, so that a key need not wait for a long delay to pass.
func (c *classroom) wait() {
	const nap = 50 * time.Millisecond
	c.show()
	for waited := time.Duration(0); !c.game.Stopped(); waited += nap {
		switch {
		case c.isLast(c.history.generation()):
			c.game.Stop()
		case c.wantsPause:
			c.wn.Sleep(2 * nap) // each waking costs a little processor time
		case waited < c.Delay:
			observe.Sleep(c.wn, min(nap, c.Delay-waited))
		default:
			return
		}
	}
}

// edited follows every change to the cells that is not a time step.
func (c *classroom) edited() {
	if c.history.generation() == 0 && c.game.Population() > 0 {
		c.seeded = c.game.Board()
	}
	c.history.amend(c.game)
	if c.counted {
		c.game.Pass1() // the counts on show must be this board's
	}
}

// notify tells the course site, if the game is running in it, what has happened.
func (c *classroom) notify(e observe.Event) {
	e.Game, e.Generation, e.Paused = c.game, c.history.generation(), c.phase() == paused
	e.Outlined = c.inspected
	observe.Notify(e)
}
