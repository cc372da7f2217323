// What the lab gives: the lines, the lights, and what a click does.

package lightsout

import (
	"fmt"
	"io"

	"turtlelife/turtle"
)

// A Board is five rows of five lights: 1 on, 0 off. Row 0 is at the top.
type Board [5][5]int

// A lab holds the variables of the Python lab's main function.
type lab struct {
	wn      *turtle.Screen
	pen     *turtle.Turtle
	board   *Board
	console io.Writer

	afterPress func(row, col int) // shows the press; it must end by updating the screen
}

// newLab sets up the window and draws the board, as the lab's first steps do.
func newLab(wn *turtle.Screen, board *Board, console io.Writer) *lab {
	wn.Setup(250, 250)
	wn.Title("Lights Out")
	wn.Tracer(0)

	l := &lab{wn: wn, pen: newPen(wn), board: board, console: console}
	l.drawLines()
	l.displayLights()
	wn.OnScreenClick(l.click)
	return l
}

// drawLines divides the window into 25 squares.
func (l *lab) drawLines() {
	ruler := newPen(l.wn)
	ruler.PenDown()
	for _, at := range []int{50, 100, 150, 200} {
		ruler.Teleport(point(at, 0))
		ruler.Goto(point(at, 250))
		ruler.Teleport(point(0, at))
		ruler.Goto(point(250, at))
	}
}

// displayLights draws a circle of radius 25 in each square: yellow on, white off.
func (l *lab) displayLights() {
	l.pen.Clear()
	for row := range 5 {
		for col := range 5 {
			l.pen.Goto(point(col*50+25, row*50+25))
			l.pen.Dot(51, "black") // the outline
			if l.board[row][col] == 1 {
				l.pen.Dot(49, "yellow")
			} else {
				l.pen.Dot(49, "white")
			}
		}
	}
}

// click presses the square under a click, until the game is over.
func (l *lab) click(turtleX, turtleY float64) {
	x, y := int(turtleX+125), int(125-turtleY) // pixels from the top left
	if !checkForWinner(*l.board) && 0 <= x && x < 250 && 0 <= y && y < 250 {
		fmt.Fprintln(l.console, x, y)
		col := x / 50
		row := y / 50
		l.press(row, col)
	}
}

// press is the rest of the lab's loop.
func (l *lab) press(row, col int) {
	updateBoard(l.board, row, col)
	l.displayLights()
	if checkForWinner(*l.board) {
		announceWin(l.console)
	}
	l.afterPress(row, col)
}

// announceWin prints the lab's last two lines.
func announceWin(console io.Writer) {
	fmt.Fprintln(console, "YOU WIN!")
	fmt.Fprintln(console, "GAME OVER")
}

// point turns the lab's pixels, which count right and down from the top left,
// into a turtle's position, which counts right and up from the middle.
func point(x, y int) (turtleX, turtleY float64) {
	return float64(x - 125), float64(125 - y)
}

// newPen returns a hidden turtle with its pen up.
func newPen(wn *turtle.Screen) *turtle.Turtle {
	pen := wn.NewTurtle()
	pen.HideTurtle()
	pen.PenUp()
	return pen
}
