// Playing a student's program in place of the game's own time step.

package classroom

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"turtlelife/game"
	"turtlelife/game/internal/observe"
	"turtlelife/game/internal/picture/overlay"
	"turtlelife/turtle"
)

// A trial is what the classroom remembers about a student's program.
type trial struct {
	firstWrong int      // generation, in this round; 0 if none has been
	problem    string   // why it has stopped, until it plays again
	busy       string   // the banner, while another goroutine has the program
	waiting    []func() // what the player has asked for meanwhile
}

// stepProgram follows the game's own step, and reports whether the program took one too.
func (c *classroom) stepProgram() bool {
	err := c.Host.Program.Step(c.game, c.history.now().board(), c.history.generation())
	if err != nil {
		c.restoreCells()
		c.stopFor(err)
		return false
	}
	next := c.history.generation() + 1
	if wrong, _ := c.Host.Program.Wrong(c.game, next); wrong != nil && (c.firstWrong == 0 || next <= c.firstWrong) {
		c.firstWrong, c.wantsPause = next, true // or a later generation, which may be right, would hide it
	}
	return true
}

// watchProgram plays the program anew after each save.
func (c *classroom) watchProgram() {
	c.wn.OnTimer(c.watchProgram, 50)
	switch fault := c.Host.Fault; {
	case c.busy != "" || c.wanted != nil:
	case fault != nil:
		c.Host.Fault = nil
		c.stopFor(fault)
		c.show()
	case c.Host.Saved():
		c.reload()
	case len(c.waiting) > 0:
		next := c.waiting[0]
		c.waiting = c.waiting[1:]
		next()
	}
}

// reload moves to the board that shows the program's first fault, if it now has one.
func (c *classroom) reload() {
	var seed game.Board
	var boundary int
	var err error
	c.problem = ""
	c.whileBusy("Checking your program...", func() { seed, boundary, err = c.Host.Reload() })
	switch {
	case err != nil:
		c.stopFor(err)
	case seed != game.Board{}:
		c.wantsPause, c.inspected = true, nil
		if c.lens.Zoomed && seed != c.seeded {
			c.zoomOn(overlay.Busiest(seed))
		}
		if c.restart(seed, boundary); c.game.Seeding() && c.wanted == nil {
			c.choose(boundary)
		}
	case c.hasStarted():
		c.restart(c.seeded, c.game.BoundaryCondition)
	}
	c.show()
}

// whileBusy keeps the window alive during some slow work with the program. Keys wait until it is done.
func (c *classroom) whileBusy(banner string, work func()) {
	done := make(chan bool)
	c.busy = banner
	c.show()
	go func() {
		defer close(done)
		work()
	}()
	defer func() { <-done }() // even if the window closes
	for c.busy != "" {
		select {
		case <-done:
			c.busy = ""
		case <-time.After(20 * time.Millisecond):
			c.wn.Sleep(0)
		}
	}
}

// whenFree does something at once, or else as soon as the program is free.
func (c *classroom) whenFree(action func()) {
	if c.busy != "" || len(c.waiting) > 0 {
		c.waiting = append(c.waiting, action)
	} else {
		action()
	}
}

func (c *classroom) stopFor(problem error) {
	if errors.As(problem, &observe.Ended{}) {
		c.note = problem.Error()
	} else if !errors.Is(problem, context.Canceled) {
		c.problem = problem.Error() + "\nMend it and save it, and it will play again."
		fmt.Fprintln(c.Stdout, c.problem)
	}
	if c.hasStarted() {
		c.stop()
	}
}

// coverBanner says how the program stands, where the starter's own banner would mislead.
func (c *classroom) coverBanner(now observe.Phase) {
	words := c.busy
	if words == "" && c.problem != "" {
		words = "Mend your program, and save it"
	} else if words == "" && now == observe.Paused && c.firstWrong > 0 && c.firstWrong == c.history.generation() {
		words = fmt.Sprintf("Generation %d is wrong. Right-click a red cell", c.firstWrong)
		if wrong, _ := c.Host.Program.Wrong(c.game, c.firstWrong); c.lens.Zoomed && !slices.ContainsFunc(wrong, c.lens.Shows) {
			words = fmt.Sprintf("Generation %d is wrong, outside this zoom. Press Z", c.firstWrong)
		}
	}
	if words != "" {
		overlay.Panel(c.lens.Pen, -390, 366, 390, 397)
		c.lens.Pen.Goto(0, 367)
		c.lens.Pen.Write(words, turtle.TextOptions{Align: "center", Size: 18})
	}
}

// drawProgram outlines the wrong cells, and returns the end of the status line.
func (c *classroom) drawProgram(now observe.Phase) string {
	if c.coverBanner(now); c.busy != "" {
		return ""
	}
	wrong, stepped := c.Host.Program.Wrong(c.game, c.history.generation())
	c.lens.Wrong(wrong)
	c.drawProblem()
	switch {
	case !stepped:
		return ""
	case c.firstWrong > 0 && c.firstWrong < c.history.generation():
		return fmt.Sprintf(". Wrong since generation %d", c.firstWrong)
	case wrong == nil && c.Host.Program.Fails():
		return ". Right so far, but the check fails"
	}
	return ". " + countWrong(len(wrong))
}

// drawProblem writes on a panel what fits there. The console has it all.
func (c *classroom) drawProblem() {
	const lineHeight, mostLines, mostLetters = 17, 20, 81
	if c.problem == "" {
		return
	}
	lines := strings.Split(c.problem, "\n")
	lines = lines[:min(len(lines), mostLines)]
	for n, line := range lines {
		lines[n] = ansi.Truncate(line, mostLetters, "...")
	}
	overlay.Panel(c.lens.Pen, -345, -345, 345, -325+float64(len(lines))*lineHeight)
	c.lens.Pen.Goto(-335, -335)
	c.lens.Pen.Write(strings.Join(lines, "\n"), turtle.TextOptions{Font: "mono", Size: 10})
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
