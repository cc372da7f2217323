// turtlelife, with no command: the game in a window.

package cli

import (
	"fmt"

	"github.com/spf13/pflag"

	"turtlelife/game"
	"turtlelife/game/classroom"
	"turtlelife/turtle"
)

var playCommand = command{
	args: "[PATTERN]",
	about: `Plays the Game of Life in a window. Click cells, then type 1 (constant
boundary) or 2 (periodic) here. Escape stops, and ? shows the other keys.
PATTERN is a file or a name from 'turtlelife patterns'. With --boundary, a
seeded board starts at once, and an empty one on Return in the window.
Where no window can open, it is a browser tab; or else the console, if there
is no desktop or lines are piped in.`,
	example: "turtlelife\nturtlelife glider --boundary periodic --fade\nturtlelife corners --zoom 0,0",
	setup: func(flags *pflag.FlagSet) action {
		life := declareLifeFlags(flags, -1).withFade()
		exit := flags.Bool("exit", false, "close the window when the game stops")
		declareBrowserFlag(flags)
		return func(c console, args []string) error { return play(c, args, life, *exit) }
	},
}

func play(c console, args []string, life *lifeFlags, exit bool) error {
	name, err := atMostOne(args, "pattern")
	if err != nil {
		return err
	}
	if name == "-" {
		return usagef("the game needs stdin for its question; only 'turtlelife run' reads a pattern from -")
	}
	board, fileBoundary, err := life.board(c, name)
	if err != nil {
		return err
	}
	if fileBoundary != 0 && life.boundary == 0 {
		fmt.Fprintf(c.stdout, "This pattern was saved with boundary %d (%s).\n", fileBoundary, game.BoundaryName(fileBoundary))
	}

	options := classroom.Options{
		Board: board, Boundary: life.boundary, FileBoundary: fileBoundary, Fade: life.fade, Delay: life.delay, KeepTime: true,
		Generations: life.generations, Exit: exit, Zoom: life.zoom, Stdout: c.stdout, Stderr: c.stderr,
	}
	return inWindowOrConsole(c,
		func(wn *turtle.Screen) { classroom.Play(wn, options) },
		func() error { return classroom.PlayInConsole(c.stdin, options) })
}
