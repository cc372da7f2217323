// The steps in between, which show a turtle on its way. Their sizes are Python's.

package turtle

import "math"

func (t *Turtle) isAnimated() bool { return t.screen.tracer == 1 && t.speed > 0 }

// glide shows the turtle at points between start and end. Unlike Python, it
// skips the rest once the turtle is far outside the window: the line to 1e8
// would take a day.
func (t *Turtle) glide(start, end Point) {
	s := t.screen
	hop := 3 * t.speed * math.Pow(1.1, t.speed)
	hops := 1 + math.Floor(math.Hypot(end.X-start.X, end.Y-start.Y)/hop)
	rank := s.nextRank()

	for n := 1.0; n < hops; n++ {
		t.position = Point{start.X + (end.X-start.X)*n/hops, start.Y + (end.Y-start.Y)*n/hops}
		if math.Abs(t.position.X) > s.WindowWidth() || math.Abs(t.position.Y) > s.WindowHeight() {
			return
		}
		if !t.down {
			t.refresh()
			continue
		}
		partOfLine := s.canvas.Add(t.stroke(start, t.position, rank))
		t.refresh()
		s.canvas.Remove(partOfLine)
	}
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
