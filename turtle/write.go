// Text.

package turtle

import (
	"cmp"
	"slices"
	"strings"

	"turtlelife/turtle/internal/canvas"
)

// TextOptions are the keyword arguments of Python's write. A field that is
// left out has Python's default.
type TextOptions struct {
	// Move takes the turtle to the right end of the text.
	Move bool
	// Align is "left" (the default), "center" or "right".
	Align string
	// Font is a family. Courier, Consolas, Menlo, Monaco and names with "mono"
	// in them are drawn in Go Mono, and all others in Go Regular.
	Font string
	// Size is in points, from 1 to 500. The default is 8.
	Size float64
	// Style is "normal" (the default), or any of "bold", "italic" and
	// "underline" with spaces between.
	Style string
}

// Write puts text just above the turtle, in the pen's colour, like Python's write:
//
//	t.write("Hi", align="center", font=("Arial", 20, "bold"))
//	t.Write("Hi", turtle.TextOptions{Align: "center", Size: 20, Style: "bold"})
//
// The fonts are built in. They have Latin, Greek and Cyrillic letters, and show
// a box for any other.
func (t *Turtle) Write(text string, options ...TextOptions) {
	t.mustBeOpen()
	o := optional(options, TextOptions{})
	writing := &canvas.Text{String: text, Font: o.font(), Anchor: o.anchor()}
	t.draw(&canvas.Item{
		Points: []canvas.Point{{X: t.position.X - 1, Y: t.position.Y}}, // Python starts one pixel left
		Text:   writing,
		Pen:    t.penColor.rgb,
		Order:  t.orderOf(t.screen.nextRank()),
	})
	t.refresh()
	if o.Move {
		t.SetX(t.position.X + (1-writing.Anchor)*t.screen.canvas.Measure(writing))
	}
}

func (o TextOptions) anchor() float64 {
	aligns := []string{"left", "center", "right"}
	i := slices.Index(aligns, strings.ToLower(cmp.Or(o.Align, "left")))
	if i < 0 {
		refuseName("alignment", o.Align, aligns)
	}
	return float64(i) / 2
}

func (o TextOptions) font() canvas.Font {
	font := canvas.Font{Points: cmp.Or(o.Size, 8)}
	mustBeWithin("the size", font.Points, 1, 500)
	for _, name := range []string{"courier", "consolas", "menlo", "monaco", "mono"} {
		font.Mono = font.Mono || strings.Contains(strings.ToLower(o.Font), name)
	}
	for style := range strings.FieldsSeq(o.Style) {
		switch style {
		case "normal", "roman":
		case "bold":
			font.Bold = true
		case "italic":
			font.Italic = true
		case "underline":
			font.Underline = true
		default:
			refuseName("style", style, []string{"normal", "bold", "italic", "underline"})
		}
	}
	return font
}
