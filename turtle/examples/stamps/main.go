// Stamps draws a clock face: shapes, stamps and text.
package main

import (
	"log"
	"strconv"

	"turtlelife/turtle"
)

func main() {
	if err := turtle.Run(stamps); err != nil {
		log.Fatal(err)
	}
}

func stamps(wn *turtle.Screen) {
	wn.Setup(400, 400)
	wn.Title("Stamps")
	wn.BgColor("honeydew")

	t := wn.NewTurtle()
	t.Shape("turtle")
	t.ShapeSize(1.5, 1.5)
	t.Color("dark green", "yellow green")
	t.Speed(0)
	t.PenUp()
	for hour := 1; hour <= 12; hour++ {
		t.SetHeading(90 - 30*float64(hour))
		t.Forward(160)
		t.Stamp()
		t.Backward(45)
		t.SetY(t.YCor() - 12) // text stands above the turtle
		t.Write(strconv.Itoa(hour), turtle.TextOptions{Align: "center", Size: 16, Style: "bold"})
		t.Home()
	}
	wn.Mainloop()
}
