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

func (c *class) writeSummary(w io.Writer) {
	section := func(title string, items []string) {
		if len(items) > 0 {
			fmt.Fprintln(w, title)
			for _, item := range items {
				paragraph(w, "  ", "    ", item)
			}
			fmt.Fprintln(w)
		}
	}
	say := func(isSo bool, format string, args ...any) {
		if isSo {
			paragraph(w, "", "  ", fmt.Sprintf(format, args...))
		}
	}
	var waiting []string
	for _, s := range c.whoAre(needsPerson) {
		waiting = append(waiting, s.label()+": "+s.doubtForMarker())
	}
	section("Needs a person", waiting)
	section("Notes", c.notes)
	section("Changed since the last round", c.changes)
	standing := c.Settings.standing(c.options.Settings)
	absent := c.where(func(s *student) bool { return s.Current != nil && s.arrived == nil })
	written := slices.DeleteFunc(c.out.written, func(name string) bool { return name[0] == '.' })
	say(true, "%s", c.totals())
	say(standing != nil, "These options stand from an earlier round: %s", strings.Join(standing, " "))
	say(absent != nil, "The files of %s are from an earlier round.", count(len(absent), "student"))
	say(c.laterRound, "Ran %s, and found changes for %s.", count(c.ran, "program"), count(len(c.changes), "student"))
	say(c.out.earlier != "", "Moved the earlier results to %s", c.out.earlier)
	say(c.out.unchanged, "The results in %s are as they were.", c.out.folder)
	say(len(written) > 0, "Wrote %s in %s", strings.Join(written, ", "), c.out.folder)
	say(waiting != nil, "Next: look at index.html, fill in %s, and run this command again.", decisionsFile)
	say(c.sheet == nil && slices.ContainsFunc(c.Students, (*student).hasRow), "To get a %s to upload, add --worksheet with a new download.", sheetFile)
	if c.sheet != nil {
		say(c.sheet.Uploads() == 0, "%s has no rows, since none would change anything.", sheetFile)
		say(c.sheet.Uploads() > 0, "%s has %s to upload, with \"Allow updating records\" unticked. If Moodle skips some, they have changed since "+
			"your download: download the worksheet again, and run this again.", sheetFile, count(c.sheet.Uploads(), "row"))
	}
}

// totals accounts for every student.
func (c *class) totals() string {
	text := fmt.Sprintf("%s: %d graded", count(len(c.Students), "student"), len(c.whoAre(checked))+len(c.whoAre(decided)))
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

func oneLine(texts ...string) string {
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}
