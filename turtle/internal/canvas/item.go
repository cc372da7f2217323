// The things on a canvas, and the order in which they are stacked.

package canvas

import (
	"cmp"
	"image"
	"image/color"
)

// An Item is a line (two points), a polygon (more), or text (one point).
// Don't change it once it has been added.
type Item struct {
	Points []Point
	Fill   color.RGBA // a polygon's inside; the zero colour is none
	Pen    color.RGBA // a line, a polygon's outline, or text
	Width  float64    // of the pen
	Text   *Text
	Order  Order

	stage  stage
	serial int

	// How the item lies in the present view.
	bounds image.Rectangle
	isBox  bool // it fills bounds exactly
	border int  // of a box, in pixels
	hidden bool // by an eraser above it; see twins.go
	glyphs []glyph
}

// Order says where an item stands in the stack: by layer, and within a layer
// by rank. Of two items with the same order, the one added later is on top.
type Order struct {
	Layer Layer
	Rank  int
}

// A Layer is a band of the stack.
type Layer int

// The layers, from the bottom.
const (
	Paper   Layer = iota // drawings, which may be very many and seldom change
	Sprites              // things that change often
	Glass                // drawings above everything else
)

// Compare is negative if o is below other, and positive if it is above.
func (o Order) Compare(other Order) int {
	return cmp.Or(cmp.Compare(o.Layer, other.Layer), cmp.Compare(o.Rank, other.Rank))
}

func compare(a, b *Item) int {
	return cmp.Or(a.Order.Compare(b.Order), cmp.Compare(a.serial, b.serial))
}

type stage uint8

const (
	waiting stage = iota // added, not yet committed
	showing
	leaving // removed, not yet committed
	gone
)

func (item *Item) isGone() bool { return item.stage == gone }

func isColor(c color.RGBA) bool { return c.A != 0 }

// edges calls visit with the ends of each of the item's straight edges.
func (item *Item) edges(visit func(a, b Point)) {
	points := item.Points
	for i := 1; i < len(points); i++ {
		visit(points[i-1], points[i])
	}
	if len(points) > 2 {
		visit(points[len(points)-1], points[0])
	}
}

// Covers reports whether a click at p hits a polygon. As in Tk, its inside
// counts even when it is not filled.
func (item *Item) Covers(p Point) bool {
	inside, onOutline := false, false
	item.edges(func(a, b Point) {
		// A ray going right from p crosses an odd number of edges if p is inside.
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			inside = !inside
		}
		onOutline = onOutline || distanceToLine(p, a, b) <= item.Width/2+1
	})
	return inside || onOutline
}
