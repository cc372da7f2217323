// Colours.

package turtle

import (
	"fmt"
	"image/color"
	"math"
	"strconv"

	"turtlelife/turtle/internal/tkcolor"
)

// A paint is a colour, with the name that the program gave it.
type paint struct {
	name string
	rgb  color.RGBA // zero for ""
}

// RGB returns the colour with this much red, green and blue, each a whole
// number from 0 to 255. It is Python's (r, g, b) after colormode(255).
func RGB(r, g, b float64) string {
	for _, part := range []float64{r, g, b} {
		mustBeWithin("red, green and blue", part, 0, 255)
		if part != math.Trunc(part) {
			refuse("red, green and blue must be whole numbers from 0 to 255, not %v", part)
		}
	}
	return fmt.Sprintf("#%02x%02x%02x", int(r), int(g), int(b))
}

// Color sets the colour of the pen and of fills, like Python's color.
// With two arguments, the second is for fills. The turtle's shape has the
// pen's colour for its outline and the fill's inside.
func (t *Turtle) Color(color string, fill ...string) {
	// As in Python, this is a step for the tracer even if it changes nothing.
	if !t.setColors(color, optional(fill, color)) && t.screen.tracer != 0 {
		t.refresh()
	}
}

// PenColor sets the colour of lines and text, like Python's pencolor.
func (t *Turtle) PenColor(color string) {
	_, fill := t.Colors()
	t.setColors(color, fill)
}

// FillColor sets the colour of fills, like Python's fillcolor.
func (t *Turtle) FillColor(color string) {
	pen, _ := t.Colors()
	t.setColors(pen, color)
}

func (t *Turtle) setColors(pen, fill string) (changed bool) {
	t.mustBeOpen()
	if pen == t.penColor.name && fill == t.fillColor.name {
		return false
	}
	if pen != t.penColor.name {
		t.penColor = parseColor(pen)
		t.startLine()
	}
	t.fillColor = t.penColor
	if fill != pen {
		t.fillColor = parseColor(fill)
	}
	t.refresh()
	return true
}

func parseColor(name string) paint {
	if name == "" {
		return paint{}
	}
	if name[0] == '#' {
		return paint{name, parseHex(name)}
	}
	rgb, known := tkcolor.Lookup(name)
	if !known {
		refuseName("colour", name, colorsToSuggest(name))
	}
	return paint{name, rgb}
}

func colorsToSuggest(wrong string) []string {
	if _, err := strconv.ParseUint(wrong, 16, 32); err == nil && len(wrong) == 6 {
		return []string{"#" + wrong}
	}
	return tkcolor.Names()
}

func parseHex(name string) color.RGBA {
	digits := name[1:]
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 32)
	if err != nil || len(digits) != 6 {
		refuse(`there is no colour %q; after # come 3 or 6 digits from 0-9 and a-f, as in "#ff8000"`, name)
	}
	return color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}
}
