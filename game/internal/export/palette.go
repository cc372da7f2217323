// The colours of a GIF.

package export

import (
	"image/color"

	"turtlelife/game/internal/overlay"
	"turtlelife/turtle/tkcolor"
)

// gameColors are all that a plain grid has.
var gameColors = []string{"white", "gray0", "gray50", "gray60", "gray70", "gray80", "gray90"}

func paletteOf(names []string) (palette color.Palette) {
	for _, name := range names {
		c, _ := tkcolor.Lookup(name)
		palette = append(palette, c)
	}
	return palette
}

// palette returns the colours of the figure's GIF. The soft edges of digits and
// dots have more shades than a GIF can hold, so those get the nearest of a few.
func (f Figure) palette() color.Palette {
	palette := paletteOf(gameColors)
	if !f.Labels && !f.Counts && f.Neighbors == nil {
		return palette
	}
	white, black := palette[0], palette[1]
	palette = append(palette, shades(black, white, 32)...)
	for _, c := range paletteOf(overlay.Colors) {
		palette = append(palette, shades(c, white, 16)...)
		palette = append(palette, shades(c, black, 16)...)
	}
	return palette
}

// shades returns count colours, from one to just short of the other.
func shades(from, to color.Color, count int) (palette color.Palette) {
	a, b := from.(color.RGBA), to.(color.RGBA)
	for n := range count {
		mix := func(a, b uint8) uint8 { return uint8((int(a)*(count-n) + int(b)*n) / count) }
		palette = append(palette, color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 255})
	}
	return palette
}
