// Package classroom adds what a lecture needs to the game: pausing, stepping
// one pass at a time, stepping back, zooming, inspecting a cell and saving the board.
//
// The loop that runs is the one in the starter's start. This package does the starter's
// waiting, for an answer and between time steps, and draws in the margins and over the cells.
package classroom

import (
	"cmp"
	"io"
	"os"
	"time"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/observe"
	"turtlelife/game/internal/picture/overlay"
	"turtlelife/game/internal/safefile"
	"turtlelife/game/internal/text/terminal"
	"turtlelife/turtle"
)

// Options say how a game begins and ends.
type Options struct {
	Board        game.Board    // the cells that are alive before any click
	Boundary     int           // game.Constant or game.Periodic; 0 asks the player
	FileBoundary int           // that the board's file names, which S keeps until another is chosen
	Fade         bool          // dead cells fade away
	Delay        time.Duration // how long each generation shows
	KeepTime     bool          // a step's own work counts towards the delay; for a real window, whose clock is real
	Generations  int           // stop at this generation; negative for never
	Exit         bool          // close the window when the game stops
	Zoom         *grid.Place   // begin zoomed in on this cell, if it is not nil

	Stdout, Stderr io.Writer // for messages and for errors; both must be set

	Host *observe.Host // for turtlelife's own use; nil otherwise
}

// newGame returns a game that is set up as the options say.
func (o Options) newGame(wn *turtle.Screen) *game.Game {
	g := game.New(wn)
	g.BoundaryCondition, g.Fade = o.Boundary, o.Fade
	g.Seed(o.Board)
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

	history history
	seed
	restarts    int           // how often the game has gone back to generation 0
	playing     bool          // playRounds has been called, and has not returned
	wanted      *round        // the round to play next, if one has been asked for
	looping     bool          // the starter's loop has taken a step in this round
	asked       time.Duration // of its last sleep
	wantsPause  bool
	due         time.Time     // when the last nap should have ended
	counted     bool          // pass 1 is done and pass 2 is not
	bannerPhase observe.Phase // the one that the banner speaks of
	held        string        // the key that is down

	readers    int  // how many calls of readLine are waiting
	inputEnded bool // the console has no more lines

	inspected   *grid.Place // the cell that was right-clicked, if any
	showingKeys bool
	brush       brush
	cursor      cursor
	note        string // takes the hint's place until the next key or click

	trial

	status, hint caption
	lens         *overlay.Lens
}

// Play plays the game on a screen, and returns when the screen closes.
func Play(wn *turtle.Screen, options Options) {
	newClassroom(wn, options).play()
}

func newClassroom(wn *turtle.Screen, options Options) *classroom {
	if options.Host = cmp.Or(options.Host, &observe.Host{}); options.Host.Save == nil {
		_, isTerminal := terminal.Width(os.Stdin)
		options.Host.Typed, options.Host.Save = isTerminal, safefile.Write
	}
	c := &classroom{Options: options, wn: wn, game: options.newGame(wn), wantsPause: options.Host.StartPaused}
	c.cursor.Place = grid.Place{I: game.Size / 2, J: game.Size / 2}
	c.game.WaitWith(c.input, c.sleep)
	c.status = newCaption(wn, -376, 13, "black")
	c.hint = newCaption(wn, -396, 10, "gray35")
	c.lens = overlay.NewLens(wn, c.game, overlay.Whole)
	c.lens.Labels = true
	if c.Zoom != nil {
		c.zoomOn(*c.Zoom)
	}
	c.bindKeys()
	c.bindMouse()
	if c.Host.Program != nil {
		wn.OnTimer(c.watchProgram, 1)
	}
	return c
}

// edited follows every change to the cells that is not a time step.
func (c *classroom) edited() {
	c.keepDrawing()
	if c.history.generation() < c.firstWrong {
		c.firstWrong = 0
	}
	c.history.amend(c.game)
	if c.counted {
		c.game.Pass1() // the counts on show must be this board's
	}
}
