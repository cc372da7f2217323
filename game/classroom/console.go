// Playing in the console, where no window can open.

package classroom

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"turtlelife/game"
	"turtlelife/game/internal/text/rowcol"
	"turtlelife/game/internal/text/terminal"
	"turtlelife/turtle"
)

// PlayInConsole plays the game as text. Lines of ROW COL toggle cells, and 1
// or 2 starts the run, which lasts until the board repeats or the last generation.
func PlayInConsole(stdin io.Reader, options Options) error {
	if options.Zoom != nil {
		fmt.Fprintln(options.Stderr, "The console has no zoom, and shows the whole grid.")
	}
	var failure error
	err := turtle.RunOffscreen(func(wn *turtle.Screen) {
		g := options.newGame(wn)
		var start bool
		if start, failure = seedFromLines(g, options.Stdout, bufio.NewScanner(stdin)); start && options.Host != nil && options.Host.Program != nil {
			failure = compareAsText(g, options)
		} else if start {
			runAsText(g, options)
		}
	})
	return errors.Join(err, failure)
}

// seedFromLines takes clicks and the boundary from lines, and reports whether the run should start.
func seedFromLines(g *game.Game, stdout io.Writer, lines *bufio.Scanner) (start bool, err error) {
	answered := g.BoundaryCondition != 0
	if answered && g.Population() > 0 {
		return true, nil
	}
	prompt := "Type ROW COL to toggle a cell, or 1 (constant) or 2 (periodic) to start:"
	if answered {
		prompt = "Type ROW COL to toggle a cell, or an empty line to start:"
	}
	showBoard := func() { // a pipe would be flooded by a board for each line
		if terminal.TakesEscapes(stdout) {
			fmt.Fprint(stdout, halfHeightBoard(g.Board()))
		}
	}

	showBoard()
	for fmt.Fprintln(stdout, prompt); lines.Scan(); fmt.Fprintln(stdout, prompt) {
		line := strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\ufeff"))
		if boundary, ok := game.ParseBoundary(line); ok {
			g.BoundaryCondition = boundary
			return true, nil
		}
		if strings.EqualFold(line, "q") {
			return false, nil
		}
		if i, j, ok := rowcol.Parse(line, game.Size); ok {
			cell := g.Cell(i, j)
			g.Click(cell.Position())
			showBoard()
			fmt.Fprintf(stdout, "cells[%d][%d] is now %s.\n", i, j, stateName(cell.State))
		} else if line != "" {
			fmt.Fprintf(stdout, "Expected a row and a column from 0 to 34, such as 17 5, not %.40q.\n", line)
		} else if answered {
			return true, nil
		}
	}

	if err := lines.Err(); err != nil {
		return false, fmt.Errorf("cannot read a line from the console: %w", err)
	}
	if !answered {
		return false, errors.New("the input ended before a boundary was chosen; type 1 or 2, or give --boundary")
	}
	return true, nil
}

func runAsText(g *game.Game, options Options) {
	var h history
	h.restart(g)
	for {
		printGeneration(options.Stdout, g.Board(), h.describe(g), h.generation() == 0)
		if h.fate() != "" || options.isLast(h.generation()) {
			return
		}
		time.Sleep(options.Delay)
		g.Step()
		h.add(g)
	}
}
