// The colours of a GIF.

package export

import (
	"image/color"

	"turtlelife/game/internal/picture/overlay"
	"turtlelife/turtle"
)

// rgbOf returns the colour that turtle draws for a name.
func rgbOf(name string) (rgb color.RGBA) {
	_ = turtle.RunOffscreen(func(wn *turtle.Screen) { // a wrong name has been refused already
		wn.Setup(100, 100)
		wn.BgColor(name)
		wn.Update()
		rgb = wn.Image().RGBAAt(0, 0)
	})
	return rgb
}

// palette returns the colours of the figure's GIF, less those of the cells. The soft edges
// of digits and dots have more shades than a GIF can hold, so those get the nearest of a few.
func (f Figure) palette() color.Palette {
	white, black := rgbOf("white"), rgbOf("black")
	palette := color.Palette{white, black}
	if !f.Labels && !f.Counts && f.Neighbors == nil && f.Zoom == nil {
		return palette
	}
	palette = append(palette, shades(black, white, 32)...)
	for _, name := range overlay.Colors {
		palette = append(palette, shades(rgbOf(name), white, 14)...)
		palette = append(palette, shades(rgbOf(name), black, 14)...)
	}
	return palette
}

// shades returns count colours, from one to just short of the other.
func shades(from, to color.RGBA, count int) (palette color.Palette) {
	for n := range count {
		mix := func(a, b uint8) uint8 { return uint8((int(a)*(count-n) + int(b)*n) / count) }
		palette = append(palette, color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 255})
	}
	return palette
}
