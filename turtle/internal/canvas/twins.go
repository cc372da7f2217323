// Twins: items that cover just the same pixels.
//
// Programs often rub a line out by drawing it again in the background's colour.
// In Tk nothing of it is left, but here its smooth edge would show through the
// new one's. So of any twins, only the top one is painted.

package canvas

import (
	"hash/maphash"
	"slices"
)

// A silhouette is what twins have in common.
type silhouette struct {
	edges    uint64  // a hash, the same in any order and either direction
	penWidth float64 // 0 if there is no pen
	filled   bool
}

var edgeSeed = maphash.MakeSeed()

// canHaveTwins leaves out boxes, whose edges are hard, and text, whose edges are smooth in Tk too.
func (item *Item) canHaveTwins() bool { return !item.isBox && item.Text == nil }

func (c *Canvas) silhouetteOf(item *Item) silhouette {
	s := silhouette{filled: isColor(item.Fill)}
	if isColor(item.Pen) {
		s.penWidth = c.view.penPixels(item.Width)
	}
	item.edges(func(a, b Point) {
		a, b = c.view.pixelAt(a), c.view.pixelAt(b)
		s.edges += maphash.Comparable(edgeSeed, [2]Point{a, b}) + maphash.Comparable(edgeSeed, [2]Point{b, a})
	})
	return s
}

// joinTwins hides a new item, or else the twin that it now covers.
func (c *Canvas) joinTwins(item *Item) {
	item.hidden = false
	if !item.canHaveTwins() {
		return
	}
	s := c.silhouetteOf(item)
	twins := c.twins[s]
	i, _ := slices.BinarySearchFunc(twins, item, compare)
	if i < len(twins) {
		item.hidden = true
	} else if i > 0 {
		c.setHidden(twins[i-1], true)
	}
	c.twins[s] = slices.Insert(twins, i, item)
}

// leaveTwins undoes joinTwins.
func (c *Canvas) leaveTwins(item *Item) {
	if !item.canHaveTwins() {
		return
	}
	s := c.silhouetteOf(item)
	twins := c.twins[s]
	if len(twins) == 1 {
		delete(c.twins, s)
		return
	}
	i, _ := slices.BinarySearchFunc(twins, item, compare)
	if !item.hidden {
		c.setHidden(twins[i-1], false)
	}
	c.twins[s] = slices.Delete(twins, i, i+1)
}

func (c *Canvas) setHidden(item *Item, hidden bool) {
	item.hidden = hidden
	for t := range c.tilesOf(item) {
		t.reachDownTo(t.find(item))
		c.markDirty(t, item.bounds)
	}
}
