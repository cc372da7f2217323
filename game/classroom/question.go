// Reading the console, for the starter's question and between its time steps.

package classroom

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"

	"turtlelife/game"
)

// noLine is what wake feeds to a reader. Nobody can type it, since Enter ends a line.
const noLine = "\n"

// input takes the place of the starter's. It outlasts the console's input, since the keys 1 and 2
// answer too. Once R, or a run that Return began, has made the question needless, it answers by itself.
func (c *classroom) input(question string) (string, error) {
	for c.game.BoundaryCondition == 0 && c.wanted == nil {
		fmt.Fprint(c.Stdout, question)
		question = ""
		line, err := c.readLine()
		switch {
		case errors.Is(err, io.EOF):
			fmt.Fprintln(c.Stdout, "The console's input has ended. The keys 1 and 2 in the window still work.")
		case err != nil:
			fmt.Fprintf(c.Stdout, "The console can't be read (%v). The keys 1 and 2 in the window still work.\n", err)
		case line != noLine:
			return line, nil
		}
	}
	c.game.BoundaryCondition = cmp.Or(c.game.BoundaryCondition, game.Constant)
	return strconv.Itoa(c.game.BoundaryCondition), nil
}

// waitForReturn lets the player click when the boundary was chosen beforehand. An answer ends the wait too.
func (c *classroom) waitForReturn() {
	fmt.Fprintln(c.Stdout, "Click cells in the window to bring them to life. Then press Return there.")
	c.game.SetBanner("Click cells, then press Return")
	for c.game.Seeding() {
		line, _ := c.readLine()
		if boundary, ok := game.ParseBoundary(line); ok && c.game.Seeding() {
			c.game.BoundaryCondition = boundary
			return
		}
	}
}

// typedLines returns the lines that have been typed and not yet read. It does not wait for more.
func (c *classroom) typedLines() (lines []string) {
	c.wn.OnTimer(c.wake, 0)
	for {
		line, err := c.readLine()
		if err != nil || line == noLine {
			return lines
		}
		lines = append(lines, line)
	}
}

// readLine waits for a line from the console, or for wake.
func (c *classroom) readLine() (string, error) {
	c.readers++
	c.pointToKeys()
	line, err := c.wn.Input("")
	c.readers--
	c.inputEnded = c.inputEnded || err != nil
	return line, err
}

// pointToKeys keeps the question's banner true once the console can give no answer.
func (c *classroom) pointToKeys() {
	switch {
	case !c.inputEnded || c.game.BoundaryCondition != 0 || c.wanted != nil:
	case c.game.Seeding():
		c.game.SetBanner("Click cells, then press 1 or 2")
	default:
		c.game.SetBanner("Choose the boundary: press 1 or 2")
	}
}

// wake makes a readLine that is waiting return noLine.
func (c *classroom) wake() {
	if c.readers > 0 {
		c.wn.FeedLine(noLine)
	}
}
