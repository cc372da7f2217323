// What the marker should know about the class as a whole.

package mark

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"turtlelife/game/check"
	"turtlelife/game/compare"
	"turtlelife/game/mark/internal/fingerprint"
	"turtlelife/game/mark/internal/handin"
	"turtlelife/game/mark/internal/worksheet"
)

// findAlike finds the submissions whose programs are the same but for comments and spacing.
func (c *class) findAlike() {
	sets := map[string][]*student{}
	var order []string
	for _, s := range c.students {
		for _, a := range s.attempts {
			set := sets[a.fingerprint]
			if a.fingerprint == "" || notStarted(a.result) || slices.Contains(set, s) {
				continue
			}
			if len(set) > 0 && set[0].handedIn != s.handedIn && !slices.Contains(order, a.fingerprint) {
				order = append(order, a.fingerprint)
			}
			sets[a.fingerprint] = append(set, s)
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

// noteWith adds a note that lists the students who fit, if any do, each with a detail.
func (c *class) noteWith(what string, fits func(*student) bool, detail func(*student) string) {
	var names []string
	for _, s := range c.where(fits) {
		names = append(names, strings.TrimSpace(s.label()+" "+detail(s)))
	}
	if len(names) > 0 {
		c.notes = append(c.notes, what+": "+strings.Join(names, "; ")+".")
	}
}

func (c *class) note(what string, fits func(*student) bool) {
	c.noteWith(what, fits, func(*student) string { return "" })
}

func (c *class) addNotes() {
	c.noteWith("Their files have changed since a person's decision, grade or comment, which still stands. Change it to end this note",
		func(s *student) bool { return s.outdated }, (*student).bothGrades)
	c.noteGrades()
	c.noteMoodle()
	c.noteHandout()
}

func (s *student) bothGrades() string {
	has := "has " + cmp.Or(s.grade, "no grade")
	if s.points.given() && number(s.points.grade()) != s.grade {
		has += fmt.Sprintf(", where the checker gives %g", s.points.grade())
	}
	return has
}

// noteGrades lists the grades that are worth a look.
func (c *class) noteGrades() {
	c.noteWith("Marked as one slip, which index.html shows", func(s *student) bool { return s.points.slip != nil && s.standing != needsPerson },
		(*student).bothGrades)
	c.noteWith("A boundary earned nothing, since its jobs could not be judged apart, so look for what is right",
		func(s *student) bool { return s.points.allOrNothing && s.standing == checked }, (*student).bothGrades)
	c.noteWith("Grades that a person put in the worksheet are kept", func(s *student) bool { return s.standing == kept }, (*student).bothGrades)
	c.note("Given 0. One version of Moodle's upload ignores a 0, so check these there", func(s *student) bool { return s.grade == "0" && s.standing != leftAlone })
}

// noteMoodle lists where the two downloads disagree, and what the upload will not do.
func (c *class) noteMoodle() {
	c.note("In the submissions but not in the worksheet", func(s *student) bool { return c.sheet != nil && s.row.ID == "" })
	c.note("In the worksheet but not in the submissions, so left out of worksheet.csv", func(s *student) bool { return s.standing == leftAlone })
	c.note("Found in the worksheet by name, since their files have no id",
		func(s *student) bool {
			return s.row.ID != "" && s.handedIn != nil && s.handedIn.ID == "" && s.row.Group == ""
		})
	c.note("Moodle cannot take their feedback from feedback.zip, since they are in no group's folder with an id",
		func(s *student) bool { return c.inGroups && s.handedIn != nil && s.handedIn.ID == "" })
	c.note("Comments that a person put in the worksheet are kept. One that came from Moodle has lost its links and line breaks, and goes back without them",
		func(s *student) bool { return s.keptComment != "" && s.standing != leftAlone && !s.row.Locked })
	c.noteWith("An earlier grade may still be in Moodle, since an upload cannot empty it",
		func(s *student) bool { return s.standing == needsPerson && s.earlierGrade != "" }, func(s *student) string { return "had " + s.earlierGrade })

	var usual worksheet.Status
	times := map[worksheet.Status]int{}
	for _, s := range c.where(func(s *student) bool { return s.handedIn != nil && s.row.ID != "" }) {
		if times[s.row.Status]++; times[s.row.Status] > times[usual] {
			usual = s.row.Status
		}
	}
	c.noteWith("Their status is not understood, and is not the usual one, so it may mean a draft or late work", func(s *student) bool {
		return s.handedIn != nil && s.row.Status != "" && !s.row.Status.Known() && (s.row.Status != usual || times[usual] == 1)
	}, func(s *student) string { return fmt.Sprintf("has %q", s.row.Status) })
}

var startersFunction = regexp.MustCompile(`(?i)(def|func) +(\([^)]*\) *)?(initializeTheCells|showTheUniverse|selectCells|getNeighbou?rs|updateCells|update_board|check_for_winner)\b`)

// noteHandout lists who may have broken one of the handout's rules. That changes no grade.
func (c *class) noteHandout() {
	note := func(what string, fits func(*student, *attempt) bool) {
		c.note(what, func(s *student) bool { return s.marked != nil && fits(s, s.marked) })
	}
	note("Their program is turtlelife's own solution, comments aside", func(_ *student, a *attempt) bool {
		return a.fingerprint != "" && slices.Contains(ownSolutions(), a.fingerprint)
	})
	note("Their program has none of the starter's functions", func(_ *student, a *attempt) bool {
		return !slices.ContainsFunc(a.sources, func(file source) bool { return startersFunction.MatchString(file.text) })
	})
	note("Their states are right, but their window never changes or shows them wrongly", func(_ *student, a *attempt) bool {
		return a.result.Constant.Status == check.Pass && a.result.Colours.Status == check.Fail
	})
	note("Their file's name starts with a full stop, which hides it", func(_ *student, a *attempt) bool { return handin.HiddenProgram.MatchString(a.name()) })
	note("They did not hand in one your_full_name.py", func(s *student, a *attempt) bool {
		file, words := folded(a.name()), strings.Fields(s.name)
		named := !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(file, folded(word)) })
		asAsked := named && len(a.sources) == 1 && strings.EqualFold(path.Ext(a.name()), ".py")
		return a.result.Exercise == "life" && a.result.Language == "python" && s.row.Name != "" && s.row.Group == "" && !asAsked
	})
	if len(c.exercises) > 1 {
		note(fmt.Sprintf("Marked as %s, while the rest of the class did %s", exerciseNames[c.exercises[1]], exerciseNames[c.exercises[0]]),
			func(_ *student, a *attempt) bool { return exercise(a.result) == c.exercises[1] })
	}
}

// ownSolutions are the fingerprints of the answers that the teacher's edition can write.
var ownSolutions = sync.OnceValue(func() []string {
	return []string{fingerprint.Python(compare.Twin), fingerprint.Go(string(compare.GoTwin()["main.go"]))}
})

// findExercises lists those that were marked, the commoner first.
func (c *class) findExercises() []string {
	count := map[string]int{}
	for _, s := range c.students {
		count[exercise(s.result())]++
	}
	delete(count, "")
	return slices.SortedFunc(maps.Keys(count), func(a, b string) int { return cmp.Or(count[b]-count[a], cmp.Compare(a, b)) })
}
