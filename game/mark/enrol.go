// The list of students: each one once, from the record, the worksheet and the submissions together.

package mark

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"turtlelife/game/mark/internal/handin"
	"turtlelife/game/mark/internal/worksheet"
)

// folded is how names are compared. In a group's folder, Moodle writes & as "amp;".
func folded(name string) string { return worksheet.Folded(strings.ReplaceAll(name, "amp;", "")) }

func wordsOf(name string) (words []string) {
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("_-.,", r) }) {
		words = append(words, cmp.Or(folded(word), word))
	}
	return words
}

func (c *class) enrol(handedIn []handin.Submission) error {
	var rows []worksheet.Row
	for _, h := range handedIn {
		if isFromMoodle(h) && !c.InGroups {
			rows = append(rows, worksheet.Row{ID: h.ID, Name: h.Name})
		}
	}
	if c.sheet != nil {
		rows = c.sheet.Rows
	}
	if err := c.checkAssignment(rows); err != nil {
		return err
	}
	for _, row := range rows {
		c.withID(row, rows)
	}
	if c.sheet != nil {
		c.seeRows()
	}
	for _, h := range handedIn {
		c.InGroups = c.InGroups || c.membersOf(h.Name) != nil
	}
	for _, h := range slices.SortedStableFunc(slices.Values(handedIn), func(a, b handin.Submission) int { return len(b.ID) - len(a.ID) }) { // Moodle's first
		owners, err := c.ownersOf(h)
		if err != nil {
			return err
		}
		for _, s := range owners {
			s.arrived = append(s.arrived, h)
		}
	}
	return c.finishEnrolling(handedIn)
}

// checkAssignment refuses other ids than the earlier rounds', unless they may be a few late students'.
func (c *class) checkAssignment(rows []worksheet.Row) error {
	known, isShared, isWhole := len(c.byID), false, c.sheet != nil
	for key := range c.Older {
		if strings.Trim(key, "0123456789") == "" {
			known++
		}
	}
	for _, row := range rows {
		isShared = isShared || c.byID[row.ID] != nil || c.Older[row.ID] != nil
		isWhole = isWhole || c.Names[folded(row.Name)] || len(rows) >= max(known, 2)
	}
	if known > 0 && isWhole && !isShared {
		return fmt.Errorf("%s holds the marks of another assignment, since it has none of these students' ids; give each assignment its own --out", c.out.folder)
	}
	return nil
}

// withID finds or adds the student whom a row is about. Earlier rounds may have known only their name.
func (c *class) withID(row worksheet.Row, rows []worksheet.Row) *student {
	s := c.byID[row.ID]
	if s != nil && !s.hasRow() && row.Group != "" && !namesAgree(s.Name, row) { // it was a group's id
		s.ID, s = "", nil
	}
	if s == nil {
		isNamesake := func(other worksheet.Row) bool { return other.ID != row.ID && folded(other.Name) == folded(row.Name) }
		named := c.where(func(s *student) bool { return s.ID == "" && folded(s.Name) == folded(row.Name) })
		if len(named) == 1 && !slices.ContainsFunc(rows, isNamesake) {
			s = named[0]
		} else {
			s = c.add(row.ID, cmp.Or(row.Name, "Participant"))
		}
		s.ID, c.byID[row.ID] = row.ID, s
	}
	return s
}

func (c *class) add(id, name string) *student {
	s := &student{ID: id, Name: name}
	c.meetOlder(s, cmp.Or(id, name))
	c.Students = append(c.Students, s)
	return s
}

func (c *class) membersOf(group string) []*student {
	return c.where(func(s *student) bool { return s.Row.Group != "" && folded(s.Row.Group) == folded(group) })
}

// ownersOf pairs a submission with students, by its group, its id or its name.
func (c *class) ownersOf(h handin.Submission) ([]*student, error) {
	if members := c.membersOf(h.Name); members != nil { // the folder's id is the group's, and may be any student's too
		if slices.ContainsFunc(members, func(s *student) bool {
			return s.Row.Group != members[0].Row.Group || isFromMoodle(h) && slices.ContainsFunc(s.arrived, isFromMoodle)
		}) {
			return nil, fmt.Errorf("the group %q cannot be told from another by its folder's name; rename one in Moodle, and download both files again", h.Name)
		}
		return members, nil
	}
	if s := c.byID[h.ID]; s != nil && !c.InGroups && !namesAgree(h.Name, s.Row) {
		return nil, fmt.Errorf("the id %s is %s in the submissions and %s in the worksheet\nIf students hand in as groups, the worksheet needs "+
			"its column of groups: name it with --columns group=HEADER. If not, download both files again", h.ID, h.Name, s.Name)
	} else if isFromMoodle(h) && !c.InGroups {
		s = c.withID(worksheet.Row{ID: h.ID, Name: h.Name}, nil)
		s.Name = cmp.Or(s.Row.Name, h.Name)
		return []*student{s}, nil
	}
	name := folded(h.Name) // the handout asks for your_full_name.py
	named := c.where(func(s *student) bool {
		return s.ID != "" && name != "" && (folded(s.Name) == name || folded(s.label()) == name)
	})
	if len(named) != 1 {
		named = c.where(func(s *student) bool { return s.ID == "" && slices.Equal(wordsOf(s.Name), wordsOf(h.Name)) })
	}
	if named == nil {
		named = append(named, c.add("", h.Name))
	}
	return named, nil
}

// namesAgree is also true of a name that says nothing: under blind marking, or in a code page that was misread.
func namesAgree(folder string, row worksheet.Row) bool {
	ascii := func(name string) string { // the last character of ASCII is no letter, so folded drops it
		return folded(strings.Map(func(r rune) rune { return min(r, unicode.MaxASCII) }, name))
	}
	isShared := func(word string) bool { return len(word) > 1 && slices.Contains(wordsOf(row.Name), word) }
	return folded(row.Name) == "" || slices.Contains([]string{folded(row.Name), folded(row.Title), "participant"}, folded(folder)) ||
		slices.ContainsFunc(wordsOf(folder), isShared) || ascii(folder) != "" && ascii(folder) == ascii(row.Name) || handin.MayBeMisread(folder)
}

// finishEnrolling drops those who were never students, gives the rest their files, and refuses downloads that do not belong together.
func (c *class) finishEnrolling(handedIn []handin.Submission) error {
	var rows []worksheet.Row
	if inSheet := c.where((*student).hasRow); inSheet != nil {
		c.Students = slices.DeleteFunc(c.Students, func(s *student) bool {
			isStray := !s.hasRow() && s.arrived == nil && (s.ID == "" || c.InGroups)
			if isStray {
				c.changes = append(c.changes, s.Name+": no longer listed, since these files were never paired with a student.")
			}
			return isStray
		})
		folders := slices.DeleteFunc(handedIn, isByHand)
		isPaired := func(s *student) bool { return slices.ContainsFunc(s.arrived, isFromMoodle) }
		isNamed := func(s *student) bool { return folded(s.Name) == folded(folders[0].Name) }
		if len(folders) > 0 && !slices.ContainsFunc(inSheet, isPaired) && (len(folders) > 1 || slices.ContainsFunc(inSheet, isNamed)) {
			return fmt.Errorf("no id is in both the submissions (such as %s) and the worksheet (such as %s)\n"+
				"Moodle gives other ids for each assignment, so download both from the same one", folders[0].ID, inSheet[0].ID)
		}
	}
	for _, s := range c.Students {
		if given := c.options.Maximum; given != 0 && s.hasRow() && given != s.Row.Maximum {
			return fmt.Errorf("the worksheet's maximum grade is %g, and --max says %g", s.Row.Maximum, given)
		}
		if c.takeIn(s); s.Current != nil && s.hasRow() {
			rows = append(rows, s.Row)
		}
	}
	c.usual = worksheet.FindUsual(rows)
	return nil
}
