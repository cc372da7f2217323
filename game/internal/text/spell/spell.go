// Package spell finds the name that somebody meant to type.
package spell

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the name that takes the fewest edits to reach from word,
// ignoring case. The earlier name wins a tie. With no names it returns "".
// The name is close if that is one edit, or one for every three letters.
func Nearest(word string, names []string) (nearest string, isClose bool) {
	typed := []rune(strings.ToLower(word))
	typed = typed[:min(len(typed), 100)] // no name is this long, and counting edits is quadratic
	fewest := -1
	for _, name := range names {
		if n := edits(string(typed), strings.ToLower(name)); fewest < 0 || n < fewest {
			nearest, fewest = name, n
		}
	}
	return nearest, fewest >= 0 && fewest <= max(1, len(typed)/3)
}

// edits counts two letters that have changed places as one edit.
func edits(a, b string) int {
	letters := func(word string) []rune { return slices.Sorted(slices.Values([]rune(word))) }
	n := levenshtein.ComputeDistance(a, b)
	if n == 2 && slices.Equal(letters(a), letters(b)) {
		return 1
	}
	return n
}
