// Paint draws with the mouse: clicks and drags.
package main

import (
	"log"

	"turtlelife/turtle"
)

func main() {
	if err := turtle.Run(paint); err != nil {
		log.Fatal(err)
	}
}

func paint(wn *turtle.Screen) {
	wn.Setup(400, 400)
	wn.Title("Paint")

	brush := wn.NewTurtle()
	brush.Speed(0)
	brush.Shape("circle")
	brush.Color("royal blue", "white")
	brush.PenSize(8)

	wn.OnScreenClick(brush.Teleport)
	brush.OnDrag(brush.Goto)
	wn.OnScreenClick(func(x, y float64) {
		brush.Teleport(x, y)
		brush.Dot(50, "tomato")
	}, 3)

	brush.Teleport(0, 165)
	brush.Write("Click to move, drag to draw, right-click for a dot", turtle.TextOptions{Align: "center", Size: 12})
	brush.Teleport(0, 0)
	wn.Mainloop()
}
