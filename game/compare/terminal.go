// Laying out the pairs as text: in two columns, or one above the other when the page is narrow.

package compare

import (
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"turtlelife/game/internal/source/listing"
	"turtlelife/game/internal/text/wrap"
)

const (
	narrowest      = 20  // a page with less room is laid out as if it had this much
	twoColumnsFrom = 100 // below this, most lines of two columns would wrap
	widestColumn   = 100 // of code; any wider, and the eye can't cross to the other side
	widestNote     = 100
	divider        = faint + " │" + plain + " "
)

type page struct {
	w     io.Writer
	width int
	color bool
}

func (p page) print(pairs []pair) {
	p.width = min(p.width, 2*widestColumn+ansi.StringWidth(divider))
	for i, current := range pairs {
		if i > 0 {
			p.write("")
		}
		if len(pairs) > 1 && (i == 0 || current.part != pairs[i-1].part) {
			p.write(hanging(wrap.Words(styled(current.part, heading), p.width), "", "")...)
			p.write(styled(strings.Repeat("═", p.width), faint), "")
		}
		p.write(styled(current.name+" ", heading) + styled(strings.Repeat("─", p.width-len(current.name)-1), faint))
		if p.width >= twoColumnsFrom {
			p.printColumns(current)
		} else {
			p.printStacked(current)
		}
		if len(current.notes) > 0 {
			p.write("")
		}
		for _, n := range current.notes {
			p.printProse("• ", n.text)
		}
	}
}

func (p page) printNotice(notice string) {
	if notice != "" {
		p.printProse("", notice)
		p.write("")
	}
}

func (p page) write(lines ...string) {
	var out strings.Builder
	for _, line := range lines {
		if !p.color {
			line = ansi.Strip(line)
		}
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	fmt.Fprint(p.w, out.String())
}

func (p page) printColumns(current pair) {
	width := (p.width - ansi.StringWidth(divider)) / 2
	left := current.python.lines("Python", listing.ScanPython, width)
	right := current.golang.lines("Go", listing.ScanGo, width)

	rows := make([]string, max(len(left), len(right)))
	copy(rows, left)
	for i, row := range rows {
		rows[i] = wrap.Pad(row, width) + divider
		if i < len(right) {
			rows[i] += right[i]
		}
	}
	p.write(rows...)
}

func (p page) printStacked(current pair) {
	p.write(current.python.lines("Python", listing.ScanPython, p.width)...)
	p.write("")
	p.write(current.golang.lines("Go", listing.ScanGo, p.width)...)
}

// lines returns a side's snippets, each under a label that says where it is from.
func (s side) lines(language string, scan func(code string) []listing.Style, width int) []string {
	if s.snippets == nil {
		return append([]string{styled(language, faint)}, wrap.Words(s.missing, width)...)
	}
	var lines []string
	for i, piece := range s.snippets {
		if i > 0 {
			lines = append(lines, "")
		}
		label := fmt.Sprintf("%s: %s, line %d", language, piece.File, piece.Numbers[0])
		lines = append(lines, wrapCode(styled(label, faint), width)...)
		for _, line := range listing.Lines(s.snippets[i:i+1], scan) {
			lines = append(lines, wrapCode(colored(line), width)...)
		}
	}
	return lines
}

// printProse shows `code` in colour, or else leaves it in its backquotes. Code stays on one line if it fits.
func (p page) printProse(bullet, words string) {
	const noBreak = "\u00a0"
	pieces := strings.Split(words, "`")
	for i := 1; i < len(pieces); i += 2 {
		code := strings.ReplaceAll(pieces[i], " ", noBreak)
		if pieces[i] = "`" + code + "`"; p.color {
			pieces[i] = styled(code, inlineCode)
		}
	}
	indent := wrap.Pad("", ansi.StringWidth(bullet))
	for _, line := range hanging(wrap.Lines(strings.Join(pieces, ""), min(p.width, widestNote)-len(indent), ""), bullet, indent) {
		p.write(strings.ReplaceAll(line, noBreak, " "))
	}
}
