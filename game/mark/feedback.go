// What goes back to the students: worksheet.csv and feedback.zip.

package mark

import (
	"archive/zip"
	"fmt"
	"html"
	"io"
	"strings"
	"time"

	"turtlelife/game/check"
	"turtlelife/game/internal/terminal"
	"turtlelife/game/mark/internal/handin"
)

func (c *class) writeWorksheet(w io.Writer) error {
	for _, s := range c.where(func(s *student) bool { return s.row != nil && !s.row.Locked }) {
		if s.getsGrade() {
			c.sheet.SetGrade(*s.row, s.points.grade())
		}
		// A person who gave a grade has settled the checker's doubt.
		if s.row.Comment == "" && (s.doubt == "" || s.needsPerson()) {
			c.sheet.SetComment(*s.row, s.comment())
		}
	}
	return c.sheet.Write(w)
}

// comment is HTML, which is how Moodle stores it.
func (s *student) comment() string {
	lines := []string{"Not marked automatically. " + s.doubt}
	if s.doubt == "" {
		r := s.marked.result()
		var parts []string
		for _, p := range r.Parts() {
			if !p.Advisory {
				parts = append(parts, p.Label+": "+p.Verdict())
			}
		}
		lines = []string{fmt.Sprintf("Marked %s. %s.", r.File, capital(strings.Join(parts, ", "))), r.Next()}
	}
	comment := ""
	for _, line := range lines {
		if line != "" {
			comment += "<p>" + html.EscapeString(terminal.Plain(line)) + "</p>"
		}
	}
	return comment
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

func (c *class) writeFeedback(w io.Writer) error {
	archive := zip.NewWriter(w)
	taken := map[string]bool{}
	for _, s := range c.where(func(s *student) bool { return s.handedIn != nil }) {
		folder := s.feedbackFolder()
		for taken[strings.ToLower(folder)] { // only students with no id can clash
			folder += "+"
		}
		taken[strings.ToLower(folder)] = true
		file, err := archive.CreateHeader(&zip.FileHeader{Name: folder + "/feedback.txt", Method: zip.Deflate, Modified: time.Now()})
		if err != nil {
			return err
		}
		s.writeReport(file) // Close reports a failed write
	}
	return archive.Close()
}

// feedbackFolder is named as Moodle named the submission. Moodle splits the
// name at underscores, and before version 4.1 it needs the last one.
func (s *student) feedbackFolder() string {
	if s.id == "" {
		return handin.SafeName(s.name)
	}
	name := s.handedIn.Name
	if s.handedIn.ID == "" {
		name = s.name
	}
	return handin.SafeName(strings.ReplaceAll(name, "_", " ")+"_") + s.id + "_assignsubmission_file_"
}

// writeReport says nothing of any other student.
func (s *student) writeReport(w io.Writer) {
	paragraph(w, "", "", "Feedback for "+s.name)
	if s.getsGrade() {
		fmt.Fprintf(w, "Grade: %s\n", s.points.words())
	} else if s.needsPerson() {
		paragraph(w, "", "", "Not marked automatically. "+s.doubt)
	}
	if s.marked != nil {
		paragraph(w, "", "  ", "Marked: "+s.marked.names())
	}
	if len(s.notMarked) > 0 {
		paragraph(w, "", "  ", "Not marked: "+s.notMarkedList(mostListed))
	}
	for _, a := range s.attempts {
		fmt.Fprintln(w)
		r := a.result()
		check.WriteVerdict(w, r)
		r.File = "" // it is only a name here, and WriteDetails would look for a notebook by it
		check.WriteDetails(w, r)
	}
}

// mostListed is the most files that are named among those not marked.
const mostListed = 30

func (p points) words() string {
	text := fmt.Sprintf("%g of %g", p.grade(), p.maximum)
	if p.bonus > 0 {
		text += fmt.Sprintf(" (%g for the required parts, and a bonus of %g that stops at the maximum)", p.required, p.bonus)
	}
	return text
}

// names lists the program's files.
func (a *attempt) names() string {
	var names []string
	for _, file := range a.sources {
		names = append(names, file.name)
	}
	return strings.Join(names, ", ")
}
