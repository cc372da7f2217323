// Conway's Game of Life.
//
// Write getNeighbors and updateCells, near the end. The rest is done.
// To play: go run . in this folder, click cells, press Return in the window,
// and then type 1 or 2 in the console.
package main

import (
	"fmt"
	"math"
	"os"
	"strings"
	"time"

	"turtlelife/turtle"
)

const Constant = 1 // everything outside the grid is dead
const Periodic = 2 // left meets right, and top meets bottom

var boundaryCondition = 0 // until the player has answered

var cells [][]*turtle.Turtle // row i, column j is cells[i][j]
var onClick = true
var stop = false

var wn *turtle.Screen
var pen *turtle.Turtle

// initializeTheCells makes a turtle for every cell.
func initializeTheCells() {
	for i := range 35 {
		cells = append(cells, []*turtle.Turtle{})
		for range 35 {
			newCell := wn.NewTurtle()
			newCell.PenUp()
			newCell.Shape("square")
			newCell.ShapeSize(0.9, 0.9)
			cells[i] = append(cells[i], newCell)
			newCell.State = 0
			newCell.Color("gray90")
		}
	}
}

// showTheUniverse moves every cell to its place in the grid.
func showTheUniverse() {
	for i := range 35 {
		for j := range 35 {
			x := -340 + 20*float64(j)
			y := 340 - 20*float64(i)
			cells[i][j].Goto(x, y)
		}
	}
	wn.Update()
}

// selectCells toggles the cell under a click.
func selectCells(x, y float64) {
	if onClick {
		if x > -350 && x < 350 && y > -350 && y < 350 {
			j := int(math.Floor((x + 350) / 20))
			i := int(math.Floor((350 - y) / 20))
			if cells[i][j].State == 0 {
				cells[i][j].State = 1
				cells[i][j].Color("gray0")
			} else {
				cells[i][j].State = 0
				cells[i][j].Color("gray90")
			}
		}
	}
	wn.Update()
}

// start ends the clicking, and runs the game until Escape.
func start() {
	if !onClick {
		return // a second Return
	}
	onClick = false
	askForBoundary("Choose the boundary in the console: 1 or 2")

	stop = false
	writeBanner("Press Escape to stop")
	for !stop {
		wn.Update()
		updateCells()
		wn.Sleep(50 * time.Millisecond)
	}
	writeBanner("Done. Press Escape to close the window")
}

// askForBoundary asks until there is a good answer.
func askForBoundary(banner string) {
	for boundaryCondition == 0 {
		writeBanner(banner)
		answer := ask("Boundary condition? Type 1 (constant) or 2 (periodic), then Enter:\n")
		switch strings.ToLower(strings.TrimSpace(answer)) {
		case "1", "constant":
			boundaryCondition = Constant
		case "2", "periodic":
			boundaryCondition = Periodic
		default:
			fmt.Printf("Expected 1 or 2 (or constant or periodic), not %.40q.\n", answer)
		}
	}
}

// esc stops the game. Pressed again, it closes the window.
func esc() {
	if stop {
		wn.Bye()
		return
	}
	stop = true
	writeBanner("Press Escape again to close the window")
}

// writeBanner replaces the line of text above the grid.
func writeBanner(text string) {
	pen.Clear()
	pen.Write(text, turtle.TextOptions{Align: "center", Size: 20})
	wn.Update()
}

// ask returns a line from the console, if it has any more.
func ask(question string) string {
	line, err := wn.Input(question)
	if err != nil {
		fmt.Fprintln(os.Stderr, "The console's input has ended.")
		os.Exit(1)
	}
	return line
}

// ---------------- Your part starts here ----------------

// getNeighbors returns how many of the eight cells around row i, column j are
// alive. A cell is alive if its State is 1. Do not count the cell itself.
// At the edges, boundaryCondition decides:
//
//	Constant: everything outside the grid is dead.
//	Periodic: left meets right, and top meets bottom.
func getNeighbors(i, j int) int {
	return 0
}

// updateCells takes one time step, in two passes.
//
//	Pass 1: record each cell's number of live neighbours.
//	Pass 2: give each cell its new State and its new colour.
//
// A live cell stays alive with two or three live neighbours, a dead cell comes
// alive with exactly three, and all others are dead.
// Alive is 1 and "gray0"; dead is 0 and "gray90".
//
// Bonus: a cell that dies turns "gray50", and then goes a shade a step through
// "gray60", "gray70" and "gray80" to "gray90".
func updateCells() {
}

// ---------------- Your part ends here ----------------

// program is the top level of the Python file.
func program(screen *turtle.Screen) {
	wn = screen
	wn.Setup(35*20+100, 35*20+100)
	wn.Title("Game of Life")
	wn.Tracer(0)

	pen = wn.NewTurtle()
	pen.HideTurtle()
	pen.PenUp()
	pen.Goto(0, 365)

	initializeTheCells()
	showTheUniverse()

	wn.Listen()
	wn.OnKeyPress(start, "Return")
	wn.OnKeyPress(esc, "Escape")
	wn.OnScreenClick(selectCells)
	fmt.Println("Click cells in the window, then press Return there.")
	writeBanner("Click cells, then press Return")
	wn.Mainloop()
}

func main() {
	if err := turtle.Run(program); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
