// Coloured text, measured and wrapped in a terminal's columns.

package compare

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"turtlelife/game/internal/terminal"
)

type style byte

const (
	plain style = iota
	keyword
	quoted
	comment
	inlineCode
	heading
	faint
)

// colorCodes come from the basic set, which each terminal fits to its own background.
var colorCodes = [...]string{keyword: "35", quoted: "32", comment: "36", inlineCode: "36", heading: "1", faint: "2"}

func fill(styles []style, s style) {
	for i := range styles {
		styles[i] = s
	}
}

type letter struct {
	char  rune
	style style
}

// A text is one line, with nothing in it that a terminal would obey.
type text []letter

func styled(line string, s style) text {
	var t text
	for _, char := range terminal.Plain(line) {
		t = append(t, letter{char, s})
	}
	return t
}

func spaces(n int) text { return styled(strings.Repeat(" ", max(n, 0)), plain) }

// codeLines splits code into lines, given the style of each byte. Tab stops are 4 columns apart.
func codeLines(code string, styles []style) []text {
	var lines []text
	var line text
	column := 0
	for at, char := range code {
		more := styled(string(char), styles[at])
		switch char {
		case '\n':
			lines, line, column = append(lines, line.trimmed()), nil, 0
			continue
		case '\t':
			more = spaces(4 - column%4)
		}
		line = append(line, more...)
		column += more.width()
	}
	return append(lines, line.trimmed())
}

// columns returns how many of a terminal's columns char takes.
func columns(char rune) int {
	isHangulEnding := 0x1160 <= char && char <= 0x11FF
	if char >= 0x300 && (isHangulEnding || unicode.In(char, unicode.Mn, unicode.Me, unicode.Cf)) {
		return 0 // it joins the character before it
	}
	if kind := width.LookupRune(char).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}

func (t text) width() int {
	total := 0
	for _, l := range t {
		total += columns(l.char)
	}
	return total
}

// indent counts the spaces that t starts with.
func (t text) indent() int {
	n := 0
	for n < len(t) && t[n].char == ' ' {
		n++
	}
	return n
}

// trimmed returns t without the spaces at its end.
func (t text) trimmed() text {
	for len(t) > 0 && t[len(t)-1].char == ' ' {
		t = t[:len(t)-1]
	}
	return t
}

// wrap breaks t into lines of at most limit columns, and puts lead in front of
// all but the first. Only the spaces at a break are lost.
func (t text) wrap(limit int, lead text) []text {
	var lines []text
	var front text
	for {
		n := t.breakAt(limit - front.width())
		lines = append(lines, slices.Concat(front, t[:n]).trimmed())
		t, front = t[n:], lead
		if t = t[t.indent():]; len(t) == 0 {
			return lines
		}
	}
}

// breakAt returns how many letters go on a line of limit columns. In the second
// half of the line it looks for a space, outside a note's code if it can, and
// failing that for the start of a name.
func (t text) breakAt(limit int) int {
	used, indent := 0, t.indent()
	atPlainSpace, atSpace, atName := 0, 0, 0
	for n, l := range t {
		switch {
		case n <= indent || used < limit/2:
		case l.char == ' ' && l.style != inlineCode:
			atPlainSpace = n
		case l.char == ' ':
			atSpace = n
		case unicode.IsLetter(l.char) && strings.ContainsRune(".,+(", t[n-1].char):
			atName = n
		}
		if used += columns(l.char); used > limit {
			return cmp.Or(atPlainSpace, atSpace, atName, n, 1)
		}
	}
	return len(t)
}

// render returns t as a terminal wants it.
func (t text) render(color bool) string {
	var out strings.Builder
	for i, l := range t {
		isColored := color && l.style != plain
		if isColored && (i == 0 || t[i-1].style != l.style) {
			out.WriteString("\x1b[" + colorCodes[l.style] + "m")
		}
		out.WriteRune(l.char)
		if isColored && (i == len(t)-1 || t[i+1].style != l.style) {
			out.WriteString("\x1b[0m")
		}
	}
	return out.String()
}
