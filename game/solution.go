// What the student writes: one time step, in two passes.

package game

// getNeighbors returns how many of the eight cells around row i, column j are alive.
func (g *Game) getNeighbors(i, j int) int {
	count := 0
	for row := i - 1; row <= i+1; row++ {
		for column := j - 1; column <= j+1; column++ {
			if row != i || column != j {
				count += g.stateAt(row, column)
			}
		}
	}
	return count
}

// stateAt returns the state of a cell that may lie just outside the grid.
// The boundary condition matters here and nowhere else.
func (g *Game) stateAt(row, column int) int {
	if 0 <= row && row < 35 && 0 <= column && column < 35 {
		return g.cells[row][column].State
	}
	if g.BoundaryCondition == Periodic {
		// Add 35 first: -1 % 35 is 34 in Python, but -1 in Go.
		return g.cells[(row+35)%35][(column+35)%35].State
	}
	return 0 // constant: everything outside the grid is dead
}

// updateCells takes one time step. No cell may change until all have been counted.
func (g *Game) updateCells() {
	g.pass1()
	g.pass2()
}

// pass1 records each cell's number of live neighbours.
func (g *Game) pass1() {
	for i := range 35 {
		for j := range 35 {
			g.neighbors[i][j] = g.getNeighbors(i, j)
		}
	}
}

// pass2 gives each cell its new state and colour.
func (g *Game) pass2() {
	for i := range 35 {
		for j := range 35 {
			cell := g.cells[i][j]
			cell.State = nextState(cell.State, g.neighbors[i][j])
			if cell.State == 0 && g.Fade {
				color, _ := cell.Colors()
				cell.Color(nextShade(color))
			} else {
				cell.Color(colorOf(cell.State))
			}
		}
	}
}

// nextState is the rule of Life.
func nextState(state, neighbors int) int {
	if state == 1 && (neighbors == 2 || neighbors == 3) {
		return 1 // a live cell stays alive with two or three
	}
	if state == 0 && neighbors == 3 {
		return 1 // a dead cell comes alive with exactly three
	}
	return 0
}

// colorOf returns the colour of a live cell, or of a dead one.
func colorOf(state int) string {
	if state == 1 {
		return "gray0"
	}
	return "gray90"
}

// nextShade is the bonus: the colour that a dead cell takes after this one.
func nextShade(color string) string {
	switch color {
	case "gray0":
		return "gray50"
	case "gray50":
		return "gray60"
	case "gray60":
		return "gray70"
	case "gray70":
		return "gray80"
	default:
		return "gray90"
	}
}
