// Which colours mean on and off.

package lab

import (
	"fmt"
	"slices"

	"turtlelife/game/internal/tkcolor"
)

// A color is 0xRRGGBB, or noColor.
type color int

const (
	noColor color = -1
	yellow  color = 0xFFFF00
	white   color = 0xFFFFFF
)

// colorNamed looks up one of Tk's names.
func colorNamed(name string) (c color, known bool) {
	rgb, known := tkcolor.Lookup(name)
	return color(rgb.R)<<16 | color(rgb.G)<<8 | color(rgb.B), known
}

func (c color) parts() (red, green, blue int) { return int(c >> 16), int(c >> 8 & 255), int(c & 255) }

func (c color) isYellowish() bool {
	red, green, blue := c.parts()
	return red >= 200 && green >= 190 && blue <= 160
}

func (c color) isWhitish() bool {
	red, green, blue := c.parts()
	return min(red, green, blue) >= 210 && max(red, green, blue)-min(red, green, blue) <= 20
}

// String gives the shortest of Tk's names for a colour.
func (c color) String() string {
	if c == white {
		return `"white"`
	}
	best := ""
	for _, name := range tkcolor.Names() {
		if other, _ := colorNamed(name); other == c && (best == "" || len(name) < len(best)) {
			best = name
		}
	}
	if best == "" {
		best = fmt.Sprintf("#%06x", int(c))
	}
	return `"` + best + `"`
}

// A palette is the two colours of a program that does not use the lab's. The zero palette stands for the lab's.
type palette struct{ on, off color }

// read returns the lights that are on. It fails at a square whose colour means neither on nor off.
func (p picture) read(l layout, colors palette) (on lights, odd *square) {
	for _, s := range squares {
		c := p.light(l, s).color
		isOn, isOff := c.isYellowish(), c.isWhitish()
		if colors != (palette{}) {
			isOn, isOff = c == colors.on, c == colors.off
		}
		if isOn {
			on |= s.light()
		} else if !isOff && odd == nil {
			odd = &s
		}
	}
	return on, odd
}

// paletteFor returns the two colours in which p shows a board, if it does.
func (p picture) paletteFor(l layout, board lights) (palette, bool) {
	var on, off []color
	for _, s := range squares {
		if c := p.light(l, s).color; board.has(s) {
			on = append(on, c)
		} else {
			off = append(off, c)
		}
	}
	if on, off = slices.Compact(on), slices.Compact(off); len(on) != 1 || len(off) != 1 || on[0] == off[0] {
		return palette{}, false
	}
	return palette{on[0], off[0]}, true
}
