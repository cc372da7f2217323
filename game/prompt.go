// Telling the player what to do, and asking for the boundary condition.

package game

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"turtlelife/game/internal/terminal"
)

// The boundary conditions, under the handout's numbers.
const (
	Constant = 1 // everything outside the grid is dead
	Periodic = 2 // left meets right, and top meets bottom
)

// typeAhead is the part of a Game that ignoreOldLines needs.
type typeAhead struct {
	isReplay bool // Play has been called again
	tooSoon  bool // for a line to be an answer
}

// Play lets the player click cells and choose the boundary condition, and then
// runs the game. It returns when the screen closes.
//
// The starter asks only after Return. Here the question is open from the
// beginning, so that typing 1 or 2 is enough.
func (g *Game) Play() {
	g.isReplay = !g.onClick
	g.onClick, g.stop = true, false
	g.wn.OnKeyPress(func() { g.answer("1") }, "1")
	g.wn.OnKeyPress(func() { g.answer("2") }, "2")

	switch {
	case g.BoundaryCondition == 0:
		fmt.Fprintln(g.Console, "Click cells in the window to bring them to life. Then choose the boundary.")
		g.askForBoundary("Click cells, then type 1 or 2 in the console")
		g.start()
	case g.Population() == 0:
		fmt.Fprintln(g.Console, "Click cells in the window to bring them to life. Then press Return there.")
		g.writeBanner("Click cells, then press Return")
	default:
		g.start()
	}
	g.wn.Mainloop()
}

// askForBoundary asks until it has a good answer, unless it has one already.
func (g *Game) askForBoundary(banner string) {
	if g.BoundaryCondition == 0 {
		g.writeBanner(banner)
		g.ignoreOldLines()
	}
	for g.BoundaryCondition == 0 {
		answer, err := g.wn.Input("Boundary condition? Type 1 (constant) or 2 (periodic), then Enter:\n")
		boundary, ok := ParseBoundary(answer)
		switch {
		case errors.Is(err, io.EOF):
			fmt.Fprintln(g.Console, "The console's input has ended. The keys 1 and 2 in the window still work.")
		case err != nil:
			fmt.Fprintf(g.Console, "The console can't be read (%v). The keys 1 and 2 in the window still work.\n", err)
		case g.tooSoon:
			fmt.Fprintf(g.Console, "Ignoring %.40q, which was typed during the run.\n", answer)
		case ok:
			g.BoundaryCondition = boundary
		default:
			fmt.Fprintf(g.Console, "Expected 1 or 2 (or constant or periodic), not %.40q.\n", answer)
		}
	}
}

// ignoreOldLines keeps what was typed during one run from answering for the
// next. Such lines arrive at once, sooner than anyone could type. A pipe's
// lines are all meant, so they are left alone.
func (g *Game) ignoreOldLines() {
	if _, typed := terminal.Width(os.Stdin); typed && g.isReplay {
		g.tooSoon, g.isReplay = true, false
		g.wn.OnTimer(func() { g.tooSoon = false }, 30)
	}
}

// answer lets a key in the window answer the console's question.
func (g *Game) answer(key string) {
	if g.BoundaryCondition == 0 {
		g.tooSoon = false
		g.wn.FeedLine(key)
	} else if g.onClick { // it was answered beforehand, and the game is waiting for Return
		g.BoundaryCondition, _ = ParseBoundary(key)
		g.start()
	}
}

// ParseBoundary reads "1", "2", "constant" or "periodic", in any case and with
// any spaces around it, and reports whether text was one of those.
func ParseBoundary(text string) (boundary int, ok bool) {
	text = strings.TrimPrefix(text, "\ufeff") // PowerShell may start a pipe with this mark
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "1", "constant":
		return Constant, true
	case "2", "periodic":
		return Periodic, true
	}
	return 0, false
}

// BoundaryName returns "periodic" for Periodic, and otherwise "constant".
func BoundaryName(boundary int) string {
	if boundary == Periodic {
		return "periodic"
	}
	return "constant"
}
