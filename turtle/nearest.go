// Guessing what a wrong name was meant to be.

package turtle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// refuseName stops the program because name is not one of the known names.
func refuseName(what, name string, known []string) {
	typed := fmt.Sprintf("%.100s", strings.ToLower(name)) // no name is this long, and counting edits is quadratic
	edits := func(other string) int { return levenshtein.ComputeDistance(typed, strings.ToLower(other)) }
	nearest := slices.MinFunc(known, func(a, b string) int { return edits(a) - edits(b) })
	refuse("there is no %s %q; did you mean %q?", what, name, nearest)
}
