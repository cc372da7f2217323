// Coloured text for a terminal. A line is a string with colour codes in it.

package compare

import (
	"regexp"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"turtlelife/game/internal/source/listing"
	"turtlelife/game/internal/text/terminal"
	"turtlelife/game/internal/text/wrap"
)

// The colours come from the basic set, which each terminal fits to its own background.
const (
	inlineCode = "\x1b[36m"
	heading    = "\x1b[1m"
	faint      = "\x1b[2m"
	plain      = "\x1b[0m"
)

var codeColors = map[listing.Style]string{listing.Keyword: "\x1b[35m", listing.Quoted: "\x1b[32m", listing.Comment: "\x1b[36m"}

// styled returns text in a colour, or in none for "". Nothing else in it can give orders to a terminal.
func styled(text, color string) string {
	if color == "" {
		return terminal.Plain(text)
	}
	return color + terminal.Plain(text) + plain
}

// colored returns a line of code. Tab stops are 4 columns apart.
func colored(line listing.Line) string {
	var out strings.Builder
	text := strings.TrimRight(line.Text, " \t")
	for from, to, column := 0, 0, 0; from < len(text); from = to {
		for to++; to < len(text) && line.Styles[to] == line.Styles[from] && text[to] != '\t' && text[from] != '\t'; to++ {
			continue
		}
		piece := styled(text[from:to], codeColors[line.Styles[from]])
		if text[from] == '\t' {
			piece = strings.Repeat(" ", 4-column%4)
		}
		out.WriteString(piece)
		column += ansi.StringWidth(piece)
	}
	return out.String()
}

// wrapCode breaks a line that is too wide. The arrow tells the rest of it from a new line, which matters in Python.
func wrapCode(line string, width int) []string {
	if ansi.StringWidth(line) <= width {
		return []string{line}
	}
	code := strings.TrimLeft(line, " ")
	indent := strings.Repeat(" ", min(len(line)-len(code), width/3))
	lines := wrap.Lines(code, width-len(indent), ",+(")[:1]
	if rest := strings.TrimLeft(code[len(lines[0]):], " "); rest != "" {
		lines = append(lines, wrap.Lines(rest, width-len(indent)-4, ",+(")...)
	}
	return hanging(lines, indent, indent+"  "+styled("↳ ", faint))
}

var colorCode = regexp.MustCompile("\x1b\\[\\d+m")

// hanging puts first in front of the first line, and later in front of the others.
// A colour that a break has cut in two is ended, and begun again on the next line.
func hanging(lines []string, first, later string) []string {
	carried := ""
	for n, line := range lines {
		line, carried = carried+line, ""
		if codes := colorCode.FindAllString(line, -1); len(codes) > 0 && codes[len(codes)-1] != plain {
			line, carried = line+plain, codes[len(codes)-1]
		}
		lines[n], first = first+line, later
	}
	return lines
}
