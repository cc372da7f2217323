// Reading RLE, in which "3o$2bo!" is three live cells, a new row, two dead and one live.

package pattern

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/text/textfile"
)

var (
	rleHeader   = regexp.MustCompile(`(?i)^\s*(?:[xy]\s*=\s*-?\d|rule\s*=)`)
	rleField    = regexp.MustCompile(`(\w+)\s*=`)
	rlePosition = regexp.MustCompile(`^\s*#CXRLE\b.*\bPos\s*=\s*([-+]?\d+)\s*,\s*([-+]?\d+)`)

	// Without a header, it takes a $ or a ! to tell RLE from a picture in other letters.
	rleCells  = regexp.MustCompile(`^\s*(?:[\dboAxy.\s]*[boAxy.]\s*\d*[$!]|[\dboxyA-X.]*\$|[\dboxyA-X.]*[\d.][A-X]+!|[\dBO]+!)`)
	rleOneRow = regexp.MustCompile(`^\s*(?:(?:[1-9]\d*)?[boA])+\s*$`)
)

// findRLEHeader returns the index of the line "x = 3, y = 3", or -1.
func findRLEHeader(lines []string) int {
	for i, line := range lines {
		if rleHeader.MatchString(line) {
			return i
		}
		if strings.ContainsAny(line, "$!") && rleCells.MatchString(line) {
			break
		}
	}
	return -1
}

// isBareRLE reports whether lines are RLE cells with no header.
func isBareRLE(lines []string) bool {
	var cells strings.Builder
	for _, line := range lines {
		line, _, _ = strings.Cut(line, "#")
		if line = strings.TrimSpace(line); line == "!" || isContent(line) {
			cells.WriteString(line + "\n")
		}
	}
	text := cells.String()
	// Several lines of . and o are a picture, in which a ! starts a comment.
	before, _, _ := strings.Cut(text, "!")
	isPicture := strings.Trim(before, ".o \t\n") == "" && strings.Count(text, "\n") > 1 && strings.ContainsAny(before, ".\n")
	return !isPicture && (rleCells.MatchString(text) || rleOneRow.MatchString(text))
}

// readRLE reads a file whose header, or first line of cells, is lines[start].
// Only comments count above that line, so a title does no harm.
func (s *sketch) readRLE(lines []string, start int) error {
	r := rleReader{sketch: s, inCapitals: isInCapitals(lines[start:])}
	var titles textfile.Titles
	for i := 0; i < len(lines) && !r.finished; i++ {
		var err error
		switch line := lines[i]; {
		case strings.HasPrefix(strings.TrimSpace(line), "#"):
			err = r.readComment(line)
		case i < start:
			if isContent(line) {
				titles.Skip(i+1, line)
			}
		case !r.started && rleHeader.MatchString(line):
			err = r.readHeader(line)
		default:
			err = r.readCells(line)
		}
		if err != nil {
			return onLine(i, err)
		}
	}
	s.note(titles.Note())
	if r.finished || s.isTooBig() { // parse refuses the second
		return nil
	}
	return r.endWithoutMark()
}

// endWithoutMark judges a file that has no "!". It is whole if its cells have the size that its header gives.
func (r *rleReader) endWithoutMark() error {
	const advice = "If nothing is missing, put a ! after the last cell"
	rows := r.row + min(r.col, 1)
	switch {
	case r.count != "":
		return fmt.Errorf("it stops at the count %.30s, so part of it is missing", r.count)
	case !r.started:
		return errors.New("it has an RLE header but no cells")
	case rows < r.headerY:
		return fmt.Errorf("it is cut short: its header gives %d rows, but it stops after %d, with no !. %s", r.headerY, rows, advice)
	case r.widest < r.headerX:
		return fmt.Errorf("it is cut short: its header gives %d columns, but it stops with %d and no !. %s", r.headerX, r.widest, advice)
	case r.headerY == 0 && r.col == 0:
		return errors.New("it is cut short: it stops at a $, with no !. " + advice)
	case r.endsDead && r.col < r.widest: // dead cells are written only before a live one, or to fill a row
		return errors.New("it is cut short: it stops in the middle of a row, with no !. " + advice)
	case 0 < r.col && r.col < r.headerX:
		r.note("it has no ! at its end, so look that its last row is whole")
	}
	return nil
}

// isInCapitals reports whether the cells are written with B and O for b and o.
// Beside any other letter, B and O are states of another rule.
func isInCapitals(lines []string) bool {
	hasLive := false
	for _, line := range lines {
		if rleHeader.MatchString(line) {
			continue
		}
		line, _, _ = strings.Cut(line, "#")
		cells, _, isLast := strings.Cut(line, "!")
		if strings.Trim(cells, "BO$0123456789 \t\u00a0") != "" {
			return false
		}
		hasLive = hasLive || strings.Contains(cells, "O")
		if isLast {
			break
		}
	}
	return hasLive
}

// An rleReader remembers its place from one line to the next.
type rleReader struct {
	*sketch
	row, col          int
	count             string // digits that wait for their letter
	headerX, headerY  int
	widest            int  // of the rows so far
	endsDead          bool // the last run was of dead cells
	inCapitals        bool
	started, finished bool
}

func (r *rleReader) readComment(line string) error {
	match := rlePosition.FindStringSubmatch(line)
	if match == nil {
		return r.readRuleComment(line)
	}
	at, err := position(match[1], match[2])
	r.origin = &grid.Place{I: middle.I + at.I, J: middle.J + at.J}
	return err
}

func (r *rleReader) readHeader(line string) error {
	line, _, _ = strings.Cut(line, "#")
	if strings.ContainsAny(line, "$!") {
		return errors.New("the cells must start on a new line, below the header")
	}
	// A value runs up to the next name, since a rule may have a comma in it.
	for _, field := range slices.Backward(rleField.FindAllStringSubmatchIndex(line, -1)) {
		name, value := line[field[2]:field[3]], strings.Trim(line[field[1]:], ",; \t\u00a0")
		line = line[:field[0]]
		switch strings.ToLower(name) {
		case "x":
			r.width = dimension(value)
			r.headerX = r.width
		case "y":
			r.height = dimension(value)
			r.headerY = r.height
		case "rule":
			if err := r.readRule(value); err != nil {
				return err
			}
		}
	}
	return nil
}

// dimension reads the header's x or y. They are often wrong, and the cells
// have the last word, so nonsense counts as 0.
func dimension(text string) int {
	n, _ := number(text)
	return max(n, 0)
}

func (r *rleReader) readCells(line string) error {
	line, _, _ = strings.Cut(line, "#")
	if r.inCapitals {
		line = strings.ToLower(line)
	}
	for at, letter := range line {
		if unicode.IsSpace(letter) {
			continue
		}
		r.started = true
		switch {
		case letter >= '0' && letter <= '9':
			if len(r.count) < 30 { // far past the limit, and enough for the message
				r.count += string(letter)
			}
		case letter == '!': // as in Golly, a count before it means nothing
			r.finished = true
			return nil
		case isExtraState(line[at:]):
			return fmt.Errorf("%q belongs to a rule with more than two states, which is not Conway's rule", letter)
		default:
			if err := r.readRun(letter); err != nil {
				return err
			}
		}
	}
	return nil
}

// isExtraState reports whether text starts with one of Golly's states past
// the first, which are B to X and then pA to yO.
func isExtraState(text string) bool {
	if text[0] >= 'p' && text[0] <= 'y' && len(text) > 1 {
		return text[1] >= 'A' && text[1] <= 'X'
	}
	return text[0] >= 'B' && text[0] <= 'X'
}

// readRun applies the waiting count to a letter.
func (r *rleReader) readRun(letter rune) (err error) {
	count := 1
	if r.count != "" {
		if count, err = number(r.count); err != nil {
			return err
		}
		r.count = ""
	}
	count = max(count, 1) // Golly takes a count of 0 for no count at all

	r.endsDead = letter == 'b' || letter == '.'
	switch letter {
	case '$':
		r.row, r.col = r.row+count, 0
	case 'o', 'A', 'x', 'y':
		r.add(r.row, r.col, count)
		fallthrough
	case 'b', '.':
		r.col += count
		r.height, r.width = max(r.height, r.row+1), max(r.width, r.col)
		r.widest = max(r.widest, r.col)
	default:
		return fmt.Errorf("found %q where RLE has b (dead), o (alive) or $ (next row)", letter)
	}
	if max(r.row, r.col) > farthest {
		return fmt.Errorf("the counts add up to more than the limit of %d", farthest)
	}
	return nil
}
