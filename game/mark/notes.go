// What the marker should know about the class as a whole.

package mark

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"turtlelife/game/mark/internal/fingerprint"
)

// findAlike groups the students whose programs are the same but for comments and spacing.
func (c *class) findAlike() {
	groups := map[[sha256.Size]byte][]*student{}
	var order [][sha256.Size]byte
	for _, s := range c.students {
		for _, a := range s.attempts {
			isEmpty := fingerprint.Python(a.sources[0].text) == ""
			if isEmpty || notStarted(a.result()) || slices.Contains(groups[a.fingerprint], s) {
				continue
			}
			if groups[a.fingerprint] = append(groups[a.fingerprint], s); len(groups[a.fingerprint]) == 2 {
				order = append(order, a.fingerprint)
			}
		}
	}
	slices.SortStableFunc(order, func(a, b [sha256.Size]byte) int { return len(groups[b]) - len(groups[a]) })
	for _, key := range order {
		c.alike = append(c.alike, groups[key])
		for _, s := range groups[key] {
			s.alikeIn = len(c.alike)
		}
	}
}

func (c *class) addNotes() {
	note := func(what string, fits func(*student) bool, detail func(*student) string) {
		var names []string
		for _, s := range c.where(fits) {
			names = append(names, s.label()+detail(s))
		}
		if len(names) > 0 {
			c.notes = append(c.notes, what+": "+strings.Join(names, "; ")+".")
		}
	}
	nothing := func(*student) string { return "" }

	note("In the submissions but not in the worksheet", func(s *student) bool { return c.sheet != nil && s.row == nil }, nothing)
	note("In the worksheet but not in the submissions", func(s *student) bool { return s.handedIn == nil }, nothing)
	note("Found in the worksheet by name, since their files have no id",
		func(s *student) bool { return s.row != nil && s.handedIn != nil && s.handedIn.ID == "" }, nothing)
	note("Grades that were already in the worksheet are kept", func(s *student) bool { return s.keptGrade() != "" },
		func(s *student) string {
			if s.doubt != "" {
				return " has " + s.keptGrade()
			}
			return fmt.Sprintf(" has %s, where the checker gives %g", s.keptGrade(), s.points.grade())
		})
	note("Comments that were already in the worksheet are kept", func(s *student) bool { return s.row != nil && s.row.Comment != "" }, nothing)
	note("Given 0, since no part that earns points passes", func(s *student) bool { return s.getsGrade() && s.points.grade() == 0 }, nothing)

	if exercises := c.exercises(); len(exercises) > 1 {
		fewer := exercises[1]
		note(fmt.Sprintf("Marked as %s, while the rest of the class did %s", exerciseNames[fewer], exerciseNames[exercises[0]]),
			func(s *student) bool { return s.exercise() == fewer }, nothing)
	}
}

// exercise is that of the marked program, or "" if none was chosen or it did not get far enough to show.
func (s *student) exercise() string {
	if s.marked == nil || s.marked.result().Program != nil {
		return ""
	}
	return s.marked.result().Exercise
}

// exercises lists those that were marked, the commoner first.
func (c *class) exercises() (all []string) {
	count := map[string]int{}
	for _, s := range c.students {
		if exercise := s.exercise(); exercise != "" {
			if count[exercise]++; count[exercise] == 1 {
				all = append(all, exercise)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b string) int { return count[b] - count[a] })
	return all
}
