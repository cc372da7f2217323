// One student: what earlier rounds know of them, and what this one finds.

package mark

import (
	"cmp"
	"slices"

	"turtlelife/game/check"
	"turtlelife/game/mark/internal/worksheet"
)

// A student's exported fields are kept in the record.
type student struct {
	Name, ID string
	versions
	rowHistory
	Ruling      string // the checksum of their own row of decisions.csv, and their group's
	RulingFiles string // the files that those were written about
	Last, Files string // their grade and their files in the last round
	Older       *older `json:",omitempty"`

	files    string // the digests of their files now, or noFiles
	spokenOf string // the files that a person's new word is about, if not Files

	attempts  []*attempt // the programs that may be theirs
	marked    *attempt   // the one that is, or nil
	notMarked []leftOut
	alikeIn   int // the number of their set in class.alike, from 1; or 0

	points    points // the checker's, if it gives any
	decision  decision
	doubt     string   // why the checker gives no grade, which the student is told
	questions []string // what else a person must settle, which only the marker is told
	standing  standing
	grade     string // as a number with a decimal point; empty if there is none
	uploaded  bool   // their row is in worksheet.csv

	noRowSettles bool   // the page suggests no row of decisions.csv
	overruled    string // what decisions.csv comes to, where a person's row stands instead
}

// A standing says where a student's grade comes from. Its text is their Result in marks.csv, but for checked.
type standing string

const (
	checked     standing = "checked"
	decided     standing = "decided"    // in decisions.csv
	kept        standing = "grade kept" // a person put it in the worksheet
	needsPerson standing = "needs a person"
	leftAlone   standing = "left alone" // their work has been in no round's submissions
)

// filesSeen returns the files that a person had seen, if they have spoken since the last round.
func (s *student) filesSeen() string { return cmp.Or(s.spokenOf, s.Files, s.files) }

func (s *student) hasRow() bool { return s.Row.ID != "" }

func number(x float64) string { return worksheet.Number(x) }

// result is that of the marked program, or else empty.
func (s *student) result() check.Result { return cmp.Or(s.marked, &attempt{}).result }

// outcome is a student's result in a word or three.
func (s *student) outcome() string {
	if s.standing == checked {
		return s.result().Status.Words()
	}
	return string(s.standing)
}

// label tells namesakes apart, and students under blind marking.
func (s *student) label() string {
	if s.ID == "" {
		return s.Name
	}
	return s.Name + " (" + s.ID + ")"
}

// sort puts first those who need a person, with work to look at before those without.
func (c *class) sort() {
	rank := func(s *student) int {
		return slices.Index([]bool{s.standing == needsPerson && s.Current != nil, s.standing == needsPerson, true}, true)
	}
	slices.SortStableFunc(c.Students, func(a, b *student) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(folded(a.Name), folded(b.Name)), len(a.ID)-len(b.ID), cmp.Compare(a.ID, b.ID))
	})
}

// where lists the students who fit.
func (c *class) where(fits func(*student) bool) (found []*student) {
	for _, s := range c.Students {
		if fits(s) {
			found = append(found, s)
		}
	}
	return found
}

// whoAre lists the students of one standing.
func (c *class) whoAre(standing standing) []*student {
	return c.where(func(s *student) bool { return s.standing == standing })
}
