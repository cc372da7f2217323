// Model-written. No Mainloop: one loop on a ticker. Each turtle has its own click handler, the
// keys 1 and 2 choose the boundary, and goroutines count the rows.
package main

import (
	"sync"
	"time"

	"turtlelife/turtle"
)

const side = 35

var (
	flat   []*turtle.Turtle
	choice int
)

func paint(t *turtle.Turtle, state int) {
	t.State = state
	t.Color([]string{"gray90", "gray0"}[state])
}

func count(row, col int) (sum int) {
	for r := row - 1; r <= row+1; r++ {
		for c := col - 1; c <= col+1; c++ {
			switch {
			case r == row && c == col:
			case choice == 2:
				sum += flat[(r+side)%side*side+(c+side)%side].State
			case r >= 0 && r < side && c >= 0 && c < side:
				sum += flat[r*side+c].State
			}
		}
	}
	return
}

func generation() {
	counts := make([]int, len(flat))
	var rows sync.WaitGroup
	for row := range side {
		rows.Go(func() {
			for col := range side {
				counts[row*side+col] = count(row, col)
			}
		})
	}
	rows.Wait()
	for k, t := range flat {
		if counts[k] == 3 {
			paint(t, 1)
		} else if counts[k] != 2 {
			paint(t, 0)
		}
	}
}

func life(wn *turtle.Screen) {
	wn.Setup(800, 800)
	wn.Title("Game of Life")
	wn.Tracer(0)
	for y := 340.0; y > -350; y -= 20 {
		for x := -340.0; x < 350; x += 20 {
			t := wn.NewTurtle()
			t.PenUp()
			t.Shape("square")
			t.ShapeSize(0.9, 0.9)
			t.Goto(x, y)
			t.OnClick(func(_, _ float64) { paint(t, 1-t.State) })
			paint(t, 0)
			flat = append(flat, t)
		}
	}
	wn.Listen()
	wn.OnKeyPress(func() { choice = 1 }, "1")
	wn.OnKeyPress(func() { choice = 2 }, "2")
	wn.OnKeyPress(wn.Bye, "Escape")
	for range time.Tick(50 * time.Millisecond) {
		if choice != 0 {
			generation()
		}
		wn.Update()
	}
}

func main() {
	if err := turtle.Run(life); err != nil {
		panic(err)
	}
}
