// Circles and arcs.

package turtle

import "math"

// mostDegrees limits an arc to a thousand laps, which can still be drawn at once.
const mostDegrees = 360_000

// Circle is Python's circle(radius). The centre is radius to the turtle's
// left, so a negative radius goes clockwise.
func (t *Turtle) Circle(radius float64) { t.Arc(radius, 360) }

// Arc draws extent degrees of a circle, like Python's circle(radius, extent).
// As there, it is really a polygon with short sides. Python's third argument
// is steps: t.Arc(50, 360, 6) draws a hexagon.
func (t *Turtle) Arc(radius, extent float64, steps ...int) {
	t.mustBeOpen()
	mustBeNumbers(radius)
	mustBeWithin("the extent", extent, -mostDegrees, mostDegrees)
	sidesPerLap := min(11+math.Abs(radius)/6, 59)
	sides := optional(steps, 1+int(sidesPerLap*(math.Abs(extent)/360)))
	mustBeWithin("the steps", float64(sides), 1, mostDegrees)

	bend := extent / float64(sides)
	side := 2 * radius * math.Sin(radians(bend/2))
	if radius < 0 {
		side, bend = -side, -bend
	}

	// As in Python, speed 0 turns the tracer off for the whole arc.
	s := t.screen
	tracer := s.tracer
	atOnce := t.speed == 0 && tracer != 0
	if atOnce {
		s.tracer = 0
	}
	// Each refresh is one of Python's frames, which set a circle's pace.
	t.corner(bend / 2)
	for range sides {
		t.refresh()
		t.Forward(side)
		t.corner(bend)
	}
	t.facing = rotate(t.facing, -bend/2)
	t.refresh()
	if atOnce {
		s.Tracer(tracer)
	}
	t.refresh()
}

// corner turns between two sides of an arc, in two frames whatever the speed.
func (t *Turtle) corner(degrees float64) {
	t.refresh()
	t.facing = rotate(t.facing, degrees)
	t.refresh()
}
