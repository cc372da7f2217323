// Package tkcolor gives the checker Tk's colours, from package turtle's own table.
package tkcolor

import (
	"image/color"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"turtlelife/turtle"
)

// The table is internal to turtle, so it can be read but not imported.
var table = sync.OnceValue(func() map[string]color.RGBA {
	text, _ := turtle.Source.ReadFile("internal/tkcolor/names.go")
	colors := map[string]color.RGBA{}
	for _, row := range regexp.MustCompile(`"(.+)": +0x(\w+),`).FindAllStringSubmatch(string(text), -1) {
		rgb, _ := strconv.ParseUint(row[2], 16, 32)
		colors[row[1]] = color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}
	}
	return colors
})

// Lookup returns the colour with this name, in any case, and whether there is one.
func Lookup(name string) (color.RGBA, bool) {
	rgb, known := table()[strings.ToLower(name)]
	return rgb, known
}

// Names returns every name, in lower case and in order.
func Names() []string { return slices.Sorted(maps.Keys(table())) }
