// Model-written. Two files and a package of its own; click and then type, with no Return; the fade.
package main

import (
	"log"
	"math"
	"strconv"
	"time"

	"example.com/mine/rules"
	"turtlelife/turtle"
)

func play(wn *turtle.Screen) {
	var board rules.Board
	view := newView(wn)
	wn.OnScreenClick(func(x, y float64) {
		if math.Abs(x) < 350 && math.Abs(y) < 350 {
			i, j := int((350-y)/20), int((x+350)/20)
			board[i][j] = !board[i][j]
			view.mark(i, j, board[i][j])
		}
	})
	boundary := 0
	for boundary != 1 && boundary != 2 {
		line, err := wn.Input("Click cells, then type 1 for constant or 2 for periodic: ")
		if err != nil {
			return
		}
		boundary, _ = strconv.Atoi(line)
	}
	wn.OnScreenClick(nil)

	stopped := false
	wn.OnKeyPress(func() { stopped = true }, "Escape")
	wn.Listen()
	for !stopped {
		board = board.Next(boundary == 2)
		view.show(board)
		wn.Sleep(time.Second / 20)
	}
	wn.Mainloop()
}

func main() {
	if err := turtle.Run(play); err != nil {
		log.Fatal(err)
	}
}
