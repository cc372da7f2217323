// Reading plaintext, which is a picture: . is dead and O is alive.

package pattern

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// pictureRow matches the start of a picture's row, so that a slip further
// along is reported as a slip in a picture.
var pictureRow = regexp.MustCompile(`^[\s\x{a0}]*(?:[.Oo*]+[\s\x{a0}]*$|[Oo*]*\.[.Oo*])`)

// readPlaintext reads a file whose first row is lines[first].
func (s *sketch) readPlaintext(lines []string, first int) error {
	indent := indentOf(lines[first])
	row := 0
	for i, line := range lines {
		if err := s.readRuleComment(line); err != nil {
			return onLine(i, err)
		}
		line = strings.TrimRightFunc(line, unicode.IsSpace)
		switch {
		case i < first || strings.HasPrefix(strings.TrimSpace(line), "!"):
			continue
		case line == "": // a dead row, if another row follows
		case indentOf(line) != indent:
			return onLine(i, errors.New("the row is not lined up with the first; write . for a dead cell, not a space"))
		default:
			line = line[len(indent):]
			if err := s.readPictureRow(line, row, 0); err != nil {
				return onLine(i, err)
			}
			s.height, s.width = row+1, max(s.width, len(line))
		}
		row++
	}
	return nil
}

func indentOf(line string) string {
	return strings.TrimSuffix(line, strings.TrimLeftFunc(line, unicode.IsSpace))
}

// readPictureRow reads one row of cells that starts at (row, col).
func (s *sketch) readPictureRow(line string, row, col int) error {
	for n, letter := range line {
		switch letter {
		case 'O', 'o', '*':
			s.add(row, col+n, 1)
		case '.':
		default:
			return fmt.Errorf("found %q where a row has . (dead) or O (alive)", letter)
		}
	}
	return nil
}
