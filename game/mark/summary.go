// What is printed at the end.

package mark

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"turtlelife/game/internal/text/terminal"
	"turtlelife/game/internal/text/wrap"
)

func (c *class) writeSummary(w io.Writer, out *output) {
	section := func(title string, items []string) {
		if len(items) > 0 {
			fmt.Fprintln(w, title)
			for _, item := range items {
				paragraph(w, "  ", "    ", item)
			}
			fmt.Fprintln(w)
		}
	}
	var waiting []string
	for _, s := range c.whoAre(needsPerson) {
		waiting = append(waiting, s.label()+": "+s.doubtForMarker())
	}
	section("Needs a person", waiting)
	section("Notes", c.notes)
	section("Changed since the last round", c.changes)
	paragraph(w, "", "", c.totals())
	if c.laterRound {
		fmt.Fprintf(w, "Ran %s, and found changes for %s.\n", count(c.ran, "program"), count(len(c.changes), "student"))
	}
	if len(out.moved) > 0 {
		fmt.Fprintf(w, "Moved the earlier %s to %s\n", strings.Join(out.moved, ", "), terminal.Plain(out.earlier))
	}
	shown := slices.DeleteFunc(out.written, func(name string) bool { return name[0] == '.' })
	fmt.Fprintf(w, "Wrote %s in %s\n", strings.Join(shown, ", "), terminal.Plain(out.folder))
	if len(waiting) > 0 {
		fmt.Fprintf(w, "Next: look at index.html, fill in %s, and run this command again.\n", decisionsFile)
	}
}

// totals accounts for every student.
func (c *class) totals() string {
	text := fmt.Sprintf("%s: %d graded", count(len(c.students), "student"), len(c.whoAre(checked))+len(c.whoAre(decided)))
	text += fmt.Sprintf(", %d for a person", len(c.whoAre(needsPerson)))
	if n := len(c.whoAre(kept)); n > 0 {
		text += fmt.Sprintf(", %d with a grade already", n)
	}
	if n := len(c.whoAre(leftAlone)); n > 0 {
		text += fmt.Sprintf(", %d left alone", n)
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
	for _, line := range wrap.Words(terminal.Plain(text), 78-len(later)) {
		fmt.Fprintln(w, indent+line)
		indent = later
	}
}
