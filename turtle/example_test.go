package turtle_test

import (
	"fmt"
	"log"
	"time"

	"turtlelife/turtle"
)

// This program opens a window, draws a square, and waits for a click.
func Example() {
	err := turtle.Run(func(wn *turtle.Screen) {
		t := wn.NewTurtle()
		t.Color("red")
		for range 4 {
			t.Forward(100)
			t.Left(90)
		}
		wn.ExitOnClick()
	})
	if err != nil {
		log.Fatal(err)
	}
}

// A mistake stops the program, and comes back as an error.
func ExampleRunOffscreen() {
	err := turtle.RunOffscreen(func(wn *turtle.Screen) {
		wn.NewTurtle().Shape("sqaure")
		fmt.Println("This is never printed.")
	})
	fmt.Println(err)
	// Output: example_test.go:30: Shape: there is no shape "sqaure"; did you mean "square"?
}

func ExampleRGB() {
	fmt.Println(turtle.RGB(255, 128, 0))
	// Output: #ff8000
}

func ExampleTurtle_Arc() {
	_ = turtle.RunOffscreen(func(wn *turtle.Screen) {
		t := wn.NewTurtle()
		t.Arc(50, 90) // a quarter of a circle, to the left
		fmt.Printf("at (%.0f, %.0f), heading %.0f\n", t.XCor(), t.YCor(), t.Heading())
	})
	// Output: at (50, 50), heading 90
}

func ExampleTurtle_Towards() {
	_ = turtle.RunOffscreen(func(wn *turtle.Screen) {
		cat, mouse := wn.NewTurtle(), wn.NewTurtle()
		mouse.Goto(-30, 40)
		cat.SetHeading(cat.Towards(mouse.Position()))
		cat.Forward(20)
		fmt.Printf("%.0f to go\n", cat.Distance(mouse.Position()))
	})
	// Output: 30 to go
}

func ExampleTurtle_BeginFill() {
	_ = turtle.RunOffscreen(func(wn *turtle.Screen) {
		wn.Setup(200, 200)
		t := wn.NewTurtle()
		t.Color("black", "gold")
		t.BeginFill()
		t.Circle(40)
		t.EndFill()
		fmt.Println(wn.Image().At(100, 60)) // the picture's y runs down from the top
	})
	// Output: {255 215 0 255}
}

func ExampleTurtle_Write() {
	_ = turtle.RunOffscreen(func(wn *turtle.Screen) {
		t := wn.NewTurtle()
		t.PenUp()
		t.Write("Score: ", turtle.TextOptions{Font: "Courier", Size: 15, Move: true})
		t.Write("12", turtle.TextOptions{Font: "Courier", Size: 15, Style: "bold"})
		fmt.Printf("the number starts at x = %.0f\n", t.XCor())
	})
	// Output: the number starts at x = 84
}

func ExampleScreen_Tracer() {
	_ = turtle.RunOffscreen(func(wn *turtle.Screen) {
		wn.Tracer(0)
		wn.BgColor("blue")
		fmt.Println("before:", wn.Image().At(0, 0))
		wn.Update()
		fmt.Println("after: ", wn.Image().At(0, 0))
	})
	// Output:
	// before: {255 255 255 255}
	// after:  {0 0 255 255}
}

// Off-screen, a test can play the user.
func ExampleScreen_FeedClick() {
	_ = turtle.RunOffscreen(func(wn *turtle.Screen) {
		t := wn.NewTurtle()
		wn.OnScreenClick(t.Goto)

		wn.FeedClick(30, -40)
		wn.Mainloop()
		fmt.Println(t.Position())
	})
	// Output: 30 -40
}

// A timer goes off once. To repeat, its handler sets it again.
func ExampleScreen_OnTimer() {
	_ = turtle.RunOffscreen(func(wn *turtle.Screen) {
		var tick func()
		tick = func() {
			fmt.Println("tick")
			wn.OnTimer(tick, 1000)
		}
		tick()
		wn.Sleep(2500 * time.Millisecond)
	})
	// Output:
	// tick
	// tick
	// tick
}
