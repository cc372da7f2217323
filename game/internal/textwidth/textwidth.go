// Package textwidth measures text in a terminal's columns, where 漢 and most
// emoji take two, and an accent that follows its letter takes none.
package textwidth

import (
	"iter"
	"strings"

	"github.com/rivo/uniseg"
)

// Of returns the number of columns that text takes.
func Of(text string) int { return uniseg.StringWidth(text) }

// Characters yields each character as a reader sees it, which may be several
// runes, with its width.
func Characters(text string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for rest, state := text, -1; rest != ""; {
			var character string
			var width int
			character, rest, width, state = uniseg.FirstGraphemeClusterInString(rest, state)
			if !yield(character, width) {
				return
			}
		}
	}
}

// Pad adds spaces to text until it takes this many columns.
func Pad(text string, columns int) string {
	return text + strings.Repeat(" ", max(0, columns-Of(text)))
}

// Wrap breaks text into lines of at most this many columns. It breaks between
// words, and inside a word only if that is longer than a line.
func Wrap(text string, columns int) []string {
	var lines []string
	line, used := "", 0
	for word := range strings.FieldsSeq(text) {
		if used > 0 && used+1+Of(word) > columns {
			lines, line, used = append(lines, line), "", 0
		} else if used > 0 {
			line, used = line+" ", used+1
		}
		for character, width := range Characters(word) {
			if used > 0 && used+width > columns {
				lines, line, used = append(lines, line), "", 0
			}
			line, used = line+character, used+width
		}
	}
	if line != "" {
		lines = append(lines, line)
	}
	return lines
}
