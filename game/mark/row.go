// Whose a student's row of the worksheet is, and what is uploaded for it.

package mark

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"turtlelife/game/mark/internal/handin"
	"turtlelife/game/mark/internal/worksheet"
)

const sheetFile = "worksheet.csv"

// rowHistory is what the worksheets so far have shown of one student.
type rowHistory struct {
	Row     worksheet.Row `json:",omitzero"` // the newest
	Dates   []string      // the two dates of each row so far, by which an older download is known
	Written []pair        // all that has been in worksheet.csv as ours
	Held    entry         `json:",omitzero"`  // what Moodle holds
	Typed   *entry        `json:",omitempty"` // what a person typed into a file, until Moodle is seen to hold it
	Missed  pair          `json:",omitzero"`  // what had been typed, when the row's date moved and it showed something else

	isStale      bool // this round's row is older than Row
	isAsUploaded bool // its date is that of an upload of ours
}

// A pair is a grade, and the checksum of the comment that went with it.
type pair struct{ Grade, Comment string }

// An entry is a row's grade and comment.
type entry struct {
	Grade, Comment string
	Decimals       int    // to which Moodle has rounded the grade
	Files, Ruling  string // the student's files and their Ruling, when a person wrote it
	MetRuling      string `json:",omitempty"` // their Ruling in the round that first read it
	InDoubt        bool   `json:",omitempty"` // it may be Moodle's after all
}

// wordsSum is the same after a trip through Moodle, which changes only a comment's spaces.
func wordsSum(comment string) string { return checksum(strings.Join(strings.Fields(comment), "")) }

func (e entry) isEmpty() bool { return e.Grade == "" && e.Comment == "" }

// hasGrade reports whether Moodle would show a grade as the entry's.
func (e entry) hasGrade(grade string) bool {
	x, err := strconv.ParseFloat(grade, 64)
	scale := math.Pow10(e.Decimals)
	return e.Grade == grade || err == nil && e.Grade == number(math.Round(x*scale+1e-6)/scale)
}

func (e entry) shows(p pair) bool { return e.hasGrade(p.Grade) && wordsSum(e.Comment) == p.Comment }

func (e entry) pair() pair { return pair{e.Grade, wordsSum(e.Comment)} }

// isOurs reports that no person has touched an entry. One version of Moodle's upload ignores a 0, and so leaves no grade.
func (s *student) isOurs(e entry) bool {
	_, isOlder := s.Older.wrote(e)
	return e.isEmpty() || isOlder || slices.ContainsFunc(s.Written, e.shows) || e.Grade == "" && s.wroteZeroWith(e.Comment)
}

func (s *student) wroteZeroWith(comment string) bool {
	return comment != "" && slices.Contains(s.Written, pair{"0", wordsSum(comment)})
}

// personsComment is empty if an entry's comment is ours.
func (s *student) personsComment(e entry) string {
	sum := wordsSum(e.Comment)
	if isOlder, _ := s.Older.wrote(e); isOlder || slices.ContainsFunc(s.Written, func(p pair) bool { return p.Comment == sum }) {
		return ""
	}
	return e.Comment
}

// personsEntry is nil if the student's row is ours.
func (s *student) personsEntry() *entry {
	if e := cmp.Or(s.Typed, &s.Held); !s.isOurs(*e) {
		return e
	}
	return nil
}

func (s *student) entryIn(row worksheet.Row) entry {
	return entry{Grade: row.Grade, Comment: row.Comment, Decimals: row.Decimals, Files: s.filesSeen(), Ruling: s.Ruling}
}

// readSheet reads the worksheet, after anything that was typed into the last round's worksheet.csv.
func (c *class) readSheet(handedIn []handin.Submission) (err error) {
	options := worksheet.Options{Columns: c.Settings.Columns, Maximum: c.Settings.Maximum, Folders: map[string]bool{}}
	for _, h := range handedIn {
		options.Folders[folded(h.Name)] = isFromMoodle(h)
	}
	if sum := fileSum(c.out.path(sheetFile)); sum != c.SheetSum && sum != "" && c.SheetSum != "" {
		edited, err := worksheet.Read(c.out.path(sheetFile), options)
		if err != nil {
			return err
		}
		for s, row := range c.rowsIn(edited) {
			if now := s.entryIn(row); !s.isOurs(now) {
				s.seeTyped(now)
			}
		}
	}
	if c.options.Worksheet == "" {
		return nil
	}
	if c.sheet, err = worksheet.Read(c.options.Worksheet, options); err != nil { // it may be in another language than an earlier round's
		options.Columns, c.Settings.Columns = c.options.Columns, c.options.Columns
		if c.sheet, err = worksheet.Read(c.options.Worksheet, options); err != nil {
			return err
		}
	}
	if len(c.sheet.Rows) == 0 && fileSum(c.options.Worksheet) != c.SheetSum {
		return fmt.Errorf(`%s: no row has an id such as "Participant 123456"`, c.options.Worksheet)
	}
	c.notes, c.DecimalComma, c.Semicolons = c.sheet.Notes, c.sheet.DecimalComma, c.sheet.DecimalComma || c.sheet.Separator == ';'
	// An upload moves the dates of all its rows to one minute. A row with that date has not been touched in Moodle since.
	rows, uploads := c.rowsIn(c.sheet), map[string]bool{}
	for s, row := range rows {
		uploads[row.Modified] = uploads[row.Modified] || row.Grade+row.Comment != "" && s.isOurs(s.entryIn(row))
	}
	for s, row := range rows {
		s.isAsUploaded = uploads[row.Modified] && s.Written != nil
	}
	return nil
}

// rowsIn gives the rows of the students whom earlier rounds know.
func (c *class) rowsIn(sheet *worksheet.Sheet) map[*student]worksheet.Row {
	rows := map[*student]worksheet.Row{}
	for _, s := range c.Students {
		if n := slices.IndexFunc(sheet.Rows, func(row worksheet.Row) bool { return row.ID == s.ID }); n >= 0 {
			rows[s] = sheet.Rows[n]
		}
	}
	return rows
}

// see takes in a student's row. Only Moodle moves its date, so what changes while the date stays was typed into the file.
func (s *student) see(row worksheet.Row) {
	if row.Redated {
		row.Modified = s.Row.Modified
	}
	dates, last, now := row.Modified+"|"+row.Submitted, s.Row, s.entryIn(row)
	if n := slices.Index(s.Dates, dates); n >= 0 && n < len(s.Dates)-1 {
		s.isStale = true
		return
	}
	s.Row, s.Dates = row, with(s.Dates, dates)
	switch hasMoved, isOurs := row.Modified != last.Modified, s.isOurs(now); {
	case hasMoved && s.Typed != nil && now.shows(s.Typed.pair()):
		s.Held, s.Typed = *s.Typed, nil
	case hasMoved && now.shows(s.Held.pair()):
	case hasMoved && isOurs && !now.isEmpty(): // an upload from before a person typed
		s.Held = now
	case hasMoved && !isOurs && s.isAsUploaded && !s.missedZero(&now):
		s.Held, s.Typed = *cmp.Or(s.Typed, &entry{}), &now
	case hasMoved:
		s.Held, s.Typed, s.Missed = now, nil, cmp.Or(s.Typed, &entry{}).pair()
	case now.pair() == s.entryIn(last).pair() || now.pair() == s.Held.pair() || isOurs && row.ForUpload:
	case isOurs && !now.isEmpty():
		if s.Typed == nil && !s.isOurs(s.Held) { // that was typed into the first file with this date
			s.Typed = new(s.Held)
		}
		s.Held = now
	case now.pair() == s.Missed && !now.isEmpty(): // either of the two may have been typed over the other
		s.Typed = new(*cmp.Or(s.Typed, &s.Held))
		s.Held, s.Typed.InDoubt = now, true
	default:
		s.seeTyped(now)
	}
}

func (s *student) seeTyped(now entry) {
	if s.Typed == nil || now.pair() != s.Typed.pair() {
		s.Typed = &now
	}
}

// wouldSpoil reports that an upload of a typed entry might undo a person's work in Moodle, as by making their comment plain text.
func (s *student) wouldSpoil(e *entry) bool {
	return e == s.Typed && (e.InDoubt || s.personsComment(s.Held) != "" && wordsSum(e.Comment) == wordsSum(s.Held.Comment))
}

// upload puts a student's row in worksheet.csv, if it would change something and lose nothing.
func (c *class) upload(s *student) {
	if !c.sheet.Has(s.ID) || s.Row.IsLocked() || c.usual.IsOddLock(s.Row) && !s.decision.own {
		return
	}
	up := entry{Grade: s.grade}
	if c.sheet.HasComments() {
		up.Comment = s.comment()
	}
	switch e := s.personsEntry(); {
	case e != nil && (e != s.Typed || s.wouldSpoil(e) || s.missedZero(e)):
		return
	case e != nil:
		up = *e
	case s.standing == leftAlone || up.isEmpty() || s.Held.shows(up.pair()):
		return
	case s.grade == "" && s.earlierGrade() != "": // an upload cannot empty a grade, so its comment stays with it
		return
	case !slices.Contains(s.Written, up.pair()):
		s.Written = append(s.Written, up.pair())
	}
	c.sheet.Put(s.ID, up.Grade, up.Comment)
	s.uploaded = true
}

// missedZero reports that a row has the comment that went with a 0 of ours, and still the grade from before.
func (s *student) missedZero(e *entry) bool {
	return e.Grade != "0" && s.wroteZeroWith(e.Comment) && slices.ContainsFunc(s.Written, func(p pair) bool { return e.hasGrade(p.Grade) })
}

// earlierGrade returns a grade of ours that Moodle may hold.
func (s *student) earlierGrade() string {
	for _, p := range slices.Backward(s.Written) {
		if p.Grade != "" {
			return cmp.Or(s.Held.Grade, p.Grade)
		}
	}
	return s.Held.Grade
}
