// Package game is CMPT115's Game of Life. This file is what the course gives: the cells,
// the clicks, and the loop that runs the game. solution.go is what the student writes.
package game

import (
	"fmt"
	"math"
	"os"
	"strings"
	"time"

	"turtlelife/turtle"
)

// The boundary conditions, under the handout's numbers.
const (
	Constant = 1 // everything outside the grid is dead
	Periodic = 2 // left meets right, and top meets bottom
)

// Delay is how long each generation shows: Python's time.sleep(0.05).
const Delay = 50 * time.Millisecond

// A Game holds what the Python starter keeps in global variables.
type Game struct {
	BoundaryCondition int  // Constant or Periodic; 0 until the player has answered
	Fade              bool // the bonus: dead cells fade away

	wn        *turtle.Screen
	pen       *turtle.Turtle
	cells     [][]*turtle.Turtle // cells[i][j] is row i, column j
	neighbors [35][35]int        // what pass 1 records
	onClick   bool
	stop      bool

	input func(prompt string) (string, error) // Python's input
	sleep func(time.Duration)                 // Python's time.sleep
}

// initializeTheCells makes a turtle for every cell.
func (g *Game) initializeTheCells() {
	for i := range 35 {
		g.cells = append(g.cells, []*turtle.Turtle{})
		for range 35 {
			newCell := g.wn.NewTurtle()
			newCell.PenUp()
			newCell.Shape("square")
			newCell.ShapeSize(0.9, 0.9)
			g.cells[i] = append(g.cells[i], newCell)
			newCell.State = 0
			newCell.Color("gray90")
		}
	}
}

// showTheUniverse moves every cell to its place in the grid.
func (g *Game) showTheUniverse() {
	for i := range 35 {
		for j := range 35 {
			x := -340 + 20*float64(j)
			y := 340 - 20*float64(i)
			g.cells[i][j].Goto(x, y)
		}
	}
	g.wn.Update()
}

// selectCells toggles the cell under a click.
func (g *Game) selectCells(x, y float64) {
	if g.onClick {
		if x > -350 && x < 350 && y > -350 && y < 350 {
			j := int(math.Floor((x + 350) / 20))
			i := int(math.Floor((350 - y) / 20))
			if g.cells[i][j].State == 0 {
				g.cells[i][j].State = 1
				g.cells[i][j].Color("gray0")
			} else {
				g.cells[i][j].State = 0
				g.cells[i][j].Color("gray90")
			}
		}
	}
	g.wn.Update()
}

// start ends the clicking, and runs the game until Escape.
func (g *Game) start() {
	if !g.onClick {
		return // a second Return
	}
	g.onClick = false
	g.askForBoundary("Choose the boundary in the console: 1 or 2")

	g.stop = false
	g.writeBanner("Press Escape to stop")
	for !g.stop {
		g.wn.Update()
		g.updateCells()
		g.sleep(Delay)
	}
	g.writeBanner("Done. Press Escape to close the window")
}

// askForBoundary asks until there is a good answer.
func (g *Game) askForBoundary(banner string) {
	for g.BoundaryCondition == 0 {
		g.writeBanner(banner)
		answer := g.ask("Boundary condition? Type 1 (constant) or 2 (periodic), then Enter:\n")
		switch strings.ToLower(strings.TrimSpace(answer)) {
		case "1", "constant":
			g.BoundaryCondition = Constant
		case "2", "periodic":
			g.BoundaryCondition = Periodic
		default:
			fmt.Printf("Expected 1 or 2 (or constant or periodic), not %.40q.\n", answer)
		}
	}
}

// esc stops the game. Pressed again, it closes the window.
func (g *Game) esc() {
	if g.stop {
		g.wn.Bye()
		return
	}
	g.stop = true
	g.writeBanner("Press Escape again to close the window")
}

// writeBanner replaces the line of text above the grid.
func (g *Game) writeBanner(text string) {
	g.pen.Clear()
	g.pen.Write(text, turtle.TextOptions{Align: "center", Size: 20})
	g.wn.Update()
}

// ask returns a line from the console, if it has any more.
func (g *Game) ask(question string) string {
	line, err := g.input(question)
	if err != nil {
		fmt.Fprintln(os.Stderr, "The console's input has ended.")
		os.Exit(1)
	}
	return line
}

// New sets up the screen with every cell dead, as the end of the Python file does.
func New(wn *turtle.Screen) *Game {
	g := &Game{wn: wn, onClick: true, input: wn.Input, sleep: wn.Sleep}

	wn.Setup(35*20+100, 35*20+100)
	wn.Title("Game of Life")
	wn.Tracer(0)

	g.pen = wn.NewTurtle()
	g.pen.HideTurtle()
	g.pen.PenUp()
	g.pen.Goto(0, 365)

	g.initializeTheCells()
	g.showTheUniverse()

	wn.Listen()
	wn.OnKeyPress(g.start, "Return")
	wn.OnKeyPress(g.esc, "Escape")
	wn.OnScreenClick(g.selectCells)
	return g
}

// askAtOnce has no twin. The Python tells the player to press Return, and asks only then.
// Here the window takes clicks while the console waits, so an answer alone starts the game.
func (g *Game) askAtOnce() {
	fmt.Println("Click cells in the window to bring them to life. Then choose the boundary.")
	g.askForBoundary("Click cells, then type 1 or 2 in the console")
	g.start()
}

// Main is the whole game. To play it, call turtle.Run(game.Main).
func Main(wn *turtle.Screen) {
	g := New(wn)
	g.askAtOnce()
	wn.Mainloop()
}
