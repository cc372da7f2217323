// Model-written. Structs that embed a turtle, in an array; a timer; fmt.Scan before the window opens.
package main

import (
	"fmt"
	"log"

	"turtlelife/turtle"
)

const n = 35

type Cell struct {
	*turtle.Turtle
	alive bool
	count int
}

func (c *Cell) set(alive bool) {
	c.alive = alive
	if alive {
		c.Color("black")
	} else {
		c.Color("gray90")
	}
}

type World struct {
	wn      *turtle.Screen
	cells   [n][n]Cell
	wraps   bool
	running bool
}

func (w *World) at(r, c int) int {
	if w.wraps {
		r, c = (r+n)%n, (c+n)%n
	}
	if r < 0 || c < 0 || r >= n || c >= n || !w.cells[r][c].alive {
		return 0
	}
	return 1
}

func (w *World) step() {
	for r := range n {
		for c := range n {
			w.cells[r][c].count = w.at(r-1, c-1) + w.at(r-1, c) + w.at(r-1, c+1) + w.at(r, c-1) +
				w.at(r, c+1) + w.at(r+1, c-1) + w.at(r+1, c) + w.at(r+1, c+1)
		}
	}
	for r := range n {
		for c := range n {
			cell := &w.cells[r][c]
			cell.set(cell.count == 3 || cell.alive && cell.count == 2)
		}
	}
}

func (w *World) tick() {
	if w.running {
		w.step()
		w.wn.Update()
		w.wn.OnTimer(w.tick, 50)
	}
}

func (w *World) click(x, y float64) {
	if !w.running && x > -350 && x < 350 && y > -350 && y < 350 {
		cell := &w.cells[int(350-y)/20][int(x+350)/20]
		cell.set(!cell.alive)
		w.wn.Update()
	}
}

func (w *World) open(wn *turtle.Screen) {
	w.wn = wn
	wn.Setup(800, 800)
	wn.Title("Game of Life")
	wn.Tracer(0)
	for r := range n {
		for c := range n {
			t := wn.NewTurtle()
			t.PenUp()
			t.Shape("square")
			t.ShapeSize(0.9, 0.9)
			t.Goto(float64(20*c-340), float64(340-20*r))
			w.cells[r][c].Turtle = t
			w.cells[r][c].set(false)
		}
	}
	wn.Update()
	wn.OnScreenClick(w.click)
	wn.OnKeyPress(func() {
		if !w.running {
			w.running = true
			w.tick()
		}
	}, "Return")
	wn.OnKeyPress(func() { w.running = false }, "Escape")
	wn.Listen()
	wn.Mainloop()
}

func main() {
	var choice int
	fmt.Print("Boundary (1 constant, 2 periodic): ")
	fmt.Scan(&choice)
	world := World{wraps: choice == 2}
	if err := turtle.Run(world.open); err != nil {
		log.Fatal(err)
	}
}
