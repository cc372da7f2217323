// Tk's colour names, as package turtle draws them.

package board

import (
	"sync"

	"turtlelife/turtle"
)

var knownColours sync.Map

// Colour returns one of Tk's colour names as 0xRRGGBB, and whether it is one.
func Colour(name string) (rgb int, ok bool) {
	if known, ok := knownColours.Load(name); ok {
		return known.(int), true
	}
	err := turtle.RunOffscreen(func(wn *turtle.Screen) {
		wn.Setup(10, 10)
		wn.BgColor(name)
		pixel := wn.Image().RGBAAt(0, 0)
		rgb = int(pixel.R)<<16 | int(pixel.G)<<8 | int(pixel.B)
	})
	if err == nil {
		knownColours.Store(name, rgb)
	}
	return rgb, err == nil
}
