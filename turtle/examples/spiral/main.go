// Spiral draws a spiral whose colour changes: loops and RGB.
package main

import (
	"log"

	"turtlelife/turtle"
)

func main() {
	if err := turtle.Run(spiral); err != nil {
		log.Fatal(err)
	}
}

func spiral(wn *turtle.Screen) {
	wn.Setup(400, 400)
	wn.Title("Spiral")
	wn.BgColor("black")

	t := wn.NewTurtle()
	t.HideTurtle()
	t.Speed(0)
	t.PenSize(2)
	for i := range 128 {
		n := float64(i) // turtles count in float64
		t.PenColor(turtle.RGB(255-2*n, 100+n, 2*n))
		t.Forward(2 * n)
		t.Left(91)
	}
	wn.Mainloop()
}
