// Finding the separator and the header.

package worksheet

import (
	"errors"
	"slices"
	"strings"
)

// findTable takes the first separator and row that give the columns which are needed.
func findTable(text string, options Options) (*Sheet, error) {
	const mostTitles = 20 // rows above the header
	problem, widest := errors.New("it is not a grading worksheet: it has no row of headers"), 1
	for _, separator := range []byte(",;\t|") {
		rows, broken := splitRows(text, separator)
		for n, header := range rows[:min(len(rows), mostTitles)] {
			s := &Sheet{header: header.cells, rows: rows[n+1:], Semicolons: separator == ';'}
			err := s.findColumns(options)
			if err == nil && broken != nil {
				return nil, broken
			} else if err == nil {
				if n > 0 {
					s.note("What stood above the worksheet's header is left out of worksheet.csv, since Moodle reads the first line as the header.")
				}
				s.evenOut()
				return s, nil
			}
			if filled := len(slices.DeleteFunc(slices.Clone(header.cells), isBlank)); filled > widest && !slices.ContainsFunc(header.cells, isParticipant) {
				problem, widest = err, filled
			}
		}
	}
	return nil, problem
}

func isBlank(cell string) bool { return strings.TrimSpace(cell) == "" }

// evenOut gives each row as many cells as the header, or Moodle refuses the file.
func (s *Sheet) evenOut() {
	for n, r := range s.rows {
		for len(r.cells) > len(s.header) && isBlank(r.cells[len(r.cells)-1]) {
			r.cells = r.cells[:len(r.cells)-1]
		}
		for len(r.cells) < len(s.header) {
			r.cells = append(r.cells, "")
		}
		s.rows[n] = r
	}
}
