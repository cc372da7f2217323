// Events prints what is done in its window. Given "busy", it never waits.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"turtlelife/turtle"
)

func program(wn *turtle.Screen) {
	wn.Setup(300, 200)
	wn.Title("<b>Events</b> é")
	wn.Tracer(0)
	t := wn.NewTurtle()
	t.Shape("square")
	t.ShapeSize(20, 20)
	t.Color("red")
	wn.Update()

	for button := 1; button <= 3; button++ {
		t.OnClick(func(x, y float64) { fmt.Printf("[press %d %v,%v]", button, x, y) }, button)
		t.OnDrag(func(x, y float64) { fmt.Printf("[drag %d %v,%v]", button, x, y) }, button)
		t.OnRelease(func(x, y float64) { fmt.Printf("[release %d]", button) }, button)
	}
	for _, key := range strings.Fields("n N 1 space question Return Tab Page_Up Up") {
		wn.OnKeyPress(func() { fmt.Printf("[%s]", key) }, key)
	}
	wn.OnKeyRelease(func() { fmt.Print("[n up]") }, "n")
	wn.OnKeyPress(wn.Bye, "Escape")
	wn.Listen()

	for slices.Contains(os.Args, "busy") {
		wn.Update()
	}
	for {
		line, _ := wn.Input("? ")
		fmt.Printf("[%q]", line)
	}
}

func main() {
	if err := turtle.Run(program); err != nil {
		log.Fatal(err)
	}
}
