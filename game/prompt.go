// Telling the player what to do, and asking for the boundary condition.

package game

import (
	"errors"
	"fmt"
	"io"
	"strings"
)

// The boundary conditions, under the handout's numbers.
const (
	Constant = 1 // everything outside the grid is dead
	Periodic = 2 // left meets right, and top meets bottom
)

// Play lets the player click cells and choose the boundary condition, and then
// runs the game. It returns when the screen closes.
//
// The starter asks only after Return. Here the question is open from the
// beginning, so that typing 1 or 2 is enough.
func (g *Game) Play() {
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
	}
	for g.BoundaryCondition == 0 {
		answer, err := g.wn.Input("Boundary condition? Type 1 (constant) or 2 (periodic), then Enter:\n")
		boundary, ok := ParseBoundary(answer)
		switch {
		case errors.Is(err, io.EOF):
			fmt.Fprintln(g.Console, "The console's input has ended. The keys 1 and 2 in the window still work.")
		case err != nil:
			fmt.Fprintf(g.Console, "The console can't be read (%v). The keys 1 and 2 in the window still work.\n", err)
		case ok:
			g.BoundaryCondition = boundary
		default:
			fmt.Fprintf(g.Console, "Expected 1 or 2 (or constant or periodic), not %.40q.\n", answer)
		}
	}
}

// answer lets a key in the window answer the console's question.
func (g *Game) answer(key string) {
	if g.BoundaryCondition == 0 {
		g.wn.FeedLine(key)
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
