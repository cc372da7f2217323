// Star draws a filled star: moving, turning and filling.
package main

import (
	"log"

	"turtlelife/turtle"
)

func main() {
	if err := turtle.Run(star); err != nil {
		log.Fatal(err)
	}
}

func star(wn *turtle.Screen) {
	wn.Setup(400, 400)
	wn.Title("Star")

	t := wn.NewTurtle()
	t.Speed(8)
	t.PenSize(4)
	t.Color("firebrick", "gold")
	t.Teleport(-160, 40)

	t.BeginFill()
	for range 5 {
		t.Forward(320)
		t.Right(144)
	}
	t.EndFill()
	wn.Mainloop()
}
