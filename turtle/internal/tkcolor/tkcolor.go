// Package tkcolor knows the names that Tk gives to colours, which are those of Python's turtle.
package tkcolor

import (
	"image/color"
	"maps"
	"slices"
	"strings"
)

//go:generate python3 generate.py names.go

// Lookup returns the colour with this name, in any case, and whether there is one.
func Lookup(name string) (color.RGBA, bool) {
	rgb, known := names[name]
	if !known {
		rgb, known = names[strings.ToLower(name)]
	}
	return color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}, known
}

// Names returns every name, in lower case and in order.
func Names() []string { return slices.Sorted(maps.Keys(names)) }
