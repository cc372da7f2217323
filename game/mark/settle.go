// Whose grade counts for a student: the checker's, the marker's, or none yet.

package mark

import (
	"cmp"
	"fmt"
	"slices"
)

// ask leaves a student to a person.
func (s *student) ask(format string, args ...any) {
	s.questions = append(s.questions, fmt.Sprintf(format, args...))
}

// tell is ask, for what a person must put right somewhere else than in decisions.csv.
func (s *student) tell(format string, args ...any) {
	s.ask(format, args...)
	s.noRowSettles = true
}

// statuses lists what a row of decisions.csv can settle for many at once.
func (s *student) statuses() (all []string) {
	if s.Current != nil && s.Row.IsLate() {
		all = append(all, "late")
	}
	if s.Current != nil && s.Row.IsDraft() {
		all = append(all, "draft")
	}
	return all
}

// settle gives the student a standing and a grade, once they have their points and decisions.
func (c *class) settle(s *student) {
	d, grade := s.decision, s.points.grade()
	if d.grade != nil {
		grade = *d.grade
	} else if d.amounts > 0 {
		grade = min(max(hundredths(grade+d.adjust), 0), s.points.maximum)
	}
	if !d.own && s.Current != nil {
		c.askAboutStatus(s)
	}
	if s.Older != nil && s.points.given() {
		s.askAfterUpgrade(grade)
	}
	mayHaveFiles := s.files != noFiles || !s.Row.HasNothing() && !c.usual.IsOddStatus(s.Row)
	switch {
	case s.questions != nil:
		s.standing = needsPerson
	case d.grade != nil:
		s.standing, s.grade = decided, number(grade)
	case s.Current == nil && mayHaveFiles:
		s.standing, s.grade, s.doubt = leftAlone, s.Held.Grade, ""
	case s.doubt != "":
		s.standing = needsPerson
	case d.amounts > 0:
		s.standing, s.grade = decided, number(grade)
	default:
		s.standing, s.grade = checked, number(grade)
	}

	if e := s.personsEntry(); e != nil {
		s.yieldTo(e)
	}
	if s.Row.IsLocked() && (s.standing == checked || s.standing == decided || s.Typed != nil) && !s.Held.hasGrade(s.grade) {
		s.standing, s.grade = needsPerson, ""
		s.tell("Moodle says that the grade cannot be changed. It is locked or overridden in the gradebook, or marking workflow has moved on. " +
			"Open it there, and download the worksheet again.")
	}
}

// askAboutStatus asks what only a student's own row of decisions.csv can answer.
func (c *class) askAboutStatus(s *student) {
	switch {
	case len(s.decision.open) > 0:
		s.ask("Moodle gives the status as %q.", s.Row.Status)
	case c.usual.IsOddStatus(s.Row):
		s.ask("Moodle gives the status as %q, which is unlike the class's, and may mean late work or a draft.", s.Row.Status)
	case s.Row.HasNothing() && !slices.ContainsFunc(s.Current, isByHand):
		s.ask("The worksheet says %q, though a zip had their files. If it is the older of the two, download it again.", s.Row.Status)
	case s.hasResubmitted():
		s.tell("The worksheet shows a submission of %s, which no zip has had. Download the submissions again.", s.Row.Submitted)
	case !s.Outran.IsZero() && s.Outran.Equal(c.SheetSaved):
		s.tell("Their files are newer than the worksheet, so they may be late. Download the worksheet again.")
	case s.ID == "" && slices.ContainsFunc(c.Students, (*student).hasRow):
		s.tell("No one student in the worksheet has this name. Rename the file or folder, as in ada_lovelace.py, or ada_lovelace_101.py for a namesake.")
	}
	if c.usual.IsOddLock(s.Row) {
		s.ask("Moodle's word on whether the grade can be changed is %q, which is unlike the class's.", s.Row.Changeable)
	}
}

// yieldTo lets a person's row stand in place of all else, unless it is in doubt.
func (s *student) yieldTo(e *entry) {
	e.Files, e.MetRuling = cmp.Or(e.Files, s.files), cmp.Or(e.MetRuling, s.Ruling)
	decidedGrade := ""
	if s.standing == decided && s.decision.own {
		decidedGrade = s.grade
	}
	isNewer := decidedGrade != "" && e.Ruling != s.Ruling
	isOnlyRemembered := e.Grade != s.Row.Grade && e.MetRuling != s.Ruling // it is not in this worksheet, so only a later decision can take it back
	if isNewer && e == s.Typed && !s.wouldSpoil(e) && (e.Grade == "" || isOnlyRemembered) {
		if s.personsComment(*e) == "" {
			*e = entry{}
			return
		}
		e.Grade, e.Files = decidedGrade, s.files
	}
	isConfirmed := decidedGrade != "" && e.hasGrade(decidedGrade)
	if s.standing == decided {
		s.overruled = s.grade
	}
	if !s.decision.own && s.decision.amounts > 0 { // its comments go with amounts that do not apply
		s.decision.comments = nil
	}
	place := "Moodle"
	if e == s.Typed {
		place = "the worksheet"
	}
	s.standing, s.grade, s.questions, s.noRowSettles = needsPerson, "", nil, false
	switch {
	case s.wouldSpoil(e):
		s.tell("A worksheet has been typed into, but its upload could spoil what a person wrote in Moodle. Type the grade there.")
	case e.Grade == "":
		s.tell("A person has written in their row in %s, and given no grade. Type the grade there.", place)
	case s.missedZero(e) && !isConfirmed:
		s.tell("Moodle has %s beside the comment that went with a 0, and one version of its upload ignores a 0. "+
			"Type 0 there or, to keep the grade, change the comment.", e.Grade)
	case isNewer && !isConfirmed:
		s.tell("A person gave %s in %s, and %s comes to %s. Change one of them.", e.Grade, place, decisionsFile, decidedGrade)
	case e.Files != s.files && !isConfirmed:
		s.ask("Their files have changed since a person gave %s in %s. Change the grade or the comment there, or repeat the grade in %s.", e.Grade, place, decisionsFile)
	default:
		s.standing, s.grade = kept, e.Grade
	}
}

// doubtForMarker is all that keeps a student from having a grade.
func (s *student) doubtForMarker() string {
	words := append(slices.Clone(s.questions), s.doubt)
	if s.points.given() {
		words = append(words, "The checker gives "+s.points.words()+".")
	}
	for _, a := range s.attempts {
		if s.marked == nil && a.points.given() {
			words = append(words, fmt.Sprintf("The checker gives %s %s.", a.name(), a.points.words()))
		}
	}
	if grade := s.earlierGrade(); grade != "" && s.personsEntry() == nil {
		words = append(words, "An upload cannot empty a grade, so Moodle may still have "+grade+".")
	}
	return oneLine(words...)
}

// settlingRow suggests cells of decisions.csv for a student who needs a person. Words in capitals are the marker's to fill in.
func (s *student) settlingRow() []string {
	row := []string{s.label(), "", "", ""}
	switch e := s.personsEntry(); {
	case s.noRowSettles:
		return nil
	case e != nil:
		row[2] = e.Grade
	case s.Current == nil:
		row[2] = "0"
	case s.marked == nil && len(s.attempts) > 0:
		row[1] = slices.MaxFunc(s.attempts, func(a, b *attempt) int { return cmp.Compare(a.points.grade(), b.points.grade()) }).name()
		if len(s.decision.open) > 0 {
			row[3] = "0"
		}
	case s.points.given() && s.decision.grade == nil:
		row[3] = "0"
	default:
		row[2] = "GRADE"
	}
	return row
}
