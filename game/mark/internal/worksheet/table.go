// Reading and writing a table, however a spreadsheet has saved it.

package worksheet

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"turtlelife/game/internal/text/textfile"
)

// A Table is a header, and the lines below it that are not empty. Each has a cell for every header.
type Table struct {
	Header    []string
	Lines     []Line
	Separator rune
	HasMark   bool // a byte order mark, without which Excel does not read UTF-8
}

// A Line is one row of a table.
type Line struct {
	Number int
	Cells  []string
}

// Cell returns a cell without the spaces round it. Column -1 is empty.
func (l Line) Cell(column int) string {
	if column < 0 {
		return ""
	}
	return strings.TrimFunc(l.Cells[column], func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' })
}

// ReadTable takes the first separator and row that accept finds no fault with.
func ReadTable(path string, accept func(Table) error) (Table, error) {
	text, err := readText(path)
	if err != nil {
		return Table{}, err
	}
	text, hasMark := strings.CutPrefix(text, byteOrderMark)
	const mostTitles = 20 // rows above the header
	problem, widest := errors.New("it is not a table: it has no row of headers"), 1
	for _, separator := range ",;\t|" {
		lines, broken := split(text, separator)
		for n, header := range lines[:min(len(lines), mostTitles)] {
			t, tooWide := newTable(header.Cells, lines[n+1:], separator)
			err, filled := accept(t), slices.DeleteFunc(slices.Clone(header.Cells), isBlank)
			switch {
			case err == nil:
				t.HasMark = hasMark
				return t, cmp.Or(broken, tooWide)
			case len(filled) == 1 && widest == 1 && strings.Count(filled[0], ",")+strings.Count(filled[0], ";") > 2:
				problem, widest = errors.New("each line is all in column A; split it with the spreadsheet's Text to Columns, and save it again"), 2
			case len(filled) > widest && !slices.ContainsFunc(filled, isParticipant):
				problem, widest = err, len(filled)
			}
		}
	}
	return Table{}, problem
}

const byteOrderMark = "\ufeff"

func readText(path string) (string, error) {
	data, err := textfile.ReadBytes(path, 20<<20)
	if err != nil {
		return "", err
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return "", fmt.Errorf("%w; save it as CSV UTF-8", err)
	}
	text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", byteOrderMark, "").Replace(text)
	for n, line := range strings.Split(text, "\n") {
		if !utf8.ValidString(line) { // each system has its own old encoding, so a guess would garble a name or a comment
			return "", fmt.Errorf("line %d has a letter that is not saved as UTF-8; save the file as CSV UTF-8", n+1)
		}
	}
	if bytes.HasPrefix(data, []byte(byteOrderMark)) {
		text = byteOrderMark + text
	}
	return text, nil
}

// split returns the lines before any error.
func split(text string, separator rune) (lines []Line, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	for {
		cells, err := reader.Read()
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			return lines, fmt.Errorf("line %d: a quotation mark is never closed, or is in a cell that has none round it", bad.StartLine)
		} else if err != nil {
			return lines, nil
		}
		if number, _ := reader.FieldPos(0); !all(cells, isBlank) {
			lines = append(lines, Line{number, cells})
		}
	}
}

func newTable(header []string, lines []Line, separator rune) (t Table, tooWide error) {
	t = Table{Header: header, Separator: separator}
	for _, line := range lines {
		if extra := line.Cells[min(len(header), len(line.Cells)):]; !isBlank(strings.Join(extra, "")) && tooWide == nil {
			tooWide = fmt.Errorf("line %d: it has %d cells, and the header has %d; is there a separator in a cell with no quotes?",
				line.Number, len(line.Cells), len(header))
		}
		cells := make([]string, len(header))
		copy(cells, line.Cells)
		t.Lines = append(t.Lines, Line{line.Number, cells})
	}
	return t, tooWide
}

// Where lists the columns that fit.
func (t Table) Where(fits func(column int) bool) (found []int) {
	for n := range t.Header {
		if fits(n) {
			found = append(found, n)
		}
	}
	return found
}

// Filled returns a column's cells that are not empty.
func (t Table) Filled(column int) (cells []string) {
	for _, line := range t.Lines {
		if cell := line.Cell(column); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

// WriteTable writes CSV.
func WriteTable(w io.Writer, rows [][]string, separator rune, withMark bool) (err error) {
	if withMark {
		_, err = io.WriteString(w, byteOrderMark)
	}
	writer := csv.NewWriter(w)
	writer.Comma, writer.UseCRLF = separator, true
	return cmp.Or(err, writer.WriteAll(rows))
}

// Folded keeps only a text's letters and digits, in small letters with no accents.
func Folded(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(text))
}

func isBlank(cell string) bool { return strings.TrimSpace(cell) == "" }

// all is false for no cells, which are no evidence.
func all(cells []string, fits func(string) bool) bool {
	return len(cells) > 0 && !slices.ContainsFunc(cells, func(cell string) bool { return !fits(cell) })
}
