// Reading a frame as a person would: where the squares are, and which lights are on.

package lab

import (
	"fmt"
	"maps"
	"math"
	"slices"
)

// A layout says where the squares are: the top left of the first, and the side of each, in pixels.
type layout struct{ left, top, side float64 }

var labLayout = layout{0, 0, 50}

// A spot is a place in a square, from 0 at its top left to 1 at its bottom right.
type spot float64

const (
	topLeft     spot = 0
	middle      spot = 0.5
	bottomRight spot = 1
)

// pixel keeps off the lines between the squares, where either square would be fair.
func (l layout) pixel(s square, at spot) [2]int {
	margin := 1.0
	if l != labLayout {
		margin = 2
	}
	inside := math.Ceil(margin + float64(at)*(l.side-1-2*margin))
	return [2]int{int(l.left + float64(s.Col)*l.side + inside), int(l.top + float64(s.Row)*l.side + inside)}
}

// A picture is a frame with its shapes, from the top down.
type picture struct {
	frame
	shapes []shape
}

func (r *recording) picture(n int) picture {
	p := picture{frame: r.Frames[n]}
	for _, number := range p.Shapes {
		if number >= 0 && number < len(r.shapes) {
			p.shapes = append(p.shapes, r.shapes[number])
		}
	}
	return p
}

// findLayout returns the lab's layout, unless the window is of another size and its circles stand evenly, five by five.
func (p picture) findLayout() layout {
	across, down := map[float64]int{}, map[float64]int{}
	for _, s := range p.shapes {
		if x, y, _, _ := s.box(); s.Kind == "oval" {
			across[math.Round(x)]++
			down[math.Round(y)]++
		}
	}
	few := func(_ float64, circles int) bool { return circles < 5 }
	maps.DeleteFunc(across, few)
	maps.DeleteFunc(down, few)
	xs, ys := slices.Sorted(maps.Keys(across)), slices.Sorted(maps.Keys(down))
	if len(xs) != 5 || len(ys) != 5 || p.Width == 250 && p.Height == 250 {
		return labLayout
	}
	side := (xs[4] - xs[0]) / 4
	own := layout{xs[0] - side/2, ys[0] - side/2, side}
	if side < 10 || math.Abs(own.left)+math.Abs(own.top)+math.Abs(side-50)*4 <= 4 {
		return labLayout
	}
	return own
}

// box returns the centre of a shape, and half of its width and of its height.
func (s shape) box() (x, y, halfWidth, halfHeight float64) {
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for point := range slices.Chunk(s.Points, 2) {
		left, top, right, bottom = min(left, point[0]), min(top, point[1]), max(right, point[0]), max(bottom, point[1])
	}
	return (left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2
}

// surrounds reports whether a point is inside a shape. A polygon counts as its box.
func (s shape) surrounds(x, y float64) bool {
	midX, midY, halfWidth, halfHeight := s.box()
	across, down := (x-midX)/halfWidth, (y-midY)/halfHeight
	switch s.Kind {
	case "oval":
		return across*across+down*down < 1
	case "rectangle", "polygon":
		return math.Abs(across) < 1 && math.Abs(down) < 1
	}
	return false
}

// strokes reports whether a line, or a rectangle's outline, passes within two pixels of a point.
func (s shape) strokes(x, y float64, background color) bool {
	near := 2 + s.Width/2
	if s.Kind == "rectangle" && s.Outline != noColor && s.Outline != background {
		midX, midY, halfWidth, halfHeight := s.box()
		return math.Abs(max(math.Abs(x-midX)-halfWidth, math.Abs(y-midY)-halfHeight)) <= near
	}
	if s.Kind != "line" || s.Fill == noColor || s.Fill == background {
		return false
	}
	x, y = x-s.Points[0], y-s.Points[1]
	dx, dy := s.Points[2]-s.Points[0], s.Points[3]-s.Points[1]
	along := min(max((x*dx+y*dy)/(dx*dx+dy*dy), 0), 1)
	return math.Hypot(x-along*dx, y-along*dy) <= near
}

// A light is what shows in the middle of a square.
type light struct {
	circle *shape // the top one, unless something covers it
	color  color
}

func (p picture) light(l layout, s square) light {
	x, y := l.left+(float64(s.Col)+0.5)*l.side, l.top+(float64(s.Row)+0.5)*l.side
	seen := light{color: p.Background}
	for n, shape := range p.shapes {
		if !shape.surrounds(x, y) {
			continue
		}
		if seen.circle == nil && shape.Kind == "oval" {
			seen.circle = &p.shapes[n]
		}
		if shape.Fill != noColor {
			seen.color = shape.Fill
			break
		}
	}
	return seen
}

// misplacedLight says what is wrong with the first light that is not a circle within its square, and names its function.
func (p picture) misplacedLight(l layout) (problem, function string) {
	if l.left+4.9*l.side > p.Width || l.top+4.9*l.side > p.Height || min(l.left, l.top) < -0.1*l.side {
		return fmt.Sprintf("The board does not fit in the window, which is %g by %g pixels. The lab's is 250 by 250.", p.Width, p.Height), ""
	}
	function = p.drawnBy("oval")
	for _, s := range squares {
		wantX, wantY := l.left+(float64(s.Col)+0.5)*l.side, l.top+(float64(s.Row)+0.5)*l.side
		want := fmt.Sprintf("It should be a circle of radius %g at x = %g, y = %g.", l.side/2, wantX, wantY)
		circle := p.light(l, s).circle
		if circle == nil {
			return fmt.Sprintf("No light shows at %v. %s", s, want), function
		}
		x, y, halfWidth, halfHeight := circle.box()
		if math.Hypot(x-wantX, y-wantY) > l.side/10 || math.Abs(halfWidth-halfHeight) > 2 || halfWidth < l.side/4 || halfWidth > l.side*0.55 {
			return fmt.Sprintf("The light at %v is %g by %g pixels, with its centre at x = %g, y = %g. %s",
				s, 2*halfWidth, 2*halfHeight, x, y, want), circle.Function
		}
	}
	return "", ""
}

// missingLine describes the first of the eight lines that does not run right across the board.
func (p picture) missingLine(l layout) string {
	for n := 1.0; n < 5; n++ {
		for _, along := range []float64{0.1, 0.9, 1.1, 1.9, 2.1, 2.9, 3.1, 3.9, 4.1, 4.9} { // clear of the circles
			if x := l.left + n*l.side; !p.hasLineAt(x, l.top+along*l.side) {
				return fmt.Sprintf("No line runs from the top of the board to the bottom at x = %g.", x)
			}
			if y := l.top + n*l.side; !p.hasLineAt(l.left+along*l.side, y) {
				return fmt.Sprintf("No line runs from the left of the board to the right at y = %g.", y)
			}
		}
	}
	return ""
}

func (p picture) hasLineAt(x, y float64) bool {
	for _, s := range p.shapes {
		if s.Kind == "oval" {
			continue
		}
		if s.strokes(x, y, p.Background) {
			return true
		}
		if s.Fill != noColor && s.surrounds(x, y) {
			return false
		}
	}
	return false
}

// drawnBy names the function that drew the top shape of a kind.
func (p picture) drawnBy(kind string) string {
	if n := slices.IndexFunc(p.shapes, func(s shape) bool { return s.Kind == kind }); n >= 0 {
		return p.shapes[n].Function
	}
	return ""
}
