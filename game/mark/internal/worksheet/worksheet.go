// Package worksheet reads Moodle's offline grading worksheet, and writes the rows that are
// to be uploaded. It also reads and writes the marker's other spreadsheets.
package worksheet

import (
	"cmp"
	"fmt"
	"html"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"
)

// A Sheet is a worksheet that has been read.
type Sheet struct {
	Table
	Rows         []Row
	Notes        []string  // what the marker should know about how it was read
	Saved        time.Time // when it was downloaded, or edited after that
	DecimalComma bool      // it came with numbers such as 100,00

	roles  []string         // of each column, or ""
	lines  map[string]Line  // by id
	upload map[int][]string // by the line that each came from
}

// A Row is one participant's. mark's record holds it as JSON.
type Row struct {
	ID, Name   string
	Title      string // the word before the id, which stands for the name under blind marking
	Group      string // whose submission is theirs, where students hand in as groups
	Status     string
	Changeable string // "Yes" or "No", in the site's language
	Maximum    float64
	Decimals   int    // to which Moodle has rounded Grade
	Grade      string // a Number, or ""
	Comment    string // as plain text
	Modified   string // "Last modified (grade)"; empty if it never was
	Submitted  string // "Last modified (submission)"

	ForUpload bool `json:"-"` // its comment is HTML, as in an upload; a download's is plain text
	Redated   bool `json:"-"` // Put has written Modified, so it is not Moodle's
}

// Options are what is known about the worksheet beforehand.
type Options struct {
	Columns Named
	Maximum float64         // for a worksheet that gives none, or 0
	Folders map[string]bool // the Folded names of the submissions, by which a column of groups is known
}

// Read reads the worksheet at path. Its errors start with the path.
func Read(path string, options Options) (s *Sheet, err error) {
	table, err := ReadTable(path, func(t Table) error {
		s = &Sheet{Table: t, lines: map[string]Line{}, upload: map[int][]string{}}
		return s.findColumns(options)
	})
	for n := 0; err == nil && n < len(s.Lines); n++ {
		if err = s.addRow(s.Lines[n], options.Maximum); err != nil {
			err = fmt.Errorf("line %d: %w", s.Lines[n].Number, err)
		}
	}
	info, missing := os.Stat(path)
	if err = cmp.Or(err, missing); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	s.Table, s.Saved = table, info.ModTime()
	return s, nil
}

// participant is an id after a word in the site's language, or by itself.
var participant = regexp.MustCompile(`^[^\d@]*(\d+)$`)

func title(cell string) string { return strings.TrimRight(cell, "0123456789") }

func (s *Sheet) addRow(line Line, givenMaximum float64) error {
	cell := func(role string) string { return line.Cell(s.at(role)) }
	match := participant.FindStringSubmatch(cell("id"))
	if match == nil {
		s.Notes = append(s.Notes, fmt.Sprintf("Line %d of the worksheet has no participant's id, so it is passed over.", line.Number))
		return nil
	}
	r := Row{
		ID: match[1], Name: cell("name"), Title: title(cell("id")), Group: cell("group"), Status: strings.TrimRight(cell("status"), "- "),
		Changeable: cell("changeable"), Decimals: max(decimals(cell("max")), decimals(cell("grade"))), Comment: cell("comments"),
		Modified: strings.TrimLeft(cell("modified"), "'-"), Submitted: strings.TrimLeft(cell("submitted"), "'-"),
	}
	if first, seen := s.lines[r.ID]; seen {
		return fmt.Errorf("participant %s is on line %d too; delete one of them", r.ID, first.Number)
	} else if r.Title == "" && !s.isEnglish() && s.at("modified") >= 0 {
		return fmt.Errorf("the id %s has lost the word before it, without which Moodle skips the row; download the worksheet again", r.ID)
	}
	maximum, err := parseMaximum(cell("max"))
	if r.Maximum = cmp.Or(maximum, givenMaximum); r.Maximum == 0 {
		return fmt.Errorf("%w; mend it, or give the maximum with --max", err)
	}
	if text := cell("grade"); text != "" {
		grade, err := ParseNumber(text)
		if r.Grade = Number(grade); err != nil || grade < 0 || grade > r.Maximum {
			return fmt.Errorf("the grade %q is not a number from 0 to %g; mend that cell", text, r.Maximum)
		}
	}
	if r.ForUpload = strings.Contains(r.Comment, "</p>"); r.ForUpload {
		r.Comment = strings.TrimSpace(html.UnescapeString(strings.NewReplacer("<p>", "", "</p>", "\n").Replace(r.Comment)))
	}
	_, err = time.Parse(time.RFC3339, r.Modified)
	r.Redated = err == nil
	s.DecimalComma = s.DecimalComma || strings.HasSuffix(title(cell("max")), ",")
	s.Rows, s.lines[r.ID] = append(s.Rows, r), line
	return nil
}

// Has reports whether a participant has a row.
func (s *Sheet) Has(id string) bool { return s != nil && s.lines[id].Cells != nil }

// HasComments reports whether there is a column for them.
func (s *Sheet) HasComments() bool { return s.at("comments") >= 0 }

// Put adds a participant's row to the upload. The grade is a Number or "", and the comment is plain text.
func (s *Sheet) Put(id, grade, comment string) {
	line := s.lines[id]
	cells := slices.Clone(line.Cells)
	if s.isEnglish() {
		cells[s.at("id")] = "Participant " + id
	} else if s.DecimalComma { // Moodle reads a point in every language, and a comma only in one that writes it
		grade = strings.Replace(grade, ".", ",", 1)
	}
	cells[s.at("grade")] = grade
	if at := s.at("comments"); at >= 0 && asHTML(comment) != "<p>"+cells[at]+"</p>" { // plain words go as they were typed
		cells[at] = asHTML(comment)
	}
	// Moodle skips a row that was modified after this date, and reads no month's name but an English one.
	if date := line.Cell(s.at("modified")); !s.isEnglish() && len(date) > len("'-") && !strings.HasSuffix(date, "Z") {
		cells[s.at("modified")] = s.Saved.UTC().Format(time.RFC3339)
	}
	s.upload[line.Number] = cells
}

var paragraphEnd = regexp.MustCompile(`\s*(\n|   )\s*`) // a download has three spaces for one

func asHTML(text string) string {
	if text == "" {
		return ""
	}
	return "<p>" + paragraphEnd.ReplaceAllString(strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(text), "</p><p>") + "</p>"
}

// Uploads returns how many rows have been Put.
func (s *Sheet) Uploads() int { return len(s.upload) }

// Write writes those rows with commas, as Moodle's upload form expects unless it is told otherwise.
func (s *Sheet) Write(w io.Writer) error {
	rows := [][]string{s.moodlesHeader()}
	for _, line := range slices.Sorted(maps.Keys(s.upload)) {
		rows = append(rows, s.upload[line])
	}
	return WriteTable(w, rows, ',', s.HasMark)
}
