// Which colours mean on and off.

package lab

import (
	"fmt"
	"maps"
	"slices"

	"turtlelife/turtle/tkcolor"
)

const (
	yellow colour = 0xFFFF00
	white  colour = 0xFFFFFF
)

func (c colour) parts() (red, green, blue int) { return int(c >> 16), int(c >> 8 & 255), int(c & 255) }

func (c colour) isYellowish() bool {
	red, green, blue := c.parts()
	return red >= 200 && green >= 190 && blue <= 160
}

func (c colour) isWhitish() bool {
	red, green, blue := c.parts()
	return min(red, green, blue) >= 210 && max(red, green, blue)-min(red, green, blue) <= 20
}

// String gives the shortest of Tk's names for a colour.
func (c colour) String() string {
	if c == white {
		return `"white"`
	}
	best := ""
	for _, name := range tkcolor.Names() {
		if colourNamed(name) == int(c) && (best == "" || len(name) < len(best)) {
			best = name
		}
	}
	if best == "" {
		best = fmt.Sprintf("#%06x", int(c))
	}
	return `"` + best + `"`
}

// A palette is the two colours of a program that does not use the lab's. The zero palette stands for the lab's.
type palette struct{ on, off colour }

// read returns the lights that are on. It fails at a square whose colour means neither on nor off.
func (p picture) read(l layout, colours palette) (on lights, odd *square) {
	for _, s := range squares {
		c := p.light(l, s).colour
		isOn, isOff := c.isYellowish(), c.isWhitish()
		if colours != (palette{}) {
			isOn, isOff = c == colours.on, c == colours.off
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
	on, off := map[colour]bool{}, map[colour]bool{}
	for _, s := range squares {
		if board.has(s) {
			on[p.light(l, s).colour] = true
		} else {
			off[p.light(l, s).colour] = true
		}
	}
	ons, offs := slices.Collect(maps.Keys(on)), slices.Collect(maps.Keys(off))
	if len(ons) != 1 || len(offs) != 1 || ons[0] == offs[0] {
		return palette{}, false
	}
	return palette{ons[0], offs[0]}, true
}
