// Reading plaintext, which is a picture: . is dead and O is alive.

package pattern

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"turtlelife/game/internal/grid"
)

// pictureRow matches the start of a picture's row, so that a slip further
// along is reported as a slip in a picture.
var pictureRow = regexp.MustCompile(`^[\s\x{a0}]*(?:[.Oo*]+[\s\x{a0}]*$|[Oo*]*\.[.Oo*])`)

// readPlaintext reads a file whose first row is lines[first].
func (s *sketch) readPlaintext(lines []string, first int) error {
	indent := indentOf(lines[first])
	row, cells := 0, 0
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
			s.height, s.width, cells = row+1, max(s.width, len(line)), cells+len(line)
		}
		row++
	}
	return s.readSavedComments(strings.Join(lines[:first], "\n"), cells)
}

// These match what turtlelife writes above a board: in a file, or as the status line in a pipe.
var (
	savedBoundary   = regexp.MustCompile(`(?im)^\s*!\s*(?:Boundary:?|Generation \d+, population \d+,)\s*(constant|periodic)\b`)
	savedPopulation = regexp.MustCompile(`(?im)^\s*!(?:Generation \d+, )?Population (\d+)`)
)

// readSavedComments takes the boundary of a board that turtlelife saved, and sees that none of its cells are lost.
func (s *sketch) readSavedComments(comments string, cells int) error {
	boundary, saved := savedBoundary.FindStringSubmatch(comments), savedPopulation.FindStringSubmatch(comments)
	if boundary == nil {
		return nil
	}
	if s.boundary = constant; strings.EqualFold(boundary[1], "periodic") {
		s.boundary = periodic
	}
	if saved == nil {
		return nil
	}
	if population, _ := strconv.Atoi(saved[1]); cells < size*size && len(s.live) < population {
		return fmt.Errorf("it is cut short: it was saved with %d live cells, but has %d. "+
			"If nothing is missing, delete the line that gives the population", population, len(s.live))
	}
	if s.width == size {
		s.origin = &grid.Place{} // even if some dead rows are lost from its end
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
