// Race is a game against the clock: keys and a timer.
package main

import (
	"log"

	"turtlelife/turtle"
)

func main() {
	if err := turtle.Run(race); err != nil {
		log.Fatal(err)
	}
}

func race(wn *turtle.Screen) {
	wn.Setup(400, 400)
	wn.Title("Race")

	hare := wn.NewTurtle()
	hare.Speed(0)
	hare.Teleport(-150, -50)
	you := hare.Clone()
	you.Shape("turtle")
	you.Color("forest green")
	you.Teleport(-150, 50)

	var hop func()
	hop = func() {
		hare.Forward(3)
		switch {
		case you.XCor() >= 150:
			you.Write("You win!\n", turtle.TextOptions{Align: "right", Size: 20})
		case hare.XCor() >= 150:
			hare.Write("The hare wins\n", turtle.TextOptions{Align: "right", Size: 20})
		default:
			wn.OnTimer(hop, 50)
		}
	}
	wn.OnTimer(hop, 1000)
	wn.OnKeyRelease(func() { you.Forward(12) }, "space")
	wn.Listen()

	you.Write("Tap the space bar\n\n", turtle.TextOptions{Size: 16})
	wn.Mainloop()
}
