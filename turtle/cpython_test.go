// The proof against CPython: the answers to queries, and the frames of animation.

package turtle_test

import (
	"math"
	"testing"

	"turtlelife/turtle"
)

const queryTolerance = 1e-6

func TestQueriesAgreeWithCPython(t *testing.T) {
	t.Parallel()
	programs := recordPython(t, "queries", 600)
	answers, worst := 0, 0.0
	for _, r := range programs {
		replay(t, r, func(_ *replayer, call pythonCall, do func() []any) {
			for i, got := range do() {
				want := call.Result
				if several, ok := want.([]any); ok {
					want = fromTuple(several[i])
				}
				agree := got == want
				if number, ok := got.(float64); ok {
					gap := math.Abs(number - want.(float64))
					agree, worst = gap <= queryTolerance, max(worst, gap)
				}
				if answers++; !agree {
					t.Fatalf("%s: %v gave %v; CPython gave %v", r.name, call, got, want)
				}
			}
		})
	}
	if answers < 100*len(programs) {
		t.Errorf("only %d answers were compared", answers)
	}
	t.Logf("%d programs, %d answers, largest difference %.1g", len(programs), answers, worst)
}

// A timer looks at the turtle after every simulated millisecond. It must see
// each of CPython's frames, for as long as CPython paused there.
func TestAnimationAgreesWithCPython(t *testing.T) {
	t.Parallel()
	programs := recordPython(t, "animations", 60)
	frames := 0
	for _, r := range programs {
		var watched *turtle.Turtle
		var seen [][3]float64
		replay(t, r, func(p *replayer, call pythonCall, do func() []any) {
			if call.On == 0 {
				do()
				return
			}
			if watched == nil {
				watched = p.everyone[call.On].(*turtle.Turtle)
				everyMillisecond(p.wn, func() {
					seen = append(seen, [3]float64{watched.XCor(), watched.YCor(), watched.Heading()})
				})
			}
			seen = nil
			do()

			var want [][3]float64
			for _, frame := range call.Frames {
				for range int(frame[0]) {
					want = append(want, [3]float64(frame[1:]))
				}
			}
			if len(seen) != len(want) {
				t.Fatalf("%s: %v took %d ms; CPython took %d ms", r.name, call, len(seen), len(want))
			}
			for ms := range want {
				if !samePose(seen[ms], want[ms]) {
					t.Fatalf("%s: %d ms into %v the turtle was at %v; CPython's was at %v", r.name, ms, call, seen[ms], want[ms])
				}
			}
			frames += len(call.Frames)
		})
	}
	if frames < 100*len(programs) {
		t.Errorf("only %d frames were compared", frames)
	}
	t.Logf("%d programs, %d frames", len(programs), frames)
}

func everyMillisecond(wn *turtle.Screen, tick func()) {
	wn.OnTimer(func() { tick(); everyMillisecond(wn, tick) }, 1)
}

// samePose compares x, y and heading.
func samePose(a, b [3]float64) bool {
	return max(math.Abs(a[0]-b[0]), math.Abs(a[1]-b[1]), math.Abs(math.Remainder(a[2]-b[2], 360))) <= queryTolerance
}
