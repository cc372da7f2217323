package terminal

import (
	"strings"
	"unicode"
)

// Plain makes someone else's text safe to print on one line. Control
// characters, which a terminal would obey, become the replacement character.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\t' {
			return ' '
		}
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
