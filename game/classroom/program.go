// Playing a student's program in place of the game's own time step.

package classroom

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"turtlelife/game/internal/observe"
	"turtlelife/game/internal/picture/overlay"
	"turtlelife/turtle"
)

// stepProgram follows the game's own step, and reports whether the program took one too.
func (c *classroom) stepProgram() bool {
	err := c.Host.Program.Step(c.game, c.history.now().board(), c.history.generation())
	if err != nil {
		c.restoreCells()
		c.stopFor(err)
	}
	return err == nil
}

// watchProgram plays the seed again whenever the program has been loaded anew.
func (c *classroom) watchProgram() {
	c.wn.OnTimer(c.watchProgram, 100)
	switch reloaded, err := c.Host.Reloaded(); {
	case !reloaded:
	case err != nil:
		c.stopFor(err)
		c.show()
	case c.hasStarted():
		c.restart(c.seeded, c.game.BoundaryCondition)
	default:
		c.note = ""
		c.show()
	}
}

func (c *classroom) stopFor(problem error) {
	if errors.As(problem, &observe.Ended{}) {
		c.note = problem.Error()
	} else if !errors.Is(problem, context.Canceled) {
		c.note = problem.Error() + "\nMend it and save it, and it will play again."
		fmt.Fprintln(c.Stdout, c.note)
	}
	if c.hasStarted() {
		c.stop()
	}
}

// drawProgram outlines the wrong cells, and returns the end of the status line.
func (c *classroom) drawProgram() string {
	wrong, stepped := c.Host.Program.Wrong(c.game, c.history.generation())
	overlay.Wrong(c.overlay, c.game, wrong)
	if lines := strings.Split(c.note, "\n"); len(lines) > 1 { // too long for the line under the grid
		const lineHeight = 17
		overlay.Panel(c.overlay, -345, -345, 345, -325+float64(len(lines))*lineHeight)
		c.overlay.Goto(-335, -335)
		c.overlay.Write(c.note, turtle.TextOptions{Font: "mono", Size: 10})
	}
	if !stepped {
		return ""
	}
	return ". " + countWrong(len(wrong))
}

func countWrong(n int) string {
	switch n {
	case 0:
		return "No cell is wrong"
	case 1:
		return "1 cell is wrong"
	}
	return fmt.Sprintf("%d cells are wrong", n)
}
