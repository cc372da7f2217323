//go:build hooks

// This file takes the place of all that paints, in the checker's copy of package
// canvas. So a check needs neither gg nor the fonts, and downloads nothing.

package canvas

import (
	"image"
	"image/color"
)

// A Canvas keeps no items and paints no pixels.
type Canvas struct{ view View }

type Font struct {
	Points                        float64
	Mono, Bold, Italic, Underline bool
}

type Text struct {
	String string
	Font   Font
	Anchor float64
}

type glyph struct{}

func New(view View, _ color.RGBA) *Canvas { return &Canvas{view} }

func (c *Canvas) SetView(view View)                          { c.view = view }
func (c *Canvas) Add(item *Item) *Item                       { return item }
func (c *Canvas) Remove(*Item)                               {}
func (c *Canvas) RemoveAll()                                 {}
func (c *Canvas) Commit(color.RGBA)                          {}
func (c *Canvas) Recolor(*Item, color.RGBA, color.RGBA) bool { return true }
func (c *Canvas) Render() (*image.RGBA, []image.Rectangle)   { return &image.RGBA{}, nil }
func (c *Canvas) Measure(text *Text) float64 {
	return float64(len(text.String)) * text.Font.Points * 0.7
}

// Covers turns most turtles down at once, since it is asked of all 1,225 at each of thousands of clicks.
func (item *Item) Covers(p Point) bool {
	reach, left, right := item.Width/2+1, false, false
	for _, corner := range item.Points {
		left, right = left || corner.X-reach <= p.X, right || p.X <= corner.X+reach
	}
	return left && right && item.plainCovers(p)
}
