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

	history history    // empty until the run starts
	seeded  game.Board // generation 0, for R
	paused  bool
	counted bool // pass 1 is done and pass 2 is not

	held         string // the key that is down
	wantsNewGame bool   // a key has asked to go back to clicking

	inspected   *place // the cell that was right-clicked, if any
	showingKeys bool
	brush       brush
	note        string // takes the hint's place until the next key or click

	status, hint caption
	overlay      *turtle.Turtle
}

// Play plays the game on a screen, and returns when the screen closes.
func Play(wn *turtle.Screen, options Options) {
	newClassroom(wn, options).play()
}

func newClassroom(wn *turtle.Screen, options Options) *classroom {
	c := &classroom{Options: options, wn: wn, game: options.newGame(wn)}
	c.game.Hooks = game.Hooks{OnStart: c.started, Sleep: c.stepped, OnStop: c.stopped}
	c.status = newCaption(wn, -376, 13, "black")
	c.hint = newCaption(wn, -396, 10, "gray35")
	c.overlay = newPen(wn)
	c.overlay.DrawOnTop()
	c.seeded = options.Board
	c.bindKeys()
	c.bindMouse()
	return c
}

func (c *classroom) play() {
	c.draw()
	c.game.Play()
}

func (c *classroom) hasStarted() bool { return len(c.history.moments) > 0 }

// begin records generation 0, once the boundary is chosen. A quick key can get here before the game's loop does.
func (c *classroom) begin() {
	if !c.hasStarted() && !c.game.Seeding() && c.game.BoundaryCondition != 0 {
		c.seeded, c.note = c.game.Board(), ""
		c.history.add(c.game)
	}
}

func (c *classroom) started() {
	c.begin()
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
		case c.paused:
			c.wn.Sleep(2 * nap) // each waking costs a little processor time
		case waited < c.Delay:
			c.wn.Sleep(min(nap, c.Delay-waited))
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
	if c.hasStarted() {
		c.history.amend(c.game)
	}
	if c.counted {
		c.game.Pass1() // the counts on show must be this board's
	}
}

// show puts the cells, and all that is drawn around and over them, on the screen.
func (c *classroom) show() {
	c.draw()
	c.wn.Update()
}

func (c *classroom) draw() {
	c.status.write(c.statusLine())
	c.hint.write(c.hintLine())
	c.overlay.Clear()
	if c.counted {
		c.drawCounts()
	}
	if c.inspected != nil {
		c.drawNeighbors(*c.inspected)
	}
	if c.showingKeys {
		c.drawKeys()
	}
}
