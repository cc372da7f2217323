// Moving and turning.

package turtle

import "math"

// Forward moves the way the turtle faces, like Python's forward.
func (t *Turtle) Forward(distance float64) {
	t.mustExist()
	mustBeNumbers(distance)
	t.moveTo(Point{t.position.X + t.facing.X*distance, t.position.Y + t.facing.Y*distance})
}

// Backward moves the other way without turning, like Python's backward.
func (t *Turtle) Backward(distance float64) {
	mustBeNumbers(distance)
	t.Forward(-distance)
}

// Left turns anticlockwise, like Python's left.
func (t *Turtle) Left(degrees float64) {
	mustBeNumbers(degrees)
	t.turn(degrees)
}

// Right turns clockwise, like Python's right.
func (t *Turtle) Right(degrees float64) {
	mustBeNumbers(degrees)
	t.turn(-degrees)
}

// Goto moves to (x, y) without turning, like Python's goto.
func (t *Turtle) Goto(x, y float64) {
	mustBeNumbers(x, y)
	t.moveTo(Point{x, y})
}

// SetX moves left or right to x, like Python's setx.
func (t *Turtle) SetX(x float64) { t.Goto(x, t.YCor()) }

// SetY moves up or down to y, like Python's sety.
func (t *Turtle) SetY(y float64) { t.Goto(t.XCor(), y) }

// SetHeading turns the short way round to a heading, like Python's setheading.
func (t *Turtle) SetHeading(degrees float64) {
	mustBeNumbers(degrees)
	t.turn(wrap(degrees-t.Heading()+180) - 180)
}

// Home goes to (0, 0) and faces east, like Python's home.
func (t *Turtle) Home() {
	t.Goto(0, 0)
	t.SetHeading(0)
}

// Teleport jumps to (x, y) at once and draws nothing, like Python 3.12's
// teleport. A fill in progress is finished, and a new one begins there.
func (t *Turtle) Teleport(x, y float64) {
	t.mustBeOpen()
	mustBeNumbers(x, y)
	filling := t.Filling()
	t.EndFill()
	t.position = Point{x, y}
	t.startLine()
	t.refresh()
	if filling {
		t.BeginFill()
	}
}

// Speed sets how fast the turtle moves while the tracer is on, like Python's
// speed: from 1 (slowest) to 10 (fast). 0, and any number outside that range,
// means at once, without even the screen's Delay.
func (t *Turtle) Speed(speed float64) {
	t.mustBeOpen()
	mustBeNumbers(speed)
	t.speed = 0
	if speed > 0.5 && speed < 10.5 {
		t.speed = math.RoundToEven(speed)
	}
	t.refresh()
}

// moveTo is the one place where a turtle travels.
func (t *Turtle) moveTo(end Point) {
	t.mustBeOpen()
	start := t.position
	if t.isAnimated() {
		t.glide(start, end)
	}
	t.position = end
	if t.down {
		t.drawLine(start, end)
	}
	if t.Filling() {
		t.fillPath = append(t.fillPath, end)
	}
	t.refresh()
}

// turn is the one place where a turtle turns on the spot.
func (t *Turtle) turn(degrees float64) {
	t.mustBeOpen()
	end := rotate(t.facing, degrees)
	if t.isAnimated() {
		t.swivel(degrees)
	}
	t.facing = end
	t.refresh()
}

func rotate(p Point, degrees float64) Point {
	sin, cos := math.Sincos(radians(degrees))
	return Point{p.X*cos - p.Y*sin, p.Y*cos + p.X*sin}
}

func radians(degrees float64) float64 { return degrees * (math.Pi / 180) }

// wrap is Python's degrees % 360, which is never negative.
func wrap(degrees float64) float64 {
	degrees = math.Mod(degrees, 360)
	if degrees < 0 {
		degrees += 360
	}
	return math.Abs(degrees) // not -0
}
