// After any calls, redrawing only what changed must equal drawing from scratch.

package turtle_test

import (
	"bytes"
	"image"
	"math/rand/v2"
	"testing"

	"turtlelife/game/turtletest"
	"turtlelife/turtle"
)

// randomCall makes one call, chosen by rng alone.
func randomCall(rng *rand.Rand, wn *turtle.Screen) {
	if len(wn.Turtles()) == 0 {
		wn.NewTurtle().Speed(0)
	}
	t := wn.Turtles()[rng.IntN(len(wn.Turtles()))]
	near := func() float64 { return 50*rng.Float64() - 25 }
	color := func() string { return []string{"red", "blue", "gold", "black", "white", ""}[rng.IntN(6)] }
	common := []func(){
		func() { t.Goto(near(), near()) },
		func() { t.Goto(3*near(), 3*near()) },
		func() { t.Circle(near()) },
		func() { t.Color(color()) },
		func() { t.Color(color(), color()) },
		func() { t.SetHeading(45 * float64(rng.IntN(8))) },
		func() { t.Teleport(2*near(), 2*near()) },
		func() { t.Stamp() },
		t.PenDown,
	}
	rare := []func(){
		func() { t.Shape([]string{"square", "square", "turtle", "blank"}[rng.IntN(4)]) },
		func() { t.ShapeSize(0.9, 0.5, float64(1+rng.IntN(2))) },
		func() { t.PenSize(float64(1 + rng.IntN(4))) },
		func() { t.Dot(9, color()) },
		func() { t.Write("jW", turtle.TextOptions{Size: 14, Style: "italic underline"}) },
		func() { t.ClearStamps(rng.IntN(5) - 2) },
		func() { t.Clone() },
		func() { wn.NewTurtle().Shape("square") },
		func() { wn.BgColor([]string{"white", "gray"}[rng.IntN(2)]) },
		func() { wn.RegisterShape("turtle", []turtle.Point{{X: near()}, {Y: near()}, {X: 9, Y: 9}}) },
		t.PenUp, t.BeginFill, t.EndFill, t.HideTurtle, t.ShowTurtle, t.Clear, t.Reset, t.DrawOnTop,
	}
	if rng.IntN(3) > 0 {
		common[rng.IntN(len(common))]()
	} else {
		rare[rng.IntN(len(rare))]()
	}
}

func TestRedrawingChangesEqualsDrawingFromScratch(t *testing.T) {
	t.Parallel()
	for seed := range uint64(24) {
		tracer := int(seed % 3)
		// play returns the picture after some calls. If often is true, it
		// paints after each of them; otherwise it paints only once.
		play := func(calls int, often bool) (picture *image.RGBA) {
			mustRun(t, func(wn *turtle.Screen) {
				rng := rand.New(rand.NewPCG(seed, 0))
				wn.Setup(100, 90)
				wn.Tracer(tracer)
				crowd := wn.NewTurtle() // it piles up enough for the lower drawings to settle
				for range 300 * (seed % 2) {
					crowd.Goto(30*rng.Float64()-15, 30*rng.Float64()-15)
				}
				for range calls {
					randomCall(rng, wn)
					if often && tracer != 1 { // at 1, an Update would change the stacking
						wn.Update()
					}
					if often {
						wn.Image()
					}
				}
				wn.Update()
				if !often { // a new size makes the screen forget all that it has painted
					wn.Setup(10, 10)
					wn.Image()
					wn.Setup(100, 90)
				}
				picture = wn.Image()
			})
			return picture
		}
		for _, calls := range []int{10, 40, 150} {
			if got, want := play(calls, true), play(calls, false); !bytes.Equal(got.Pix, want.Pix) {
				t.Fatalf("seed %d, %d calls: got %s, want %s", seed, calls, turtletest.SavePicture(t, got), turtletest.SavePicture(t, want))
			}
		}
	}
}
