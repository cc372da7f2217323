// What the students are told: a comment in worksheet.csv, and a file in feedback.zip.

package mark

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"turtlelife/game/check"
	"turtlelife/game/internal/text/terminal"
	"turtlelife/game/mark/internal/handin"
)

// comment has a line for each paragraph.
func (s *student) comment() string {
	lines := []string{s.markersPart()}
	for _, text := range s.decision.comments {
		lines = append(lines, strings.Split("From the marker: "+text, "\n")...)
	}
	if s.standing == needsPerson {
		lines = append(lines, s.notMarkedWords())
	} else if s.points.given() {
		lines = append(lines, fmt.Sprintf("The checker gives %s %s. %s.", s.marked.name(), s.points.words(), capital(strings.Join(s.points.lines, "; "))), s.result().NextStep())
	}
	for n, line := range lines {
		lines[n] = terminal.Plain(line)
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

func (s *student) notMarkedWords() string {
	return "Not marked automatically. " + cmp.Or(s.doubt, "Your marker will give the grade.")
}

// markersPart says what a person did to the grade, if anything.
func (s *student) markersPart() string {
	switch {
	case s.standing == kept:
		return "The marker's grade is kept."
	case s.standing != decided:
		return ""
	case s.decision.grade != nil:
		return "The marker set the grade."
	case s.decision.adjust != 0:
		return fmt.Sprintf("The marker adjusted the grade by %+g.", hundredths(s.decision.adjust))
	}
	return "The marker accepted the checker's grade."
}

// markersComments are those of decisions.csv and of the worksheet, each on one line.
func (s *student) markersComments() (all []string) {
	for _, text := range append(slices.Clone(s.decision.comments), s.personsComment(*cmp.Or(s.personsEntry(), &entry{}))) {
		all = with(all, oneLine(text))
	}
	return all
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// writeFeedback writes a file for each submission. Moodle gives a group's to all its members, so it has only what they share.
func (c *class) writeFeedback(w io.Writer) error {
	archive, taken := zip.NewWriter(w), map[string]bool{}
	for _, s := range c.where(func(s *student) bool { return s.Current != nil || s.standing == decided && !c.InGroups }) {
		members, addressee := []*student{s}, s.Name
		if c.InGroups && s.Folder.ID != "" {
			members, addressee = c.where(func(other *student) bool { return other.Folder.ID == s.Folder.ID }), cmp.Or(s.Row.Group, s.Name)
		}
		if s != members[0] || c.mayGoAstray(s) {
			continue
		}
		folder := c.feedbackFolder(s)
		for taken[strings.ToLower(folder)] { // only those with no id can clash
			folder += "+"
		}
		taken[strings.ToLower(folder)] = true
		// The date is fixed, so that the same results make the same zip.
		file, err := archive.CreateHeader(&zip.FileHeader{Name: folder + "/feedback.txt", Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)})
		if err != nil {
			return err
		}
		paragraph(file, "", "", "Feedback for "+addressee) // Close reports a failed write
		for _, part := range []func(*student) string{(*student).gradeReport, (*student).programReport} {
			text := part(s)
			if slices.ContainsFunc(members[1:], func(other *student) bool { return part(other) != text }) {
				text = "This part differs between the members. Each one's grade and comment are in Moodle.\n\n"
			}
			_, _ = io.WriteString(file, text)
		}
	}
	return archive.Close()
}

// mayGoAstray reports that an older Moodle would take the id of a student's group for a student outside it.
func (c *class) mayGoAstray(s *student) bool {
	return c.InGroups && s.Folder.ID != "" &&
		slices.ContainsFunc(c.Students, func(other *student) bool { return other.ID == s.Folder.ID && other.Folder.ID != s.Folder.ID })
}

// feedbackFolder is named as Moodle named the submission. Moodle splits the
// name at underscores, and before version 4.1 it needs the last one.
func (c *class) feedbackFolder(s *student) string {
	if s.Folder.ID == "" && (s.ID == "" || c.InGroups) { // Moodle would take a student's id for a group's
		return handin.SafeName(s.Name)
	}
	return handin.SafeName(strings.ReplaceAll(cmp.Or(s.Folder.Name, s.Name), "_", " ")+"_") + cmp.Or(s.Folder.ID, s.ID) + "_assignsubmission_file_"
}

func (s *student) gradeReport() string {
	var w strings.Builder
	if s.standing == needsPerson {
		paragraph(&w, "", "", s.notMarkedWords())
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

// programReport says nothing of any other student, and never shows a slip's mended line.
func (s *student) programReport() string {
	var w strings.Builder
	if s.marked != nil {
		paragraph(&w, "", "  ", "Marked: "+s.markedNames())
	}
	if len(s.notMarked) > 0 {
		paragraph(&w, "", "  ", "Not marked: "+s.notMarkedList(mostListed))
	}
	for _, a := range s.attempts {
		fmt.Fprintln(&w)
		check.WriteReport(&w, a.result)
	}
	return w.String()
}
