// What is printed at the end.

package mark

import (
	"fmt"
	"io"
	"strings"

	"turtlelife/game/internal/terminal"
	"turtlelife/game/internal/textwidth"
)

func (c *class) writeSummary(w io.Writer, out *output) {
	if waiting := c.where((*student).needsPerson); len(waiting) > 0 {
		fmt.Fprintln(w, "Needs a person")
		for _, s := range waiting {
			paragraph(w, "  ", "    ", s.label()+": "+s.doubt)
		}
		fmt.Fprintln(w)
	}
	if len(c.notes) > 0 {
		fmt.Fprintln(w, "Notes")
		for _, note := range c.notes {
			paragraph(w, "  ", "    ", note)
		}
		fmt.Fprintln(w)
	}
	paragraph(w, "", "", c.totals())
	if len(out.moved) > 0 {
		fmt.Fprintf(w, "Moved the earlier %s to %s\n", strings.Join(out.moved, ", "), terminal.Plain(out.earlier))
	}
	fmt.Fprintf(w, "Wrote %s in %s\n", strings.Join(out.written, ", "), terminal.Plain(out.folder))
}

// totals accounts for every student.
func (c *class) totals() string {
	graded, waiting := len(c.where((*student).getsGrade)), len(c.where((*student).needsPerson))
	text := fmt.Sprintf("%s: %d graded, %d for a person", count(len(c.students), "student"), graded, waiting)
	if kept := len(c.students) - graded - waiting; kept > 0 {
		text += fmt.Sprintf(", %d with a grade already", kept)
	}
	return text + "."
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// paragraph writes text, which may quote a student's, as plain lines that fit in 80 columns.
func paragraph(w io.Writer, indent, later, text string) {
	for _, line := range textwidth.Wrap(terminal.Plain(text), 78-len(later)) {
		fmt.Fprintln(w, indent+line)
		indent = later
	}
}
