// The steps in between, which show a turtle on its way. Their sizes are Python's.

package turtle

import "math"

func (t *Turtle) isAnimated() bool { return t.screen.tracer == 1 && t.speed > 0 }

// glide shows the turtle at points between start and end. Unlike Python, it
// skips those far outside the window: the line to 1e8 would take a day.
func (t *Turtle) glide(start, end Point) {
	s := t.screen
	hop := 3 * t.speed * math.Pow(1.1, t.speed)
	hops := 1 + math.Floor(math.Hypot(end.X-start.X, end.Y-start.Y)/hop)
	rank := s.nextRank()

	enterX, leaveX := within(start.X, end.X, s.WindowWidth())
	enterY, leaveY := within(start.Y, end.Y, s.WindowHeight())
	first := max(1, math.Ceil(hops*max(enterX, enterY)))
	last := min(hops-1, hops*min(leaveX, leaveY))

	for n := first; n <= last; n++ {
		t.position = Point{start.X + (end.X-start.X)*n/hops, start.Y + (end.Y-start.Y)*n/hops}
		if !t.down {
			t.refresh()
			continue
		}
		partOfLine := s.canvas.Add(t.stroke(start, t.position, rank))
		t.refresh()
		s.canvas.Remove(partOfLine)
	}
}

// within returns the part of a trip that is no further than limit from 0, as
// fractions of the whole trip. If there is none, leave is not after enter.
func within(from, to, limit float64) (enter, leave float64) {
	if from == to {
		if math.Abs(from) > limit {
			return 1, 0
		}
		return 0, 1
	}
	a, b := (-limit-from)/(to-from), (limit-from)/(to-from)
	return max(0, min(a, b)), min(1, max(a, b))
}

// swivel shows the turtle turning, for ten full turns at most.
func (t *Turtle) swivel(degrees float64) {
	degrees = max(-3600, min(degrees, 3600))
	steps := 1 + int(math.Abs(degrees)/(3*t.speed))
	for range steps {
		t.facing = rotate(t.facing, degrees/float64(steps))
		t.refresh()
	}
}
