// What the marker should know about the class as a whole.

package mark

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"turtlelife/game/check"
	"turtlelife/game/compare"
	"turtlelife/game/mark/internal/fingerprint"
	"turtlelife/game/mark/internal/handin"
)

// findAlike finds the submissions whose programs are the same but for comments and spacing.
func (c *class) findAlike() {
	sets := map[string][]*student{}
	var order []string
	for _, s := range c.Students {
		for _, a := range s.attempts {
			set := sets[a.Fingerprint]
			if notStarted(a.result) || slices.Contains(set, s) {
				continue
			}
			if len(set) > 0 && (!c.InGroups || set[0].Row.Group != s.Row.Group) {
				order = with(order, a.Fingerprint)
			}
			sets[a.Fingerprint] = append(set, s)
		}
	}
	slices.SortStableFunc(order, func(a, b string) int { return len(sets[b]) - len(sets[a]) })
	for _, key := range order {
		c.alike = append(c.alike, sets[key])
		for _, s := range sets[key] {
			s.alikeIn = len(c.alike)
		}
	}
}

// note adds a note that lists the students who fit, if any do.
func (c *class) note(what string, name func(*student) string, fits func(*student) bool) {
	var names []string
	for _, s := range c.where(fits) {
		names = with(names, name(s))
	}
	if names != nil {
		c.notes = append(c.notes, what+": "+strings.Join(names, "; ")+".")
	}
}

func (s *student) withGrades() string {
	has := s.label() + " has " + cmp.Or(s.grade, noGrade)
	if s.overruled != "" && s.overruled != s.grade {
		has += fmt.Sprintf(", where %s comes to %s", decisionsFile, s.overruled)
	} else if s.points.given() && number(s.points.grade()) != s.grade {
		has += fmt.Sprintf(", where the checker gives %g", s.points.grade())
	}
	return has
}

var startersFunction = regexp.MustCompile(`(?i)(def|func) +(\([^)]*\) *)?(initializeTheCells|showTheUniverse|selectCells|getNeighbou?rs|updateCells|update_board|check_for_winner)\b`)

func (c *class) addNotes() {
	label, withGrades := (*student).label, (*student).withGrades
	c.note("Marked as one slip, which index.html shows", withGrades, func(s *student) bool { return s.points.slip != nil && s.standing != needsPerson })
	c.note("A boundary earned nothing, since its jobs could not be judged apart, so look for what is right", withGrades,
		func(s *student) bool { return s.points.allOrNothing && s.standing == checked })

	// What the downloads show, and what the upload will and will not do.
	c.note("Moodle has a person's row for these, which is kept, and left out of worksheet.csv", withGrades,
		func(s *student) bool { return s.standing == kept && s.Typed == nil })
	c.note("A row that was typed into a worksheet is kept until it is uploaded, or emptied in worksheet.csv. These go up as they were typed", withGrades,
		func(s *student) bool { return s.standing == kept && s.Typed != nil })
	c.note("Given 0. One version of Moodle's upload ignores a 0, so check these there", label, func(s *student) bool { return s.grade == "0" && s.uploaded })
	c.note("The worksheet is older than one that an earlier round read, so download it again before you upload. Passed over are its rows for", label,
		func(s *student) bool { return s.isStale })
	c.note("These submissions have older files than an earlier round's, which stay marked", label, func(s *student) bool { return s.passedOver })
	c.note("Not in the worksheet, so it cannot take their grades", label, func(s *student) bool {
		return c.sheet != nil && !c.sheet.Has(s.ID) && s.ID != "" && s.grade != "" && !s.Held.hasGrade(s.grade)
	})
	c.note("In the worksheet but in no round's submissions, so left alone", label, func(s *student) bool { return s.standing == leftAlone })
	c.note("Found by name, since their files have no id", label,
		func(s *student) bool {
			return s.ID != "" && s.Row.Group == "" && slices.ContainsFunc(s.Current, isByHand)
		})
	c.note("Moodle cannot take their feedback from feedback.zip, since they are in no group's folder with an id", label,
		func(s *student) bool { return c.InGroups && s.Current != nil && s.Folder.ID == "" })
	c.note("Left out of feedback.zip, since an older Moodle would give it to the student who has the group's id. Their reports are in index.html",
		func(s *student) string { return s.Folder.Name }, c.mayGoAstray)

	// Who may have broken one of the handout's rules. That changes no grade.
	noteProgram := func(what string, fits func(*attempt) bool) {
		c.note(what, label, func(s *student) bool { return s.marked != nil && fits(s.marked) })
	}
	noteProgram("Their program is turtlelife's own solution, comments aside", func(a *attempt) bool {
		return !notStarted(a.result) && slices.Contains(ownSolutions(), a.Fingerprint)
	})
	noteProgram("Their program has none of the starter's functions", func(a *attempt) bool { return !a.HasStartersFunction })
	noteProgram("Their states are right, but their window never changes or shows them wrongly", func(a *attempt) bool {
		return a.result.Constant.Status == check.Pass && a.result.Colours.Status == check.Fail
	})
	noteProgram("Their file's name starts with a full stop, which hides it", func(a *attempt) bool { return handin.HiddenProgram.MatchString(a.name()) })
	if len(c.exercises) > 1 {
		noteProgram(fmt.Sprintf("Marked as %s, while the rest of the class did %s", exerciseNames[c.exercises[1]], exerciseNames[c.exercises[0]]),
			func(a *attempt) bool { return exercise(a.result) == c.exercises[1] })
	}
}

// ownSolutions are the fingerprints of the answers that the teacher's edition can write.
var ownSolutions = sync.OnceValue(func() []string {
	return []string{checksum(fingerprint.Python(compare.Twin)), checksum(fingerprint.Go(string(compare.GoTwin()["main.go"])))}
})

// findExercises lists those that were marked, the commoner first.
func (c *class) findExercises() []string {
	count := map[string]int{}
	for _, s := range c.Students {
		count[exercise(s.result())]++
	}
	delete(count, "")
	return slices.SortedFunc(maps.Keys(count), func(a, b string) int { return cmp.Or(count[b]-count[a], cmp.Compare(a, b)) })
}
