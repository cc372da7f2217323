// Package spell finds the name that somebody meant to type.
package spell

import "strings"

// Nearest returns the name that takes the fewest edits to reach from word,
// ignoring case. The earlier name wins a tie. With no names it returns "".
// The name is close if that is one edit, or one for every three letters.
func Nearest(word string, names []string) (nearest string, isClose bool) {
	typed := []rune(strings.ToLower(word))
	typed = typed[:min(len(typed), 100)] // no name is this long, and edits is quadratic
	fewest := -1
	for _, name := range names {
		if n := edits(typed, []rune(strings.ToLower(name))); fewest < 0 || n < fewest {
			nearest, fewest = name, n
		}
	}
	return nearest, fewest >= 0 && fewest <= max(1, len(typed)/3)
}

// edits counts the letters to add, drop, change or swap to turn a into b.
func edits(a, b []rune) int {
	// cost[i][j] is the answer for a[:i] and b[:j].
	cost := make([][]int, len(a)+1)
	for i := range cost {
		cost[i] = make([]int, len(b)+1)
		for j := range cost[i] {
			switch {
			case i == 0 || j == 0:
				cost[i][j] = i + j
			case a[i-1] == b[j-1]:
				cost[i][j] = cost[i-1][j-1]
			default:
				cost[i][j] = 1 + min(cost[i-1][j], cost[i][j-1], cost[i-1][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					cost[i][j] = min(cost[i][j], 1+cost[i-2][j-2])
				}
			}
		}
	}
	return cost[len(a)][len(b)]
}
