// Putting the lines that do the same job level with each other.

package compare

import (
	"regexp"
	"strings"

	"turtlelife/game/internal/source/listing"
)

// A row is an index into the Python's lines and one into the Go's. Either may be none.
type row struct{ python, golang int }

const none = -1

const (
	leastAlike  = 0.25 // two lines that share less than this of their words don't correspond
	mostAligned = 2000 // lines of Python in one pair; any more simply follow
)

// align returns every line of both sides once, in order. It levels the lines
// that make the sum of their likenesses greatest, as a diff does. Those in
// between share rows from the top.
func align(python, golang []listing.Line) []row {
	left, right := wordsOfEach(python[:min(len(python), mostAligned)]), wordsOfEach(golang)

	// best[p][g] is the greatest sum for left[p:] and right[g:].
	best := make([][]float64, len(left)+1)
	best[len(left)] = make([]float64, len(right)+1)
	for p := len(left) - 1; p >= 0; p-- {
		best[p] = make([]float64, len(right)+1)
		for g := len(right) - 1; g >= 0; g-- {
			best[p][g] = max(best[p+1][g], best[p][g+1], best[p+1][g+1]+likeness(left[p], right[g]))
		}
	}

	var rows []row
	var next row
	addUpTo := func(p, g int) {
		for next.python < p || next.golang < g {
			r := row{none, none}
			if next.python < p {
				r.python, next.python = next.python, next.python+1
			}
			if next.golang < g {
				r.golang, next.golang = next.golang, next.golang+1
			}
			rows = append(rows, r)
		}
	}
	for p, g := 0, 0; p < len(left) && g < len(right); {
		switch alike := likeness(left[p], right[g]); {
		case alike > 0 && best[p][g] == best[p+1][g+1]+alike:
			if rows == nil { // what comes first stays next to what it leads up to
				addUpTo(max(p-g, 0), max(g-p, 0))
			}
			addUpTo(p, g)
			p, g = p+1, g+1
			addUpTo(p, g)
		case best[p][g] == best[p+1][g]:
			p++
		default:
			g++
		}
	}
	addUpTo(len(python), len(golang))
	return rows
}

// likeness is the share of their words that two lines have in common, or 0 if that is small.
func likeness(a, b map[string]bool) float64 {
	shared := 0
	for word := range b {
		if a[word] {
			shared++
		}
	}
	share := float64(2*shared) / float64(max(1, len(a)+len(b)))
	switch {
	case a[startsFunction] && b[startsFunction]:
		return share
	case a[startsFunction] || b[startsFunction] || share < leastAlike:
		return 0
	}
	return share
}

// startsFunction counts as a word of such a line, which is like no other kind.
const startsFunction = "("

var wordPattern = regexp.MustCompile(`[\pL\pN_]+|&&|\|\|`)

// inGo says how Go spells a word. It is "" for a word that only one language needs.
var inGo = map[string]string{
	"def": "func", "while": "for", "and": "&&", "or": "||", "elif": "if", "case": "if", "default": "else",
	"print": "fprintln", "fprintf": "fprintln", "println": "fprintln", "printf": "fprintln", "g": "", "l": "", "game": "", "self": "", "in": "", "not": "",
	"none": "", "int": "", "float": "", "float64": "", "str": "", "string": "", "bool": "", "list": "", "console": "", "fmt": "",
}

// wordsOfEach returns the words of each line's code, without those of its comment.
func wordsOfEach(lines []listing.Line) []map[string]bool {
	all := make([]map[string]bool, len(lines))
	for n, line := range lines {
		all[n] = map[string]bool{}
		if strings.HasPrefix(strings.TrimSpace(line.Text), `"""`) {
			continue // a docstring is a comment too
		}
		if strings.HasPrefix(line.Text, "def ") || strings.HasPrefix(line.Text, "func ") {
			all[n][startsFunction] = true
		}
		for _, at := range wordPattern.FindAllStringIndex(line.Text, -1) {
			word := listing.PlainName(line.Text[at[0]:at[1]])
			if spelling, differs := inGo[word]; differs {
				word = spelling
			}
			if word != "" && line.Styles[at[0]] != listing.Comment {
				all[n][word] = true
			}
		}
	}
	return all
}
