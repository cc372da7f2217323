// Whose a student's row of the worksheet is, and what may be uploaded for it.

package mark

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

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

	isStale bool // this round's row is older than Row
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
	case e != nil && (e != s.Typed || s.wouldSpoil(e)):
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
