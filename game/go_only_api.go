// The handles by which the rest of turtlelife drives the game. Go hides
// lower-case names from other packages, and the starter's are all lower case.

package game

import (
	"turtlelife/game/internal/grid"
	"turtlelife/turtle"
)

// Size is the number of rows, and of columns.
const Size = grid.Size

// A Board is the state of every cell, by row and then column: 0 dead, 1 alive.
type Board = grid.Board

// Hooks let another package follow the run, and pace it.
type Hooks struct {
	OnStart func() // if set, called before the first time step
	Sleep   func() // called after each time step; by default it sleeps for 50 ms
	OnStop  func() // if set, called after the last time step
}

func (h *Hooks) started() {
	if h.OnStart != nil {
		h.OnStart()
	}
}

func (h *Hooks) stopped() {
	if h.OnStop != nil {
		h.OnStop()
	}
}

// Cell returns the turtle in row i, column j.
func (g *Game) Cell(i, j int) *turtle.Turtle { return g.cells[i][j] }

// Board returns the state of every cell.
func (g *Game) Board() Board {
	var board Board
	for i, row := range g.cells {
		for j, cell := range row {
			board[i][j] = cell.State
		}
	}
	return board
}

// Population returns the number of live cells.
func (g *Game) Population() int {
	live := 0
	for _, row := range g.cells {
		for _, cell := range row {
			live += cell.State
		}
	}
	return live
}

// SetBoard sets the state and colour of every cell. They show at the next update.
func (g *Game) SetBoard(board Board) {
	for i, row := range board {
		for j, state := range row {
			g.SetCell(i, j, state)
		}
	}
}

// SetCell sets the state and colour of the cell in row i, column j.
func (g *Game) SetCell(i, j, state int) {
	if state == 0 {
		g.cells[i][j].State = 0
		g.cells[i][j].Color("gray90")
	} else {
		g.cells[i][j].State = 1
		g.cells[i][j].Color("gray0")
	}
}

// Click is selectCells, whether or not the clicking has ended.
func (g *Game) Click(x, y float64) {
	onClick := g.onClick
	g.onClick = true
	g.selectCells(x, y)
	g.onClick = onClick
}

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
