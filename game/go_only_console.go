// What can go wrong with the console: input that ends, and lines typed too soon.
// Nothing here is part of the assignment.

package game

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"turtlelife/game/internal/typeahead"
)

// byteOrderMark is what PowerShell may start a pipe with.
const byteOrderMark = "\ufeff"

// pointToKeys keeps the banner true once the console can give no answer.
func (g *Game) pointToKeys() {
	if g.inputEnded && g.onClick {
		g.writeBanner("Click cells, then press 1 or 2")
	} else if g.inputEnded {
		g.writeBanner("Choose the boundary: press 1 or 2")
	}
}

func (g *Game) endInput(err error) {
	g.inputEnded = true
	if errors.Is(err, io.EOF) {
		fmt.Fprintln(g.Console, "The console's input has ended. The keys 1 and 2 in the window still work.")
	} else {
		fmt.Fprintf(g.Console, "The console can't be read (%v). The keys 1 and 2 in the window still work.\n", err)
	}
}

func (g *Game) skipTypeAhead() {
	lines, err := typeahead.Take(g.wn)
	for _, line := range lines {
		fmt.Fprintf(g.Console, "Ignoring %.40q, which was typed during the run.\n", line)
	}
	if err != nil {
		g.endInput(err)
	}
}

// ParseBoundary reads "1", "2", "constant" or "periodic", in any case and with
// any spaces around it, and reports whether text was one of those.
func ParseBoundary(text string) (boundary int, ok bool) {
	switch strings.ToLower(strings.TrimSpace(strings.TrimPrefix(text, byteOrderMark))) {
	case "1", "constant":
		return Constant, true
	case "2", "periodic":
		return Periodic, true
	}
	return 0, false
}

// BoundaryName returns "periodic" for Periodic, and otherwise "constant".
func BoundaryName(boundary int) string {
	if boundary == Periodic {
		return "periodic"
	}
	return "constant"
}
