// Package bitgrid reads a grid of 0 and 1, as a student prints it or a
// spreadsheet saves it.
package bitgrid

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// ErrNoRows is the error for text that is empty, or has nothing but titles.
var ErrNoRows = errors.New("it has no rows of 0 and 1")

// Parse returns the rows in text, which may differ in length. A row is a line,
// or an inner list of a Python list of lists. Empty lines, # comments and
// titles above the grid are skipped. A bad value is named with its line.
func Parse(text string) ([][]int, error) {
	var g grid
	number := 0
	for line := range strings.Lines(text) {
		number++
		if err := g.readLine(line); err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
	if g.depth > 0 {
		return nil, fmt.Errorf("line %d: the list ends without its closing bracket", number)
	}
	if len(g.rows) == 0 {
		return nil, ErrNoRows
	}
	return g.rows, nil
}

// A grid is what has been read so far.
type grid struct {
	rows   [][]int
	row    []int // the row that is being read
	depth  int   // the number of open brackets
	margin int   // the number of empty spreadsheet columns left of the first row
}

const (
	opening = "[({"
	closing = "])}"
)

// label matches what stands before a list in `board = np.array([` or `Board: [`.
var label = regexp.MustCompile(`^\s*(?:\pL[^\[]*[=:]\s*)?[\pL_.]*(\(?\[)`)

func (g *grid) readLine(line string) error {
	if before, comment, found := strings.Cut(line, "#"); found && (isWords(comment) || strings.TrimSpace(comment) == "") {
		line = before
	}
	line = label.ReplaceAllString(line, "$1")
	if len(g.rows) == 0 && g.depth == 0 && isWords(line) {
		return nil
	}

	for {
		at := strings.IndexAny(line, opening+closing)
		if at < 0 {
			break
		}
		if err := g.readValues(line[:at]); err != nil {
			return err
		}
		g.endRow()
		if strings.Contains(opening, line[at:at+1]) {
			g.depth++
		} else if g.depth--; g.depth < 0 {
			return fmt.Errorf("%q closes a list that was never opened", line[at:at+1])
		}
		line = line[at+1:]
	}
	if err := g.readValues(line); err != nil {
		return err
	}
	if g.depth < 2 { // an inner list may go on over several lines, as NumPy prints it
		g.endRow()
	}
	return nil
}

func (g *grid) endRow() {
	if len(g.row) > 0 {
		g.rows = append(g.rows, g.row)
		g.row = nil
	}
}

// isWords tells a title such as "Generation 10" from a row with a slip in it,
// such as "0 1 l 0", which must not be skipped.
func isWords(line string) bool {
	bits, digits, letters, others := 0, 0, 0, 0
	for _, r := range truthToDigits.Replace(line) {
		switch {
		case r == '0' || r == '1':
			bits++
		case unicode.IsDigit(r):
			digits++
		case unicode.IsLetter(r):
			letters++
		case !unicode.IsSpace(r) && !strings.ContainsRune(opening+closing+separators+quotes, r):
			others++
		}
	}
	if letters == 0 {
		return bits+digits == 0 && others > 1 // a rule, such as -----
	}
	return letters+digits+others >= max(bits, 2)
}
