// What goes back to the students: worksheet.csv and feedback.zip.

package mark

import (
	"archive/zip"
	"cmp"
	"fmt"
	"html"
	"io"
	"slices"
	"strings"
	"time"

	"turtlelife/game/check"
	"turtlelife/game/internal/text/terminal"
	"turtlelife/game/mark/internal/handin"
)

func (c *class) writeWorksheet(w io.Writer) error {
	for _, s := range c.where(func(s *student) bool { return s.row.ID != "" }) {
		if s.standing == leftAlone || s.row.Locked {
			c.sheet.LeaveOut(s.row)
			continue
		}
		ourGrade := ""
		if s.standing != kept {
			ourGrade = s.grade
			c.sheet.SetGrade(s.row, ourGrade)
		}
		// A comment that is all a person's stays as it is, unless a decision has to reach the student.
		if s.keptComment == "" || s.keptComment != s.row.Comment || s.hasDecision() {
			c.sheet.SetComment(s.row, s.sealedComment(ourGrade)+s.keptComment)
		}
	}
	return c.sheet.Write(w)
}

// comment is HTML, which is how Moodle stores it.
func (s *student) comment() (comment string) {
	lines := []string{s.markersPart()}
	for _, text := range s.decision.comments {
		lines = append(lines, strings.Split("From the marker: "+text, "\n")...)
	}
	if s.standing == needsPerson {
		lines = append(lines, "Not marked automatically. "+s.doubt)
	} else if s.points.given() {
		lines = append(lines, fmt.Sprintf("The checker gives %s %s. %s.", s.marked.name(), s.points.words(), capital(strings.Join(s.points.lines, "; "))), s.result().NextStep())
	}
	for _, line := range lines {
		if line = strings.TrimSpace(line); line != "" {
			comment += "<p>" + html.EscapeString(terminal.Plain(line)) + "</p>"
		}
	}
	return comment
}

func (s *student) hasDecision() bool { return s.standing == decided || len(s.decision.comments) > 0 }

// markersPart says what a person did to the grade, if anything.
func (s *student) markersPart() string {
	switch {
	case s.standing == kept:
		return "The marker's grade is kept."
	case s.standing == decided && s.decision.grade != nil:
		return "The marker set the grade."
	case s.standing == decided && *s.decision.adjust != 0:
		return fmt.Sprintf("The marker adjusted the grade by %+g.", hundredths(*s.decision.adjust))
	case s.standing == decided:
		return "The marker accepted the checker's grade."
	}
	return ""
}

// markersComments are those of decisions.csv and of the worksheet, each on one line.
func (s *student) markersComments() (all []string) {
	for _, text := range append(slices.Clone(s.decision.comments), handin.PlainText(s.keptComment)) {
		if text != "" {
			all = append(all, strings.Join(strings.Fields(text), " "))
		}
	}
	return all
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// writeFeedback writes a file for each submission. Moodle gives a group's to all its members.
func (c *class) writeFeedback(w io.Writer) error {
	archive := zip.NewWriter(w)
	taken := map[string]bool{}
	for _, s := range c.where(func(s *student) bool { return s.handedIn != nil || s.standing == decided && !c.inGroups }) {
		members := c.where(func(other *student) bool { return other == s || other.handedIn == s.handedIn && s.handedIn != nil })
		if s != members[0] {
			continue
		}
		folder := c.feedbackFolder(s)
		for taken[strings.ToLower(folder)] { // only those with no id can clash
			folder += "+"
		}
		taken[strings.ToLower(folder)] = true
		file, err := archive.CreateHeader(&zip.FileHeader{Name: folder + "/feedback.txt", Method: zip.Deflate, Modified: time.Now()})
		if err != nil {
			return err
		}
		paragraph(file, "", "", "Feedback for "+s.addressee()) // Close reports a failed write
		if slices.ContainsFunc(members, func(other *student) bool { return other.gradeReport() != s.gradeReport() }) {
			paragraph(file, "", "", "Each member's grade and comment are in Moodle.")
		} else {
			_, _ = io.WriteString(file, s.gradeReport())
		}
		s.writeReport(file)
	}
	return archive.Close()
}

// addressee is the group that handed in the student's files, or else the student.
func (s *student) addressee() string {
	if s.handedIn == nil {
		return s.name
	}
	return cmp.Or(s.row.Group, s.name)
}

// feedbackFolder is named as Moodle named the submission. Moodle splits the
// name at underscores, and before version 4.1 it needs the last one.
func (c *class) feedbackFolder(s *student) string {
	name, id := s.addressee(), s.id
	if s.handedIn != nil && s.handedIn.ID != "" {
		name, id = s.handedIn.Name, s.handedIn.ID
	} else if id == "" || c.inGroups { // Moodle would take a student's id for a group's
		return handin.SafeName(name)
	}
	return handin.SafeName(strings.ReplaceAll(name, "_", " ")+"_") + id + "_assignsubmission_file_"
}

// gradeReport is the part of the feedback that may differ between the members of a group.
func (s *student) gradeReport() string {
	var w strings.Builder
	if s.standing == needsPerson {
		paragraph(&w, "", "", "Not marked automatically. "+s.doubt)
	} else {
		paragraph(&w, "", "", fmt.Sprintf("Grade: %s of %g. %s", s.grade, s.points.maximum, s.markersPart()))
	}
	for _, text := range s.markersComments() {
		paragraph(&w, "", "  ", "From the marker: "+text)
	}
	if s.standing != needsPerson && s.points.given() {
		fmt.Fprintf(&w, "\nThe checker gives %s\n", s.points.words())
		for _, line := range s.points.lines {
			paragraph(&w, "  ", "    ", line)
		}
	}
	return w.String() + "\n"
}

// writeReport says nothing of any other student, and never shows a slip's mended line.
func (s *student) writeReport(w io.Writer) {
	if s.marked != nil {
		paragraph(w, "", "  ", "Marked: "+s.markedNames())
	}
	if len(s.notMarked) > 0 {
		paragraph(w, "", "  ", "Not marked: "+s.notMarkedList(mostListed))
	}
	for _, a := range s.attempts {
		fmt.Fprintln(w)
		check.WriteReport(w, a.result)
	}
}

// mostListed is the most files that are named among those not marked.
const mostListed = 30

// markedNames lists the files of the marked program.
func (s *student) markedNames() string {
	var names []string
	for _, file := range cmp.Or(s.marked, &attempt{}).sources {
		names = append(names, file.name)
	}
	return strings.Join(names, ", ")
}
