// Which pixels, and so which tiles, an item can touch.

package canvas

import (
	"image"
	"iter"
	"math"
)

// layOut works out how an item lies in the present view.
func (c *Canvas) layOut(item *Item) {
	item.isBox = isBox(item)
	switch {
	case item.Text != nil:
		c.layOutText(item)
	case item.isBox:
		c.layOutBox(item)
	default:
		low, high := corners(item.Points)
		a, b := c.view.pixelAt(low), c.view.pixelAt(high)
		reach := c.reach(item)
		item.bounds = wholeRect(a.X-reach, b.Y-reach, b.X+reach, a.Y+reach)
	}
}

// reach returns how far, in pixels, an item's paint can be from its edges.
func (c *Canvas) reach(item *Item) float64 {
	return math.Ceil(c.view.penPixels(item.Width)/2) + 2
}

// isBox reports whether an item is a filled, upright rectangle with at most a
// thin outline. Such a box has no soft edges, and is very quick to paint.
func isBox(item *Item) bool {
	if len(item.Points) != 4 || !isColor(item.Fill) || item.Width >= 1.5 {
		return false
	}
	p := item.Points
	same := func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }
	return same(p[0].X, p[1].X) && same(p[1].Y, p[2].Y) && same(p[2].X, p[3].X) && same(p[3].Y, p[0].Y) ||
		same(p[0].Y, p[1].Y) && same(p[1].X, p[2].X) && same(p[2].Y, p[3].Y) && same(p[3].X, p[0].X)
}

func (c *Canvas) layOutBox(item *Item) {
	low, high := corners(item.Points)
	topLeft := c.view.pixelAt(Point{low.X, high.Y})
	bottomRight := c.view.pixelAt(Point{high.X, low.Y})
	item.border = 0
	if isColor(item.Pen) {
		// The outline adds one unit to the right and one below. Go one unit
		// further and step back by whole pixels: then the gaps in a grid of
		// boxes are all alike, and never vanish, at any scale.
		past := c.view.pixelAt(Point{high.X + 2, low.Y - 2})
		gap := math.Ceil(c.view.scale)
		bottomRight = Point{max(past.X-gap, topLeft.X+1), max(past.Y-gap, topLeft.Y+1)}
		item.border = int(c.view.penPixels(1))
	}
	item.bounds = wholeRect(topLeft.X, topLeft.Y, bottomRight.X, bottomRight.Y)
}

// tilesOf yields the tiles that an item may put paint on.
func (c *Canvas) tilesOf(item *Item) iter.Seq[*tile] {
	return func(yield func(*tile) bool) {
		area := item.bounds.Intersect(c.picture.Rect)
		columns := (c.picture.Rect.Dx() + tileSize - 1) / tileSize
		for row := area.Min.Y / tileSize; row*tileSize < area.Max.Y; row++ {
			for column := area.Min.X / tileSize; column*tileSize < area.Max.X; column++ {
				t := &c.tiles[row*columns+column]
				if (len(item.Points) != 2 || c.lineNears(item, t.area)) && !yield(t) {
					return
				}
			}
		}
	}
}

// lineNears rules out most of the tiles in a slanting line's bounds.
func (c *Canvas) lineNears(line *Item, area image.Rectangle) bool {
	middle := Point{float64(area.Min.X) + tileSize/2, float64(area.Min.Y) + tileSize/2}
	a, b := c.view.pixelAt(line.Points[0]), c.view.pixelAt(line.Points[1])
	return distanceToLine(middle, a, b) <= c.reach(line)+tileSize/math.Sqrt2
}
