// What other packages may do with a game, since Go hides the starter's lower-case
// names from them. The game itself needs nothing here, so a student can skip this file.

package game

import (
	_ "embed" // for go:embed
	"strings"
	"time"

	"turtlelife/game/internal/grid"
	"turtlelife/turtle"
)

// The game's own text. The linker leaves the second out of the student's edition, which never names it.
var (
	//go:embed starter.go
	StarterText string
	//go:embed solution.go
	SolutionText string
)

// Size is the number of rows, and of columns.
const Size = grid.Size

// A Board is the state of every cell, by row and then column: 0 dead, 1 alive.
type Board = grid.Board

// Cell returns the turtle in row i, column j.
func (g *Game) Cell(i, j int) *turtle.Turtle { return g.cells[i][j] }

// Board returns the state of every cell.
func (g *Game) Board() Board {
	var board Board
	for p := range grid.Places {
		board[p.I][p.J] = g.cells[p.I][p.J].State
	}
	return board
}

// Population returns the number of live cells.
func (g *Game) Population() int {
	live := 0
	for p := range grid.Places {
		live += g.cells[p.I][p.J].State
	}
	return live
}

// Seed brings a board's live cells to life, and leaves the others as initializeTheCells made them.
func (g *Game) Seed(board Board) {
	for p := range grid.Places {
		if board[p.I][p.J] == 1 {
			g.SetCell(p.I, p.J, 1)
		}
	}
}

// SetBoard sets the state and colour of every cell. They show at the next update.
func (g *Game) SetBoard(board Board) {
	for p := range grid.Places {
		g.SetCell(p.I, p.J, board[p.I][p.J])
	}
}

// SetCell gives the cell in row i, column j a state, 0 or 1, and that state's colour.
func (g *Game) SetCell(i, j, state int) {
	g.cells[i][j].State = state
	g.cells[i][j].Color(colorOf(state))
}

// WaitWith replaces the game's input and sleep.
func (g *Game) WaitWith(input func(string) (string, error), sleep func(time.Duration)) {
	g.input, g.sleep = input, sleep
}

// Rewind goes back to before the run, and leaves the cells as they are.
func (g *Game) Rewind() { g.onClick, g.stop = true, false }

// AskAtOnce is askAtOnce.
func (g *Game) AskAtOnce() { g.askAtOnce() }

// Start is start.
func (g *Game) Start() { g.start() }

// Click is selectCells.
func (g *Game) Click(x, y float64) { g.selectCells(x, y) }

// Seeding reports whether the player is still clicking cells before the run.
func (g *Game) Seeding() bool { return g.onClick }

// Step is updateCells.
func (g *Game) Step() { g.updateCells() }

// Pass1 is the first half of Step, which changes no cell.
func (g *Game) Pass1() { g.pass1() }

// Pass2 is the second half of Step.
func (g *Game) Pass2() { g.pass2() }

// Neighbors returns the count that the last pass 1 recorded for row i, column j.
func (g *Game) Neighbors(i, j int) int { return g.neighbors[i][j] }

// NextState returns the state that pass 2 will give to row i, column j.
func (g *Game) NextState(i, j int) int { return nextState(g.cells[i][j].State, g.neighbors[i][j]) }

// SetBanner replaces the line of text above the grid, and updates the screen.
func (g *Game) SetBanner(text string) { g.writeBanner(text) }

// Escape is esc.
func (g *Game) Escape() { g.esc() }

// Stop ends the run after this time step, as Escape does.
func (g *Game) Stop() { g.stop = true }

// Stopped reports whether Stop or Escape has asked for the run to end.
func (g *Game) Stopped() bool { return g.stop }

// ParseBoundary reads "1", "2", "constant" or "periodic", in any case and with
// any spaces around it, and reports whether text was one of those.
func ParseBoundary(text string) (boundary int, ok bool) {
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
