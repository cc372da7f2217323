// Drawing with gg: how much of each pixel of a tile an item covers.

package canvas

import (
	"image"

	"github.com/fogleman/gg"
)

// masks are an item's pixels within one tile, without their colours.
type masks struct{ fill, pen *image.Alpha }

func (c *Canvas) cutMasks(item *Item, tileArea image.Rectangle) *masks {
	area := item.bounds.Intersect(tileArea)
	if item.Text != nil {
		return &masks{pen: textMask(item.glyphs, area)}
	}

	var m masks
	if isColor(item.Fill) {
		c.stencil.add(c.fillOutline(item.Points), area)
		m.fill = c.stencil.cut(gg.FillRuleEvenOdd, area) // Tk's rule: a five-pointed star is hollow
	}
	if isColor(item.Pen) {
		width := c.view.penPixels(item.Width)
		item.edges(func(a, b Point) {
			c.stencil.add(strokeOutline(c.view.pixelAt(a), c.view.pixelAt(b), width), area)
		})
		m.pen = c.stencil.cut(gg.FillRuleWinding, area)
	}
	return &m
}

// fillOutline returns a polygon's corners in pixels. A slanting edge runs
// between the middles of pixels, as the pen does. A level or upright one runs
// along their sides, so that it is crisp.
func (c *Canvas) fillOutline(points []Point) []Point {
	var corners []Point
	for _, p := range points {
		if pixel := c.view.pixelAt(p); len(corners) == 0 || pixel != corners[len(corners)-1] {
			corners = append(corners, pixel)
		}
	}
	if last := len(corners) - 1; last > 0 && corners[last] == corners[0] {
		corners = corners[:last]
	}

	n := len(corners)
	outline := make([]Point, n)
	for i, p := range corners {
		before, after := corners[(i+n-1)%n], corners[(i+1)%n]
		if p.X != before.X && p.X != after.X {
			p.X += 0.5
		}
		if p.Y != before.Y && p.Y != after.Y {
			p.Y += 0.5
		}
		outline[i] = p
	}
	return outline
}

// A stencil is a gg context the size of a tile. Everything is given to it as
// polygons already clipped to the tile: gg's own Clip is slow, and it draws
// nothing for a line of no length or for one that ends very far away.
type stencil struct {
	context *gg.Context
	pixels  *image.RGBA
}

func newStencil() stencil {
	pixels := image.NewRGBA(image.Rect(0, 0, tileSize, tileSize))
	context := gg.NewContextForRGBA(pixels)
	context.SetRGB(1, 1, 1)
	return stencil{context, pixels}
}

// add adds the part of a polygon that lies within area to the path.
func (s stencil) add(polygon []Point, area image.Rectangle) {
	s.context.NewSubPath()
	for _, p := range clip(polygon, area) {
		s.context.LineTo(p.X-float64(area.Min.X), p.Y-float64(area.Min.Y))
	}
}

// cut fills the path and returns what it covered.
func (s stencil) cut(rule gg.FillRule, area image.Rectangle) *image.Alpha {
	clear(s.pixels.Pix)
	s.context.SetFillRule(rule)
	s.context.Fill()

	mask := image.NewAlpha(area)
	for y := range area.Dy() {
		for x := range area.Dx() {
			mask.Pix[y*mask.Stride+x] = s.pixels.Pix[y*s.pixels.Stride+4*x+3]
		}
	}
	return mask
}
