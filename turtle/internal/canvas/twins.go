// Twins: items that cover just the same pixels.
//
// Programs often rub a line out by drawing it again in the background's colour.
// In Tk nothing of it is left, but here its smooth edge would show through the
// new one's. So an item is not painted if a twin above it is such an eraser.
// Other twins are left alone: hiding an item deep in a drawing is slow.

package canvas

import (
	"hash/maphash"
	"image/color"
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

func (c *Canvas) isEraser(item *Item) bool {
	blank := func(paint color.RGBA) bool { return paint == c.background || !isColor(paint) }
	return blank(item.Pen) && blank(item.Fill)
}

// joinTwins enters a new item among its twins.
func (c *Canvas) joinTwins(item *Item) {
	item.hidden = false
	if item.canHaveTwins() {
		s := c.silhouetteOf(item)
		i, _ := slices.BinarySearchFunc(c.twins[s], item, compare)
		twins := slices.Insert(c.twins[s], i, item)
		c.twins[s] = twins
		item.hidden = c.isErased(twins, i)
		c.hideBelow(twins, i)
	}
}

// leaveTwins undoes joinTwins.
func (c *Canvas) leaveTwins(item *Item) {
	if item.canHaveTwins() {
		s := c.silhouetteOf(item)
		i, _ := slices.BinarySearchFunc(c.twins[s], item, compare)
		c.twins[s] = slices.Delete(c.twins[s], i, i+1)
		c.hideBelow(c.twins[s], i)
		if len(c.twins[s]) == 0 {
			delete(c.twins, s)
		}
	}
}

func (c *Canvas) isErased(twins []*Item, i int) bool {
	return i+1 < len(twins) && (twins[i+1].hidden || c.isEraser(twins[i+1]))
}

// hideBelow follows a change at twins[i] down the stack, for as far as it makes a difference.
func (c *Canvas) hideBelow(twins []*Item, i int) {
	for i--; i >= 0 && twins[i].hidden != c.isErased(twins, i); i-- {
		twins[i].hidden = !twins[i].hidden
		c.touch(twins[i])
	}
}
