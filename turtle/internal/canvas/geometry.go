// Plane geometry.

package canvas

import (
	"image"
	"math"
)

// corners returns the lowest and the highest x and y among points.
func corners(points []Point) (low, high Point) {
	low, high = points[0], points[0]
	for _, p := range points {
		low = Point{min(low.X, p.X), min(low.Y, p.Y)}
		high = Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}

// distanceToLine returns the distance from p to the nearest point between a and b.
func distanceToLine(p, a, b Point) float64 {
	dx, dy := b.X-a.X, b.Y-a.Y
	along := 0.0
	if a != b {
		along = max(0, min(1, ((p.X-a.X)*dx+(p.Y-a.Y)*dy)/(dx*dx+dy*dy)))
	}
	return math.Hypot(a.X+along*dx-p.X, a.Y+along*dy-p.Y)
}

// strokeOutline returns the outline of a pen stroke from pixel a to pixel b.
// Its ends are round, which also makes round joins between strokes.
func strokeOutline(a, b Point, width float64) []Point {
	// An odd width is crisp around a pixel's middle, an even one around its corner.
	shift := math.Mod(width, 2) / 2
	radius := width / 2
	heading := math.Atan2(b.Y-a.Y, b.X-a.X)

	// Each end is half a circle in steps. The thinnest pens get two square
	// corners instead, or their last pixels would be pale.
	first, sweep, steps := math.Pi/2, math.Pi, int(min(3+3*math.Sqrt(radius), 500))
	if width <= 2 {
		first, sweep, steps = 3*math.Pi/4, math.Pi/2, 1
		radius *= math.Sqrt2
	}

	outline := make([]Point, 2*(steps+1))
	for i := range steps + 1 {
		sin, cos := math.Sincos(heading + first + sweep*float64(i)/float64(steps))
		outline[i] = Point{a.X + shift + radius*cos, a.Y + shift + radius*sin}
		outline[steps+1+i] = Point{b.X + shift - radius*cos, b.Y + shift - radius*sin}
	}
	return outline
}

// clip returns the part of a polygon that lies within area. It cuts along one
// side of area at a time, by the method of Sutherland and Hodgman.
func clip(polygon []Point, area image.Rectangle) []Point {
	left, top := float64(area.Min.X), float64(area.Min.Y)
	right, bottom := float64(area.Max.X), float64(area.Max.Y)
	polygon = cutOff(polygon, func(p Point) float64 { return p.X - left })
	polygon = cutOff(polygon, func(p Point) float64 { return right - p.X })
	polygon = cutOff(polygon, func(p Point) float64 { return p.Y - top })
	polygon = cutOff(polygon, func(p Point) float64 { return bottom - p.Y })

	// gg works in 64ths of a pixel and rounds down, so a hair short would lose one.
	for i, p := range polygon {
		polygon[i] = Point{round(p.X*64) / 64, round(p.Y*64) / 64}
	}
	return polygon
}

// cutOff drops the part of a polygon where depth, the distance inside a straight side, is negative.
func cutOff(polygon []Point, depth func(Point) float64) []Point {
	kept := make([]Point, 0, len(polygon)+2)
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		depthA, depthB := depth(a), depth(b)
		if depthA >= 0 {
			kept = append(kept, a)
		}
		if (depthA < 0) != (depthB < 0) {
			along := depthA / (depthA - depthB)
			kept = append(kept, Point{a.X + along*(b.X-a.X), a.Y + along*(b.Y-a.Y)})
		}
	}
	return kept
}
