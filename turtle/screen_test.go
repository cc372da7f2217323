// The screen, and the calls that CPython has no match for.

package turtle_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"turtlelife/turtle"
)

func TestSetup(t *testing.T) {
	mustRun(t, func(wn *turtle.Screen) {
		check := func(width, height int) {
			t.Helper()
			want := image.Pt(width, height)
			if got := image.Pt(int(wn.WindowWidth()), int(wn.WindowHeight())); got != want || wn.Image().Rect.Max != want {
				t.Errorf("the screen is %v and its picture %v, want %v", got, wn.Image().Rect.Max, want)
			}
		}
		check(960, 810)
		wn.NewTurtle().Circle(20)
		before := inkBox(wn)
		wn.Setup(301.9, 201)
		check(301, 201)
		if inkBox(wn) != before {
			t.Errorf("the drawing moved from %v to %v", before, inkBox(wn))
		}
		wn.Setup(1, 0.1)
		check(1920, 108)
		wn.Setup(8192, 1e-9)
		check(8192, 1)
	})
}

func TestTurtlesAndClones(t *testing.T) {
	mustRun(t, func(wn *turtle.Screen) {
		first := wn.NewTurtle()
		first.State = 7
		first.Forward(50)
		drawn := inkBox(wn)
		clone := first.Clone()
		clone.Clear()
		if clone.State != 7 || inkBox(wn).Min.X != drawn.Min.X {
			t.Errorf("the clone's State is %d, and clearing it left %v of %v", clone.State, inkBox(wn), drawn)
		}
		wn.Turtles()[0] = nil // the list is a copy
		if got := wn.Turtles(); !slices.Equal(got, []*turtle.Turtle{first, clone}) {
			t.Errorf("the turtles are %v", got)
		}
		if wn.Clear(); len(wn.Turtles()) != 0 || !inkBox(wn).Empty() {
			t.Errorf("Clear left %d turtles, and ink at %v", len(wn.Turtles()), inkBox(wn))
		}
	})
}

func TestDrawOnTop(t *testing.T) {
	for tracer := range 2 {
		mustRun(t, func(wn *turtle.Screen) {
			wn.Setup(100, 100)
			wn.Tracer(tracer)
			pen := wn.NewTurtle()
			pen.Dot(16, "blue")
			pen.DrawOnTop()
			pen.Dot(8, "red")
			pen.Clone().Dot(4, "lime")
			wn.NewTurtle().Shape("square")
			wn.Update()
			for x, want := range map[int]color.RGBA{0: {0, 255, 0, 255}, -3: {255, 0, 0, 255}, 6: {0, 0, 0, 255}} {
				if got := centred(wn).RGBAAt(x, 0); got != want {
					t.Errorf("under Tracer(%d), (%d, 0) is %v, want %v", tracer, x, got, want)
				}
			}
		})
	}
}

func TestHugeThingsDrawTheirVisiblePart(t *testing.T) {
	whole := image.Rect(-50, -50, 50, 50)
	for _, test := range []struct {
		name string
		draw func(tom *turtle.Turtle)
		want image.Rectangle
	}{
		{"a line to 1e8", func(tom *turtle.Turtle) { tom.Forward(1e8) }, image.Rect(0, 0, 50, 1)},
		{"a line to 1e15", func(tom *turtle.Turtle) { tom.SetY(1e15) }, image.Rect(0, -50, 1, 1)},
		{"a line from afar", func(tom *turtle.Turtle) { tom.Teleport(-1e15, -1e15); tom.Goto(1e15, 1e15) }, whole},
		{"a circle", func(tom *turtle.Turtle) { tom.Teleport(0, -1e9); tom.BeginFill(); tom.Circle(1e9); tom.EndFill() }, whole},
		{"a dot", func(tom *turtle.Turtle) { tom.Dot(1e15) }, whole},
		{"a square", func(tom *turtle.Turtle) { tom.Shape("square"); tom.ShapeSize(1e15, 1e15); tom.Stamp() }, whole},
		{"a triangle", func(tom *turtle.Turtle) { tom.Shape("triangle"); tom.ShapeSize(1e9, 1e9); tom.Stamp() }, whole},
		{"far text", func(tom *turtle.Turtle) { tom.Teleport(1e15, 0); tom.Write("x") }, image.Rectangle{}},
		{"no text", func(tom *turtle.Turtle) { tom.Write("", turtle.TextOptions{Style: "underline"}) }, image.Rectangle{}},
		{"long text", func(tom *turtle.Turtle) {
			tom.Teleport(0, -200)
			tom.Write(strings.Repeat("█", 10_001), turtle.TextOptions{Align: "center", Size: 500})
		}, whole},
	} {
		mustRun(t, func(wn *turtle.Screen) {
			wn.Setup(100, 100)
			tom := wn.NewTurtle()
			tom.HideTurtle()
			if test.draw(tom); inkBox(wn) != test.want {
				t.Errorf("%s covers %v, want %v", test.name, inkBox(wn), test.want)
			}
		})
	}
}

func TestOddTextShowsSomething(t *testing.T) {
	for _, text := range []string{"✓", "亀", "🐢", "\xff"} {
		mustRun(t, func(wn *turtle.Screen) {
			wn.Setup(100, 100)
			tom := wn.NewTurtle()
			tom.HideTurtle()
			if tom.Write(text, turtle.TextOptions{Move: true}); inkBox(wn).Empty() || tom.XCor() <= 0 {
				t.Errorf("%q covers %v and ends at %v", text, inkBox(wn), tom.XCor())
			}
		})
	}
}

func TestSave(t *testing.T) {
	folder := t.TempDir()
	mustRun(t, func(wn *turtle.Screen) {
		wn.Setup(60, 40)
		wn.NewTurtle().Dot(20, "red")
		wn.Bye()
		if err := wn.Save(filepath.Join(folder, "missing", "dot.png")); err == nil || !strings.Contains(err.Error(), "missing") {
			t.Errorf("saving in a missing folder gave %v", err)
		}
		path := filepath.Join(folder, "dot.PNG")
		if err := wn.Save(path); err != nil {
			t.Fatal(err)
		}
		file, _ := os.ReadFile(path)
		saved, err := png.Decode(bytes.NewReader(file))
		if err != nil || !bytes.Equal(saved.(*image.RGBA).Pix, wn.Image().Pix) || inkBox(wn).Dx() != 20 {
			t.Errorf("the file is not the picture of a dot: %v", err)
		}
	})
}

func TestTwoScreensShareNothing(t *testing.T) {
	draw := func(wn *turtle.Screen) []byte {
		wn.Setup(100, 100)
		tom := wn.NewTurtle()
		tom.Shape("square")
		tom.Circle(20)
		tom.Write("Hello")
		return wn.Image().Pix
	}
	var alone []byte
	mustRun(t, func(wn *turtle.Screen) { alone = draw(wn) })

	mustRun(t, func(other *turtle.Screen) {
		other.RegisterShape("square", []turtle.Point{{}, {X: 30}, {Y: 30}})
		other.BgColor("red")
		other.Tracer(0)
		var all sync.WaitGroup
		for range 4 { // at once, for the race detector
			all.Go(func() {
				var got []byte
				if err := turtle.RunOffscreen(func(wn *turtle.Screen) { got = draw(wn) }); err != nil || !bytes.Equal(got, alone) {
					t.Errorf("another screen changed the picture: %v", err)
				}
			})
		}
		all.Wait()
		if len(other.Turtles()) != 0 {
			t.Error("a screen has another's turtles")
		}
	})
}
