// Package wrap breaks text into lines for a terminal, where 漢 takes two columns and a colour code none.
package wrap

import (
	"regexp"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// These stand in the text while it is wrapped. Neither is in text that is fit to print.
const (
	hyphen   = "\ufdd0" // for "-", after which ansi.Wrap would break -1 or --watch
	mayBreak = "\u0085" // a space of no width; ansi.Wrap's own breakpoints can overrun a line
)

var strandedAccent = regexp.MustCompile(`\n(\pM+)`)

// Lines breaks one line into lines of at most this many columns. It breaks at spaces,
// and after the characters in alsoAfter; elsewhere only if a word is longer than a line.
func Lines(text string, columns int, alsoAfter string) []string {
	for _, c := range alsoAfter {
		text = strings.ReplaceAll(text, string(c), string(c)+mayBreak)
	}
	text = ansi.Wrap(strings.ReplaceAll(text, "-", hyphen), columns, "")
	text = ansi.Hardwrap(text, columns, true) // Wrap overruns by one where a long word follows a single letter
	text = strings.NewReplacer(hyphen, "-", mayBreak, "").Replace(text)
	return strings.Split(strandedAccent.ReplaceAllString(text, "$1\n"), "\n")
}

// Words is Lines for a paragraph, with one space between its words. An empty one has no lines.
func Words(text string, columns int) []string {
	if text = strings.Join(strings.Fields(text), " "); text == "" {
		return nil
	}
	return Lines(text, columns, "")
}

// Pad adds spaces to text until it takes this many columns.
func Pad(text string, columns int) string {
	return text + strings.Repeat(" ", max(0, columns-ansi.StringWidth(text)))
}
