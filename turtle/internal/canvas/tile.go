// Tiles: keeping track of what must be painted again, and painting it.

package canvas

import (
	"image"
	"image/draw"
	"slices"
)

const (
	tileSize = 32

	// A crowded tile keeps its lower items as a finished picture, so that a
	// change costs no more as a drawing grows. At least this many stay loose.
	looseItems = 24
)

// A tile is one square of the picture.
type tile struct {
	area    image.Rectangle
	dirty   image.Rectangle // the part that must be painted again
	entries []entry         // from the bottom of the stack to the top

	settled int         // how many of entries are painted into base
	base    *image.RGBA // nil while none is
	deepest int         // how far below the top reachDownTo has lately gone
}

// An entry is an item in a tile, with the pixels that it covers there.
type entry struct {
	item  *Item
	masks *masks // nil until needed
}

// cutTiles covers the picture with empty tiles that all need painting.
func (c *Canvas) cutTiles() {
	c.tiles, c.dirty = nil, nil
	whole := c.picture.Rect
	for y := 0; y < whole.Max.Y; y += tileSize {
		for x := 0; x < whole.Max.X; x += tileSize {
			c.tiles = append(c.tiles, tile{area: image.Rect(x, y, x+tileSize, y+tileSize).Intersect(whole)})
		}
	}
	for i := range c.tiles {
		c.markDirty(&c.tiles[i], whole)
	}
}

// place enters an item in the tiles that it touches.
func (c *Canvas) place(item *Item) {
	c.layOut(item)
	c.joinTwins(item)
	for t := range c.tilesOf(item) {
		i := t.find(item)
		t.reachDownTo(i)
		t.entries = slices.Insert(t.entries, i, entry{item: item})
		if t.dirty.Empty() && !t.isCovered(i) { // what is beneath need not be painted again
			c.paint(c.picture, t.area, t, &t.entries[i])
			c.noteChange(item.bounds.Intersect(t.area))
			c.settle(t)
		} else {
			c.markDirty(t, item.bounds)
		}
	}
}

// touch has an item painted again, with all that overlaps it.
func (c *Canvas) touch(item *Item) {
	for t := range c.tilesOf(item) {
		t.reachDownTo(t.find(item))
		c.markDirty(t, item.bounds)
	}
}

// unplace undoes place.
func (c *Canvas) unplace(item *Item) {
	c.leaveTwins(item)
	for t := range c.tilesOf(item) {
		i := t.find(item)
		if i < t.settled {
			t.unsettle()
		}
		t.entries = slices.Delete(t.entries, i, i+1)
		t.deepest = min(t.deepest, len(t.entries))
		c.markDirty(t, item.bounds)
	}
}

// find returns the index at which an item stands, or would stand.
func (t *tile) find(item *Item) int {
	if n := len(t.entries); n == 0 || compare(t.entries[n-1].item, item) < 0 {
		return n // as most new items do
	}
	i, _ := slices.BinarySearchFunc(t.entries, item, func(e entry, item *Item) int {
		return compare(e.item, item)
	})
	return i
}

// isCovered reports whether anything above entry i may overlap it.
func (t *tile) isCovered(i int) bool {
	for _, above := range t.entries[i+1:] {
		if above.item.bounds.Overlaps(t.entries[i].item.bounds) {
			return true
		}
	}
	return false
}

// loose returns how many entries to leave out of base. Turtles that draw by
// turns keep going beneath each other's lines, which would spoil it each time.
func (t *tile) loose() int { return looseItems + 2*t.deepest }

// reachDownTo prepares for a change at entry i, of a kind that is likely to come again.
func (t *tile) reachDownTo(i int) {
	if i < t.settled {
		t.unsettle()
	}
	t.deepest = max(t.deepest*31/32, len(t.entries)-i) // it is slowly forgotten
}

func (t *tile) unsettle() { t.settled, t.base = 0, nil }

func (c *Canvas) markDirty(t *tile, area image.Rectangle) {
	area = area.Intersect(t.area)
	if t.dirty.Empty() && !area.Empty() {
		c.dirty = append(c.dirty, t)
	}
	t.dirty = t.dirty.Union(area)
}

// repaint paints the dirty part of a tile, from the bottom up.
func (c *Canvas) repaint(t *tile) {
	c.settle(t)
	if t.base == nil {
		paintRect(c.picture, t.dirty, c.background)
	} else {
		draw.Draw(c.picture, t.dirty, t.base, t.dirty.Min, draw.Src)
	}
	for i := t.settled; i < len(t.entries); i++ {
		c.paint(c.picture, t.dirty, t, &t.entries[i])
	}
	c.noteChange(t.dirty)
	t.dirty = image.Rectangle{}
}

// settle paints a tile's lower drawings into its base.
func (c *Canvas) settle(t *tile) {
	for t.settled < len(t.entries)-t.loose() && t.entries[t.settled].item.Order.Layer == Paper {
		if t.base == nil {
			t.base = image.NewRGBA(t.area)
			paintRect(t.base, t.area, c.background)
		}
		e := &t.entries[t.settled]
		c.paint(t.base, t.area, t, e)
		e.masks = nil
		t.settled++
	}
}

// paint paints the part of an entry that lies within area.
func (c *Canvas) paint(dst *image.RGBA, area image.Rectangle, t *tile, e *entry) {
	item := e.item
	switch {
	case item.hidden || !item.bounds.Overlaps(area):
	case item.isBox:
		paintBox(dst, area, item)
	default:
		if e.masks == nil {
			e.masks = c.cutMasks(item, t.area)
		}
		paintMask(dst, area, e.masks.fill, item.Fill)
		paintMask(dst, area, e.masks.pen, item.Pen)
	}
}
