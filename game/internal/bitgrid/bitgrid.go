// Package bitgrid reads a grid of 0 and 1, as a student prints it or a
// spreadsheet saves it.
package bitgrid

import (
	"errors"
	"fmt"
	"strings"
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

func (g *grid) readLine(line string) error {
	line = label.ReplaceAllString(withoutComment(line), "$1")
	if len(g.rows) == 0 && g.depth == 0 && isTitle(line) {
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
