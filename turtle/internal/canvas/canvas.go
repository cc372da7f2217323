// Package canvas turns lines, polygons and text into pixels. It knows nothing
// of turtles or windows.
//
// Like Tk's canvas, it remembers its items, so that any of them can be taken
// away again. The picture is cut into small tiles. Each tile lists the items
// that touch it, and only the tiles where something changed are painted again.
package canvas

import (
	"image"
	"image/color"
	"slices"
)

// A Canvas is a stack of items and the picture that they make.
// Changes wait until Commit, so that half-finished work never shows.
type Canvas struct {
	view       View
	background color.RGBA
	picture    *image.RGBA
	changed    []image.Rectangle // the parts of picture painted since the last Render

	items   []*Item // those that show, and some that are gone
	gone    int     // how many of items are gone
	added   []*Item // waiting for Commit
	removed []*Item // waiting for Commit
	serial  int     // of the last item added

	tiles []tile  // row by row
	dirty []*tile // those that need painting

	twins map[silhouette][]*Item // each from the bottom of the stack to the top

	stencil stencil
	fonts   fonts
}

// New returns an empty canvas.
func New(view View, background color.RGBA) *Canvas {
	c := &Canvas{background: background, stencil: newStencil()}
	c.SetView(view)
	return c
}

// SetView lays the committed items out again, on a picture of a new size.
func (c *Canvas) SetView(view View) {
	if view == c.view {
		return
	}
	c.view = view
	c.picture = image.NewRGBA(image.Rectangle{Max: view.pixels})
	c.changed = nil
	c.twins = map[silhouette][]*Item{}
	c.cutTiles()
	c.sweep()
	for _, item := range slices.SortedFunc(slices.Values(c.items), compare) {
		c.place(item)
	}
}

// Add puts an item on the canvas at the next Commit, and returns it.
func (c *Canvas) Add(item *Item) *Item {
	c.serial++
	item.serial = c.serial
	// A program may draw and clear for ever without an update. Before the
	// list grows, drop the items that were removed before they ever showed.
	if len(c.added) == cap(c.added) {
		c.added = slices.DeleteFunc(c.added, (*Item).isGone)
		c.added = slices.Grow(c.added, len(c.added))
	}
	c.added = append(c.added, item)
	return item
}

// Remove takes an item off the canvas at the next Commit. It ignores nil.
func (c *Canvas) Remove(item *Item) {
	if item == nil {
		return
	}
	switch item.stage {
	case waiting:
		item.stage = gone
	case showing:
		item.stage = leaving
		c.removed = append(c.removed, item)
	}
}

// RemoveAll removes every item.
func (c *Canvas) RemoveAll() {
	for _, item := range slices.Concat(c.items, c.added) {
		c.Remove(item)
	}
}

// Recolor changes the colours of an item that is showing, without waiting for
// Commit. If a colour would come or go, which changes the item's extent, it
// does nothing and reports false.
func (c *Canvas) Recolor(item *Item, fill, pen color.RGBA) bool {
	if item.stage != showing || isColor(fill) != isColor(item.Fill) || isColor(pen) != isColor(item.Pen) {
		return false
	}
	if fill == item.Fill && pen == item.Pen {
		return true
	}
	if !item.isBox {
		c.leaveTwins(item)
		item.Fill, item.Pen = fill, pen
		c.joinTwins(item)
		c.touch(item)
		return true
	}

	item.Fill, item.Pen = fill, pen
	for t := range c.tilesOf(item) {
		if i := t.find(item); i < t.settled || t.isCovered(i) {
			c.touch(item)
			return true
		}
	}
	// A box with nothing over it can simply be painted over its old self.
	area := item.bounds.Intersect(c.picture.Rect)
	paintBox(c.picture, area, item)
	c.noteChange(area)
	return true
}

// Commit makes the additions and removals so far part of the picture.
func (c *Canvas) Commit(background color.RGBA) {
	if background != c.background {
		c.setBackground(background)
	}

	// Newest first: those stand at the end of each tile's list, where removal is cheap.
	for _, item := range slices.Backward(c.removed) {
		c.unplace(item)
		item.stage, item.glyphs = gone, nil
	}
	c.gone += len(c.removed)
	if c.gone > len(c.items)/2 {
		c.sweep()
	}

	for _, item := range c.added {
		if item.stage == waiting {
			item.stage = showing
			c.items = append(c.items, item)
			c.place(item)
		}
	}
	clear(c.added)
	clear(c.removed)
	c.added, c.removed = c.added[:0], c.removed[:0]
}

func (c *Canvas) setBackground(background color.RGBA) {
	c.background = background
	for _, twins := range c.twins { // other items are erasers now
		for i := len(twins) - 1; i >= 0; i-- {
			twins[i].hidden = c.isErased(twins, i)
		}
	}
	for i := range c.tiles {
		c.tiles[i].unsettle()
		c.markDirty(&c.tiles[i], c.tiles[i].area)
	}
}

// sweep forgets the items that are gone.
func (c *Canvas) sweep() {
	c.items = slices.DeleteFunc(c.items, (*Item).isGone)
	c.gone = 0
}

// Render brings the picture up to date with the last Commit. It returns the
// picture, which stays the canvas's own, and the parts of it that have changed.
func (c *Canvas) Render() (picture *image.RGBA, changed []image.Rectangle) {
	for _, t := range c.dirty {
		c.repaint(t)
	}
	c.dirty = c.dirty[:0]
	changed, c.changed = c.changed, c.changed[:0]
	return c.picture, changed
}

// noteChange records a part of the picture that has been painted.
func (c *Canvas) noteChange(area image.Rectangle) {
	if len(c.changed) > 4*len(c.tiles) { // too many to be worth listing
		c.changed, area = c.changed[:0], c.picture.Rect
	}
	c.changed = append(c.changed, area)
}
