// What the window adds to the lab: keys, marks, a cursor, the score and the win.

package lightsout

import (
	"fmt"
	"io"
	"strings"

	"turtlelife/turtle"
)

const (
	markColor   = "#0050c8"
	cursorColor = "#d0006f"
	winColor    = "#14532d"
)

// A window is the lab, with an attempt's helps drawn over it.
type window struct {
	attempt
	wn         *turtle.Screen
	lab        *lab
	pen        *turtle.Turtle
	cursor     Press // the square that Space presses
	showCursor bool  // from a use of the keyboard until the next click
	report     func(puzzle Puzzle, score string)
}

// Play plays a puzzle on a screen, and returns when the screen closes.
// It prints the keys, the clicks and the win to console. After each change it reports
// the puzzle that is being played, and the score, as in "3 presses, fewest 10".
func Play(wn *turtle.Screen, puzzle Puzzle, console io.Writer, report func(puzzle Puzzle, score string)) {
	fmt.Fprintln(console, "Lights Out: turn every light off. A press toggles a light and its neighbours.")
	fmt.Fprintln(console, "Click a square, or move with the arrow keys and press Space. In the window:")
	listHelps(console, "Escape")

	w := &window{attempt: attempt{console: console}, wn: wn, report: report}
	w.begin(puzzle)
	w.lab = newLab(wn, &w.board, console)
	w.lab.afterPress = func(row, col int) {
		w.record(row, col)
		w.show()
	}
	w.pen = newPen(wn)
	w.bindKeys()
	w.show()
	wn.Mainloop()
}

func (w *window) bindKeys() {
	for _, help := range helps {
		use := func() {
			help.use(&w.attempt)
			w.lab.displayLights()
			w.show()
		}
		w.wn.OnKeyPress(use, strings.ToLower(help.letter))
		w.wn.OnKeyPress(use, help.letter) // with Shift or Caps Lock
	}
	w.wn.OnKeyPress(func() { w.moveCursor(-1, 0) }, "Up")
	w.wn.OnKeyPress(func() { w.moveCursor(1, 0) }, "Down")
	w.wn.OnKeyPress(func() { w.moveCursor(0, -1) }, "Left")
	w.wn.OnKeyPress(func() { w.moveCursor(0, 1) }, "Right")
	w.wn.OnKeyPress(w.pressCursor, "space")
	w.wn.OnKeyPress(w.wn.Bye, "Escape")
	w.wn.Listen()

	w.wn.OnScreenClick(func(x, y float64) {
		w.showCursor = false
		w.lab.click(x, y)
	})
}

// moveCursor stops at the edges, as the lights do.
func (w *window) moveCursor(down, right int) {
	w.cursor.Row = min(max(w.cursor.Row+down, 0), 4)
	w.cursor.Col = min(max(w.cursor.Col+right, 0), 4)
	w.showCursor = true
	w.show()
}

func (w *window) pressCursor() {
	if !checkForWinner(w.board) {
		w.showCursor = true
		w.lab.press(w.cursor.Row, w.cursor.Col)
	}
}

// show draws over the lights. Every handler ends here, in its only update, so
// no frame has the lights without their marks.
func (w *window) show() {
	w.pen.Clear()
	for _, mark := range w.marks() {
		w.pen.Goto(point(mark.Col*50+25, mark.Row*50+25))
		w.pen.Dot(17, markColor)
	}
	if checkForWinner(w.board) {
		w.drawWin()
	} else if w.showCursor {
		w.pen.PenSize(3)
		w.pen.Color(cursorColor, "")
		w.drawBox(w.cursor.Col*50+2, w.cursor.Row*50+2, 46, 46)
	}
	w.wn.Title(w.title())
	w.wn.Update()
	w.report(w.puzzle, w.score())
}

// title starts tersely, since a title bar this narrow has room for about 20 letters.
// A browser tab shows all of it, above the board.
func (w *window) title() string {
	fewest := "none"
	if shortest, solvable := Solve(w.puzzle.Board); solvable {
		fewest = fmt.Sprint(len(shortest))
	}
	return fmt.Sprintf("Lights Out: %d/%s presses. Keys: H hint, S solution, U undo, R restart, N next, arrows and Space, Escape",
		len(w.presses), fewest)
}

func (w *window) drawWin() {
	w.pen.PenSize(1)
	w.pen.Color(winColor)
	w.drawBox(20, 70, 210, 110)

	w.pen.Color("white")
	w.write(115, "YOU WIN!", 24, "bold")
	w.write(143, w.score(), 12, "normal")
	w.write(167, "N: next puzzle    R: restart", 10, "normal")
}

// drawBox draws a rectangle in the pen's colours. It takes the lab's pixels.
func (w *window) drawBox(left, top, width, height int) {
	w.pen.Goto(point(left, top))
	w.pen.PenDown()
	w.pen.BeginFill()
	w.pen.Goto(point(left+width, top))
	w.pen.Goto(point(left+width, top+height))
	w.pen.Goto(point(left, top+height))
	w.pen.Goto(point(left, top))
	w.pen.EndFill()
	w.pen.PenUp()
}

// write centres a line of text, with its foot at y.
func (w *window) write(y int, text string, size float64, style string) {
	w.pen.Goto(point(125, y))
	w.pen.Write(text, turtle.TextOptions{Align: "center", Size: size, Style: style})
}
