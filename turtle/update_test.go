// The tracer and animation, on simulated time.

package turtle_test

import (
	"bytes"
	"image"
	"image/color"
	"slices"
	"testing"
	"time"

	"turtlelife/turtle"
)

func TestTracerDecidesWhenAChangeShows(t *testing.T) {
	for name, change := range map[string]func(wn *turtle.Screen, tom *turtle.Turtle){
		"Forward":     func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Forward(20) },
		"Left":        func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Left(90) },
		"Circle":      func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Speed(0); tom.Circle(9) },
		"Teleport":    func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Teleport(9, 9) },
		"Color":       func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Color("red") },
		"Dot":         func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Dot(9) },
		"Write":       func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Write("Hi") },
		"Stamp":       func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Stamp() },
		"ClearStamps": func(_ *turtle.Screen, tom *turtle.Turtle) { tom.ClearStamps() },
		"Clear":       func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Clear() },
		"Reset":       func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Reset() },
		"ShowTurtle":  func(_ *turtle.Screen, tom *turtle.Turtle) { tom.ShowTurtle() },
		"NewTurtle":   func(wn *turtle.Screen, _ *turtle.Turtle) { wn.NewTurtle() },
		"BgColor":     func(wn *turtle.Screen, _ *turtle.Turtle) { wn.BgColor("red") },
	} {
		for tracer := range 2 {
			mustRun(t, func(wn *turtle.Screen) {
				wn.Setup(100, 100)
				tom := wn.NewTurtle()
				tom.Goto(30, 30)
				tom.Stamp()
				tom.Goto(-20, 10)
				if name == "Stamp" || name == "ShowTurtle" {
					tom.HideTurtle()
				}
				wn.Tracer(tracer)
				before := wn.Image()
				changed := func() bool { return !bytes.Equal(wn.Image().Pix, before.Pix) }

				change(wn, tom)
				wn.Sleep(time.Second)
				if changed() != (tracer == 1) {
					t.Errorf("%s under Tracer(%d): shown before Update = %v", name, tracer, changed())
				}
				if wn.Update(); !changed() {
					t.Errorf("%s under Tracer(%d) does not show after Update", name, tracer)
				}
			})
		}
	}
}

func inkBox(wn *turtle.Screen) image.Rectangle {
	return boxOf(centred(wn), func(c color.RGBA) bool { return c != color.RGBA{255, 255, 255, 255} })
}

func TestTracerShowsEveryNthChange(t *testing.T) {
	mustRun(t, func(wn *turtle.Screen) {
		wn.Setup(300, 20)
		tom := wn.NewTurtle()
		tom.HideTurtle()
		wn.Tracer(3)
		var got []int
		for step := range 9 {
			tom.Forward(10)
			if step == 3 {
				wn.Update() // as in Python, the count starts again
			}
			got = append(got, inkBox(wn).Max.X/10)
		}
		if want := []int{0, 0, 3, 4, 4, 4, 7, 7, 7}; !slices.Equal(got, want) {
			t.Errorf("the strokes that showed were %v, want %v", got, want)
		}
	})
}

func TestALineGrowsAsTheTurtleGlides(t *testing.T) {
	mustRun(t, func(wn *turtle.Screen) {
		wn.Setup(300, 20)
		wn.Delay(1)
		tom := wn.NewTurtle()
		tom.HideTurtle()
		var got []int
		everyMillisecond(wn, func() { got = append(got, inkBox(wn).Max.X-1) })
		tom.Forward(50) // at speed 3 a hop is at most 11.98
		if want := []int{10, 20, 30, 40, 50}; !slices.Equal(got, want) {
			t.Errorf("the line ended at %v in turn, want %v", got, want)
		}
	})
}

func TestHowLongThingsTake(t *testing.T) {
	for _, test := range []struct {
		name         string
		program      func(wn *turtle.Screen, tom *turtle.Turtle)
		milliseconds int
	}{
		{"speed 1", func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Speed(1); tom.Forward(100) }, 10 + 310},
		{"speed 10", func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Speed(10); tom.Forward(100) }, 10 + 20},
		{"speed 0", func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Speed(0); tom.Forward(100); tom.Circle(50) }, 0},
		{"speed 11", func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Speed(11); tom.Left(100) }, 0},
		{"no delay", func(wn *turtle.Screen, tom *turtle.Turtle) { wn.Delay(0); tom.Forward(100) }, 0},
		{"tracer 0", func(wn *turtle.Screen, tom *turtle.Turtle) { wn.Tracer(0); tom.Forward(100); wn.Update() }, 0},
		{"tracer 2", func(wn *turtle.Screen, tom *turtle.Turtle) { wn.Tracer(2); tom.Circle(100) }, 0},
		{"a teleport", func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Teleport(100, 100) }, 10},
		{"a dot", func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Dot(10) }, 10},
		{"a long spin", func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Left(1e12) }, 4020},

		// Only the hops within 120 of the middle are shown, and then the end.
		{"going far", func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Forward(1e8) }, 100 + 10},
		{"coming home", func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Teleport(0, 1e8); tom.Goto(0, 0) }, 10 + 100 + 10},
		{"passing by", func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Teleport(-1e8, 121); tom.SetX(1e8) }, 10 + 10},
		{"passing a corner", func(_ *turtle.Screen, tom *turtle.Turtle) { tom.Teleport(1e15, 0); tom.Goto(0, 1e15) }, 10 + 10},
	} {
		mustRun(t, func(wn *turtle.Screen) {
			wn.Setup(120, 120)
			tom, got := wn.NewTurtle(), 0
			everyMillisecond(wn, func() { got++ })
			if test.program(wn, tom); got != test.milliseconds {
				t.Errorf("%s took %d ms, want %d", test.name, got, test.milliseconds)
			}
		})
	}
}

func TestRecolouringAllocatesNothing(t *testing.T) {
	mustRun(t, func(wn *turtle.Screen) {
		wn.Tracer(0)
		cell := wn.NewTurtle()
		cell.Shape("square")
		wn.Update()
		allocations := testing.AllocsPerRun(20, func() {
			for _, shade := range []string{"gray0", "gray90"} {
				cell.Color(shade)
				wn.Update()
			}
		})
		if allocations != 0 {
			t.Errorf("got %v allocations", allocations)
		}
	})
}
