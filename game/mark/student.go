// The list of students: each one once, from the submissions and the worksheet together.

package mark

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"turtlelife/game/mark/internal/handin"
	"turtlelife/game/mark/internal/worksheet"
)

type student struct {
	name, id string
	handedIn *handin.Student    // nil if there is no submission
	row      *worksheet.Student // nil if they are in no worksheet

	attempts  []*attempt // the programs that may be theirs
	marked    *attempt   // the one that is, or nil
	notMarked []leftOut

	doubt   string // why the checker gives no grade; empty if it gives one
	points  points
	alikeIn int // the number of their group in class.alike, from 1; or 0
}

// keptGrade returns the grade that the worksheet already has, if any.
func (s *student) keptGrade() string {
	if s.row == nil {
		return ""
	}
	return s.row.Grade
}

// needsPerson is false once a person has given a grade.
func (s *student) needsPerson() bool { return s.doubt != "" && s.keptGrade() == "" }

// getsGrade reports whether the checker's grade is the one that counts.
func (s *student) getsGrade() bool { return s.doubt == "" && s.keptGrade() == "" }

// label tells namesakes apart, and students under blind marking.
func (s *student) label() string {
	if s.id == "" {
		return s.name
	}
	return s.name + " (" + s.id + ")"
}

// enrol pairs submissions with the worksheet's rows.
func (c *class) enrol(handedIn []handin.Student) error {
	byID, byName := map[string]*student{}, map[string][]*student{}
	for n := range handedIn {
		s := &student{name: handedIn[n].Name, id: handedIn[n].ID, handedIn: &handedIn[n]}
		c.students = append(c.students, s)
		if s.id != "" {
			byID[s.id] = s
		} else {
			byName[folded(s.name)] = append(byName[folded(s.name)], s)
		}
	}
	if c.sheet == nil {
		return nil
	}

	namesakes := map[string]int{}
	for _, row := range c.sheet.Students {
		namesakes[folded(row.Name)]++
	}
	paired := 0
	for n, row := range c.sheet.Students {
		s, name := byID[row.ID], folded(row.Name)
		if s == nil && name != "" && namesakes[name] == 1 && len(byName[name]) == 1 {
			s = byName[name][0] // the handout asks for your_full_name.py
		}
		if s == nil {
			s = &student{name: "Participant"}
			c.students = append(c.students, s)
		} else {
			paired++
		}
		s.name, s.id, s.row = cmp.Or(row.Name, s.name), row.ID, &c.sheet.Students[n]
	}
	if paired == 0 && len(byID) > 1 {
		return fmt.Errorf("no id is in both the submissions (such as %s) and the worksheet (such as %s)\n"+
			"Moodle gives other ids for each assignment, so download both from the same one",
			slices.Min(slices.Collect(maps.Keys(byID))), c.sheet.Students[0].ID)
	}
	return nil
}

// folded keeps only a name's letters and digits, in small letters with no accents.
func folded(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(name))
}

// sort puts first those who need a person, with work to look at before those without.
func (c *class) sort() {
	rank := func(s *student) int {
		switch {
		case !s.needsPerson():
			return 2
		case s.handedIn == nil:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(c.students, func(a, b *student) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(folded(a.name), folded(b.name)), len(a.id)-len(b.id), cmp.Compare(a.id, b.id))
	})
}

// where lists the students who fit.
func (c *class) where(fits func(*student) bool) []*student {
	return slices.DeleteFunc(slices.Clone(c.students), func(s *student) bool { return !fits(s) })
}
