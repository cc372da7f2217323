// Tree draws a fractal tree: recursion, and the tracer.
package main

import (
	"log"

	"turtlelife/turtle"
)

func main() {
	if err := turtle.Run(tree); err != nil {
		log.Fatal(err)
	}
}

func tree(wn *turtle.Screen) {
	wn.Setup(400, 400)
	wn.Title("Tree")
	wn.Tracer(0) // show nothing until Update

	t := wn.NewTurtle()
	t.HideTurtle()
	t.Color("saddle brown")
	t.Teleport(0, -170)
	t.Left(90)
	branch(t, 90)
	wn.Update()
	wn.Mainloop()
}

// branch draws a branch and all that grows from it, and comes back.
func branch(t *turtle.Turtle, length float64) {
	if length < 12 {
		t.Dot(7, "forest green")
		return
	}
	x, y := t.Position()
	t.PenSize(length / 9)
	t.Forward(length)
	t.Left(25)
	branch(t, 0.76*length)
	t.Right(55)
	branch(t, 0.7*length)
	t.Left(30)
	t.Teleport(x, y)
}
