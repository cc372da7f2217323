// Reading and writing CSV. Package csv would change the line ends inside a
// cell, and takes an old Mac's file for one line.

package worksheet

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"turtlelife/game/internal/text/textfile"
)

const (
	largest = 20 << 20 // bytes
	bom     = "\ufeff"
)

var lineEnd = regexp.MustCompile(`\r*\n|\r`)

// readText changes no character of the text, line ends included.
func readText(path string) (text string, hadBOM bool, err error) {
	data, err := textfile.ReadBytes(path, largest)
	if err != nil {
		return "", false, err
	}
	if text, err = textfile.Decode(data); err != nil {
		return "", false, fmt.Errorf("%w; save it as CSV UTF-8", err)
	}
	for n, line := range lineEnd.Split(text, -1) {
		if !utf8.ValidString(line) { // each system has its own old encoding, so a guess would garble a name or a comment
			return "", false, fmt.Errorf("line %d has a letter that is not saved as UTF-8; save the file as CSV UTF-8", n+1)
		}
	}
	return strings.TrimLeft(text, bom), bytes.HasPrefix(data, []byte(bom)), nil
}

type row struct {
	line  int
	cells []string
}

// splitRows leaves out empty lines. With an error, it returns the rows before it.
func splitRows(text string, separator byte) (rows []row, err error) {
	ends := string(separator) + "\r\n"
	line := 1
	current := row{line: line}
	for text != "" || len(current.cells) > 0 {
		cell := ""
		if inside, quoted := strings.CutPrefix(strings.TrimLeft(text, " "), `"`); quoted {
			var closed bool
			if cell, text, closed = cutQuoted(inside); !closed {
				return rows, fmt.Errorf("line %d: a quotation mark is never closed", line)
			}
			line += strings.Count(cell, "\n")
			if text = strings.TrimLeft(text, " "); text != "" && !strings.Contains(ends, text[:1]) {
				return rows, fmt.Errorf("line %d: a cell goes on after its closing quotation mark", line)
			}
		}
		end := strings.IndexAny(text, ends)
		if end < 0 {
			end = len(text)
		}
		current.cells, text = append(current.cells, cell+text[:end]), text[end:]
		if text != "" && text[0] == separator {
			text = text[1:]
			continue
		}
		if len(current.cells) > 1 || strings.TrimSpace(current.cells[0]) != "" {
			rows = append(rows, current)
		}
		text = strings.TrimPrefix(strings.TrimLeft(text, "\r"), "\n")
		line++
		current = row{line: line}
	}
	return rows, nil
}

// cutQuoted reads up to the closing quotation mark. Two together stand for one.
func cutQuoted(text string) (cell, rest string, closed bool) {
	for at := 0; at < len(text); at++ {
		if strings.HasPrefix(text[at:], `""`) {
			at++
		} else if text[at] == '"' {
			return strings.ReplaceAll(text[:at], `""`, `"`), text[at+1:], true
		}
	}
	return "", "", false
}

// WriteCSV quotes each cell that holds anything which a spreadsheet may take for a separator.
func WriteCSV(w io.Writer, rows [][]string, separator rune, withBOM bool) error {
	var text strings.Builder
	if withBOM {
		text.WriteString(bom)
	}
	for _, cells := range rows {
		for n, cell := range cells {
			if n > 0 {
				text.WriteRune(separator)
			}
			if strings.ContainsAny(cell, ",;\t\"\r\n ") {
				cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
			}
			text.WriteString(cell)
		}
		text.WriteString("\r\n")
	}
	_, err := io.WriteString(w, text.String())
	return err
}
