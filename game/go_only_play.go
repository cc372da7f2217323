// Playing with the question open from the start, which Python's frozen window can't do.

package game

import (
	"fmt"

	"turtlelife/game/internal/breakout"
)

// goOnly is the part of a Game that only the go_only files use.
type goOnly struct {
	clicking   breakout.Wait // which Return ends
	played     bool          // Play has been called before
	inputEnded bool          // the console has no more lines
}

// Play lets the player click cells and choose the boundary condition, and then
// runs the game. It returns when the screen closes.
//
// The starter asks only after Return. Here the question is open from the
// beginning, so that typing 1 or 2 is enough.
func (g *Game) Play() {
	g.onClick, g.stop = true, false
	if g.played {
		g.skipTypeAhead()
	}
	g.played = true
	g.wn.OnKeyPress(g.clicking.Break, "Return")
	g.wn.OnKeyPress(func() { g.answer("1") }, "1")
	g.wn.OnKeyPress(func() { g.answer("2") }, "2")

	if g.waitForPlayer() {
		g.start()
		g.wn.Mainloop()
	}
}

// waitForPlayer lets the player click until an answer or Return.
// It reports false if the screen closed first.
func (g *Game) waitForPlayer() bool {
	switch {
	case g.BoundaryCondition == 0:
		fmt.Fprintln(g.Console, "Click cells in the window to bring them to life. Then choose the boundary.")
		g.clicking.Run(func() { g.askForBoundary("Click cells, then type 1 or 2 in the console") })
	case g.Population() == 0:
		fmt.Fprintln(g.Console, "Click cells in the window to bring them to life. Then press Return there.")
		return g.clicking.Run(func() {
			g.writeBanner("Click cells, then press Return")
			g.wn.Mainloop()
		})
	}
	return true
}

// answer lets a key in the window answer the console's question.
func (g *Game) answer(key string) {
	if g.BoundaryCondition == 0 {
		g.wn.FeedLine(key)
	} else if g.onClick { // it was answered beforehand, and the game is waiting for Return
		g.BoundaryCondition, _ = ParseBoundary(key)
		g.clicking.Break()
	}
}
