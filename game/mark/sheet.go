// Reading a worksheet, and telling what Moodle holds from what was typed into the file.

package mark

import (
	"cmp"
	"fmt"
	"slices"

	"turtlelife/game/mark/internal/handin"
	"turtlelife/game/mark/internal/worksheet"
)

// readSheet reads the worksheet, after anything that was typed into the last round's worksheet.csv.
func (c *class) readSheet(handedIn []handin.Submission) (err error) {
	path, options := c.options.Worksheet, worksheet.Options{Columns: c.Settings.Columns, Maximum: c.Settings.Maximum, Folders: map[string]bool{}}
	for _, h := range handedIn {
		options.Folders[folded(h.Name)] = isFromMoodle(h)
	}
	if sum := fileSum(c.out.path(sheetFile)); sum != c.SheetSum && sum != "" && c.SheetSum != "" {
		edited, err := worksheet.Read(c.out.path(sheetFile), options)
		if err != nil {
			return err
		}
		for _, row := range edited.Rows {
			if s := c.byID[row.ID]; s != nil && (!s.isOurs(s.entryIn(row)) || s.entryIn(row).isEmpty()) {
				s.seeTyped(s.entryIn(row))
			}
		}
	}
	if path == "" {
		return nil
	}
	if c.sheet, err = worksheet.Read(path, options); err != nil { // it may be in another language than an earlier round's
		options.Columns, c.Settings.Columns = c.options.Columns, c.options.Columns
		c.sheet, err = worksheet.Read(path, options)
	}
	if err != nil {
		return err
	} else if len(c.sheet.Rows) == 0 && fileSum(path) != c.SheetSum {
		return fmt.Errorf(`%s: no row has an id such as "Participant 123456"`, path)
	}
	c.notes, c.DecimalComma, c.Semicolons = c.sheet.Notes, c.sheet.DecimalComma, c.sheet.DecimalComma || c.sheet.Separator == ';'
	c.isSheetNew, c.SheetSaved = !c.sheet.Saved.Equal(c.SheetSaved), c.sheet.Saved.UTC()
	return nil
}

// seeRows gives each student their row. An upload of ours moves the dates of all its rows to one minute,
// so a row with the same date as one that is still ours has not been touched in Moodle since.
func (c *class) seeRows() {
	uploads := map[string]bool{}
	for _, row := range c.sheet.Rows {
		if s := c.byID[row.ID]; !s.entryIn(row).isEmpty() && s.isOurs(s.entryIn(row)) {
			uploads[row.Modified] = true
		}
	}
	for _, row := range c.sheet.Rows {
		s := c.byID[row.ID]
		s.Name = cmp.Or(row.Name, s.Name)
		s.see(row, uploads[row.Modified] && s.Written != nil)
	}
}

func (s *student) entryIn(row worksheet.Row) entry {
	return entry{Grade: row.Grade, Comment: row.Comment, Decimals: row.Decimals, Files: s.filesSeen(), Ruling: s.Ruling}
}

// see takes in a student's row, unless it is from an older download than the last.
func (s *student) see(row worksheet.Row, isAsUploaded bool) {
	if row.Redated {
		row.Modified = s.Row.Modified
	}
	dates, last, now := row.Modified+"|"+row.Submitted, s.Row, s.entryIn(row)
	if n := slices.Index(s.Dates, dates); n >= 0 && n < len(s.Dates)-1 {
		s.isStale = true
		return
	}
	s.Row, s.Dates = row, with(s.Dates, dates)
	if row.Modified != last.Modified {
		s.seeMoved(now, isAsUploaded)
	} else if now.pair() != s.entryIn(last).pair() && (!row.ForUpload || !s.isOurs(now)) {
		s.seeUnmoved(now)
	}
}

// seeMoved takes in a row that Moodle has changed.
func (s *student) seeMoved(now entry, isAsUploaded bool) {
	typed := *cmp.Or(s.Typed, &entry{})
	switch {
	case s.Typed != nil && now.shows(typed.pair()): // it has arrived
		s.Held, s.Typed = typed, nil
	case now.shows(s.Held.pair()):
	case s.isOurs(now) && !now.isEmpty(): // anything typed is still to go up
		s.Held = now
	case isAsUploaded && !now.isEmpty() && !s.missedZero(&now):
		s.Held, s.Typed = typed, &now
	default:
		s.Held, s.Typed, s.Missed = now, nil, typed.pair()
	}
}

// seeUnmoved takes in a row that differs from the last, with the same date. One of the two was typed into its file.
func (s *student) seeUnmoved(now entry) {
	switch {
	case now.pair() == s.Held.pair(): // the last was, and this is a new download
	case s.isOurs(now) && !now.isEmpty(): // the last was, though it was taken for Moodle's
		if s.Typed == nil && !s.isOurs(s.Held) {
			s.Typed = new(s.Held)
		}
		s.Held = now
	case now.pair() == s.Missed && !now.isEmpty(): // either may have been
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
