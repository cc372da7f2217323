// Putting colour on pixels.

package canvas

import (
	"image"
	"image/color"
)

// paintBox paints the part of a box that lies within area.
func paintBox(dst *image.RGBA, area image.Rectangle, box *Item) {
	if box.border > 0 {
		paintRect(dst, box.bounds.Intersect(area), box.Pen)
	}
	if box.border == 0 || box.Fill != box.Pen {
		paintRect(dst, box.bounds.Inset(box.border).Intersect(area), box.Fill)
	}
}

func paintRect(dst *image.RGBA, area image.Rectangle, c color.RGBA) {
	if area.Empty() {
		return
	}
	start := dst.PixOffset(area.Min.X, area.Min.Y)
	firstRow := dst.Pix[start : start+4*area.Dx()]
	for i := 0; i < len(firstRow); i += 4 {
		*(*[4]uint8)(firstRow[i:]) = [4]uint8{c.R, c.G, c.B, c.A}
	}
	for row := 1; row < area.Dy(); row++ {
		copy(dst.Pix[start+row*dst.Stride:], firstRow)
	}
}

// paintMask lets a colour through a mask, within area. A nil mask lets none through.
func paintMask(dst *image.RGBA, area image.Rectangle, mask *image.Alpha, c color.RGBA) {
	if mask == nil {
		return
	}
	area = area.Intersect(mask.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		pixels := dst.Pix[dst.PixOffset(area.Min.X, y):]
		for x, cover := range mask.Pix[mask.PixOffset(area.Min.X, y):][:area.Dx()] {
			if cover != 0 {
				p := pixels[4*x:]
				p[0], p[1], p[2] = mix(p[0], c.R, cover), mix(p[1], c.G, cover), mix(p[2], c.B, cover)
			}
		}
	}
}

// mix lays over on top of under, with a strength of cover out of 255.
func mix(under, over, cover uint8) uint8 {
	return uint8((int(under)*int(255-cover) + int(over)*int(cover) + 127) / 255)
}
