// turtlelife run

package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/pflag"

	"turtlelife/game"
	"turtlelife/game/internal/picture/export"
	"turtlelife/game/internal/text/terminal"
)

// runGenerations is how many are played with no window, unless --generations says.
const runGenerations = 100

var runCommand = command{
	name:    "run",
	args:    "[PATTERN]",
	summary: "play Life with no window; print or save the result",
	about: "Plays the Game of Life with no window, and prints the last board as plaintext.\n" +
		"PATTERN is a built-in name (see 'turtlelife patterns'), a file, or - for stdin.\n" +
		"The boundary is constant unless the file or --boundary says otherwise.\n" +
		"--crop, --zoom, --labels, --counts, --neighbours and --strip make figures.\n" +
		"--delay sets the pace of a GIF.",
	example: "turtlelife run figure3 --generations 2\n" +
		"turtlelife run glider --boundary periodic --generations 139 --fade --out glider.gif\n" +
		"turtlelife run figure3 --generations 2 --strip --crop --labels --out figure3.png",
	setup: func(flags *pflag.FlagSet) action {
		life := declareLifeFlags(flags, runGenerations).withFade()
		out := flags.String("out", "", "write a .cells, .rle, .png or animated .gif `FILE` instead")
		figure := declareFigureFlags(flags)
		return func(c console, args []string) error { return runLife(c, args, life, *figure, *out) }
	},
}

func runLife(c console, args []string, life *lifeFlags, figure export.Figure, out string) error {
	name, err := atMostOne(args, "pattern")
	if err != nil {
		return err
	}
	figure.Zoom = life.zoom
	run := export.Run{
		Figure:      figure,
		Generations: life.generations,
		Fade:        life.fade,
		Delay:       life.delay,
		Progress:    terminal.Progress(c.stderr, "Generation"),
	}
	if figure.Strip && !life.flags.Changed("generations") {
		run.Generations = stripGenerations
	}
	if err := checkFigure(figure, out); err != nil {
		return err
	}
	if life.flags.Changed("out") {
		if err := run.CheckName(out); err != nil {
			return usagef("--out %q: %w", out, err)
		}
	}

	board, fileBoundary, err := life.board(c, name)
	if err != nil {
		return err
	}
	if name == "" && !life.flags.Changed("random") && !figure.Labels && figure.Zoom == nil && figure.Neighbors == nil { // those need no live cell
		fmt.Fprintln(c.stderr, "turtlelife: note: with no PATTERN and no --random, the board is empty")
	}
	run.Board, run.Boundary = board, cmp.Or(life.boundary, fileBoundary, game.Constant)

	if out != "" {
		return run.Save(out)
	}
	text, err := run.Plaintext()
	if err == nil {
		_, err = c.stdout.Write(text)
	}
	return err
}
