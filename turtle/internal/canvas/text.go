// Laying out text.

package canvas

import (
	"image"
	"strings"
)

// Text is writing whose bottom edge passes through its item's point.
type Text struct {
	String string
	Font   Font
	Anchor float64 // how far along the text that point is: 0 left, 0.5 centre, 1 right
}

// A glyph is one character's pixels, in their place on the picture.
type glyph struct {
	mask *image.Alpha
	area image.Rectangle
}

// Measure returns the width of the longest line of a text, in turtle units.
func (c *Canvas) Measure(text *Text) float64 {
	return c.fonts.face(text.Font, 1).widest(text.lines())
}

func (text *Text) lines() []string {
	return strings.Split(strings.ReplaceAll(text.String, "\r\n", "\n"), "\n")
}

func (c *Canvas) layOutText(item *Item) {
	face := c.fonts.face(item.Text.Font, c.view.scale)
	lines := item.Text.lines()
	anchor := c.view.pixelAt(item.Points[0])
	left := anchor.X - item.Text.Anchor*face.widest(lines)
	near := c.picture.Rect.Inset(-2 * int(face.lineHeight+1)) // no character reaches further

	item.glyphs, item.bounds = nil, image.Rectangle{}
	put := func(mask *image.Alpha, area image.Rectangle) {
		item.glyphs = append(item.glyphs, glyph{mask, area})
		item.bounds = item.bounds.Union(area)
	}
	for i, line := range lines {
		baseline := round(anchor.Y - face.descent - float64(len(lines)-1-i)*face.lineHeight)
		x := left
		for _, letter := range line {
			start := wholeRect(round(x), baseline, round(x), baseline).Min
			if letter != '\t' && start.In(near) {
				mask := face.mask(letter)
				put(mask, mask.Rect.Add(start))
			}
			x += face.advance(letter, x-left)
		}
		if item.Text.Font.Underline {
			thickness := max(1, round(face.descent/3))
			put(nil, wholeRect(round(left), baseline+thickness, round(x), baseline+2*thickness))
		}
	}
}

// textMask gathers the glyphs that fall within area. One with no mask is solid.
func textMask(glyphs []glyph, area image.Rectangle) *image.Alpha {
	mask := image.NewAlpha(area)
	for _, g := range glyphs {
		part := g.area.Intersect(area)
		for y := part.Min.Y; y < part.Max.Y; y++ {
			row := mask.Pix[mask.PixOffset(part.Min.X, y):][:part.Dx()]
			for x := range row {
				cover := uint8(255)
				if g.mask != nil {
					cover = g.mask.Pix[(y-g.area.Min.Y)*g.mask.Stride+part.Min.X+x-g.area.Min.X]
				}
				row[x] = mix(row[x], 255, cover)
			}
		}
	}
	return mask
}
