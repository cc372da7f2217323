// The shapes that a turtle can take.

package turtle

import (
	"math"
	"slices"
)

// RegisterShape gives a name to a polygon, for [Turtle.Shape], like Python's
// register_shape. Draw the polygon around (0, 0) with its nose pointing up.
// Turtles that already have a shape of this name change to the new polygon.
func (s *Screen) RegisterShape(name string, polygon []Point) {
	s.mustBeOpen()
	if len(polygon) < 3 {
		refuse("the shape %q needs at least 3 points, but has %d", name, len(polygon))
	}
	for _, p := range polygon {
		mustBeNumbers(p.X, p.Y)
	}
	s.shapes[name] = slices.Clone(polygon)
	for _, t := range s.turtles {
		if t.shapeName == name {
			t.shape = s.shapes[name]
			t.markChanged()
		}
	}
}

// builtInShapes returns Python's seven, with the corners that they have there.
func builtInShapes() map[string][]Point {
	var circle []Point
	for degrees := 0.0; degrees < 360; degrees += 18 {
		p := rotate(Point{1000, 0}, degrees)
		circle = append(circle, Point{math.Round(p.X) / 100, math.Round(p.Y) / 100})
	}
	return map[string][]Point{
		"blank":    nil,
		"circle":   circle,
		"square":   {{-10, 10}, {10, 10}, {10, -10}, {-10, -10}},
		"arrow":    mirrored(Point{0, 10}, Point{10, 0}),
		"triangle": mirrored(Point{0, 11.55}, Point{10, -5.77}),
		"classic":  mirrored(Point{0, 0}, Point{5, -9}, Point{0, -7}),
		"turtle": mirrored([]Point{
			{0, 16}, {2, 14}, {1, 10}, {4, 7}, {7, 9}, {9, 8}, {6, 5}, // head and front leg
			{7, 1}, {5, -3}, {8, -6}, {6, -8}, {4, -5}, {0, -7}, // side, back leg and tail
		}...),
	}
}

// mirrored completes a shape from its right half, given from nose to tail.
func mirrored(half ...Point) []Point {
	whole := slices.Clone(half)
	for _, p := range slices.Backward(half) {
		if p.X != 0 {
			whole = append(whole, Point{-p.X, p.Y})
		}
	}
	return whole
}
