// The flags of "turtlelife run" that make a picture into a figure.

package cli

import (
	"cmp"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/picture/export"
	"turtlelife/game/internal/text/rowcol"
)

// stripGenerations is the default for --strip, in which a glider is seen to move.
const stripGenerations = 4

func declareFigureFlags(flags *pflag.FlagSet) *export.Figure {
	f := &export.Figure{}
	flags.Func("crop", "enlarge the action, or else the `[ROWS,COLS]` given, as in 2-8,1-6", func(text string) error { return setCrop(f, text) })
	flags.BoolVar(&f.Labels, "labels", false, "number the picture's rows and columns")
	flags.BoolVar(&f.Counts, "counts", false, "write pass 1's count on each cell, and mark births and deaths")
	flags.BoolVar(&f.Strip, "strip", false,
		fmt.Sprintf("show each generation, side by side (by default 0 to %d)", stripGenerations))
	placeFlag(flags, &f.Neighbors, "neighbours", "outline the cell at `ROW,COL` and its neighbours")
	return f
}

func checkFigure(f export.Figure, out string) error {
	switch p := f.Neighbors; {
	case f != export.Figure{} && out == "":
		return usagef("--crop, --zoom, --labels, --counts, --neighbours and --strip draw a picture; add --out FILE.png")
	case f.Zoom != nil && (f.CropToAction || !f.Crop.Empty()):
		return usagef("--zoom and --crop both choose the cells to show; give only one")
	case p != nil && !f.Shows(*p) && f.Zoom != nil:
		return usagef("--neighbours %d,%d is outside the cells that --zoom shows; try --zoom %[1]d,%d", p.I, p.J)
	case p != nil && !f.Shows(*p):
		return usagef("--neighbours %d,%d is outside the rows and columns of --crop", p.I, p.J)
	}
	return nil
}

var (
	cropValue = regexp.MustCompile(`^(?:auto|[\s(]*\d[\d\s(),:.–-]*)$`) // wrong forms too, so that setCrop explains them
	cropRange = regexp.MustCompile(`^\s*(\d+)\s*(?:[-–]\s*(\d+)\s*)?$`)
)

// withCropValue gives a value to a --crop that stands alone. To pflag, a value that may be left out must follow "=".
func withCropValue(args []string) []string {
	args = slices.Clone(args)
	for n, arg := range args {
		if arg == "--crop" && !slices.Contains(args[:n], "--") && (n == len(args)-1 || !cropValue.MatchString(args[n+1])) {
			args[n] = "--crop=auto"
		}
	}
	return args
}

func setCrop(f *export.Figure, text string) error {
	f.Crop, f.CropToAction = image.Rectangle{}, text == "" || text == "auto"
	if f.CropToAction {
		return nil
	}
	rows, cols, _ := strings.Cut(text, ",")
	top, bottom, rowsOK := parseRange(rows)
	left, right, colsOK := parseRange(cols)
	if !rowsOK || !colsOK {
		return fmt.Errorf("expected the first and last row, then the first and last column, each from 0 to %d, such as 2-8,1-6", grid.Size-1)
	}
	f.Crop = image.Rect(left, top, right+1, bottom+1)
	return nil
}

// parseRange reads "2-8", or "2" for "2-2".
func parseRange(text string) (first, last int, ok bool) {
	match := cropRange.FindStringSubmatch(text)
	if match == nil {
		return 0, 0, false
	}
	first, last, ok = rowcol.Parse(match[1]+","+cmp.Or(match[2], match[1]), grid.Size)
	return first, last, ok && first <= last
}
