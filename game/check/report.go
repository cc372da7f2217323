// The report on one file.

package check

import (
	"fmt"
	"io"
	"strings"

	"turtlelife/game/internal/text/terminal"
	"turtlelife/game/internal/text/wrap"
)

const lineWidth = 78

// WriteVerdict writes a report's first line.
func WriteVerdict(w io.Writer, r Result) {
	fmt.Fprintf(w, "%s: %s\n", terminal.Plain(r.File), r.Status.Words())
}

// WriteNext writes the one thing to do next, if there is any, after an empty line.
func WriteNext(w io.Writer, r Result) {
	if next := r.NextStep(); next != "" {
		fmt.Fprintln(w)
		paragraph(w, "", "Next: "+next)
	}
}

// screenLines is the most that a report has. The command adds a line of its own.
const screenLines = 44

// WriteReport writes the verdict, the one thing to do next, and a line for each part of a result. Then it
// explains the first finding in full, and each later one in short. What matters least is left out if there is no room.
func WriteReport(w io.Writer, r Result) {
	var page strings.Builder
	WriteVerdict(&page, r)
	WriteNext(&page, r)
	fmt.Fprintln(&page)
	notes := ""
	for _, p := range r.Parts() {
		fmt.Fprintln(&page, strings.TrimRight(fmt.Sprintf("  %-19s %-5s %s", p.Label, p.Verdict(), p.Mistake), " "))
		if (p.Status == Pass || p.Status == Skipped) && !strings.Contains(notes, p.Reason) {
			notes += " " + p.Reason
		}
	}
	var rest []string
	for n, p := range r.Findings() {
		if n > 0 {
			rest = append(rest, later(p))
			continue
		}
		if fmt.Fprintln(&page); p.Label != "" {
			fmt.Fprintln(&page, capital(p.Label))
		}
		if explain(&page, p.Part); p.Bonus && p.Status == Fail {
			paragraph(&page, "  ", "The bonus does not change the verdict.")
		}
	}
	rest = append(rest, notes)
	for _, warning := range r.Warnings {
		rest = append(rest, "Warning: "+warning)
	}
	room := func() int { return screenLines - strings.Count(page.String(), "\n") - 2 } // the version comes last
	for _, text := range rest {
		if text != "" && len(wrap.Words(text, lineWidth)) < room() {
			fmt.Fprintln(&page)
			paragraph(&page, "", text)
		}
	}
	if len(r.Printed) > 0 && room() > 2 {
		fmt.Fprintln(&page, "\nThe first lines that it printed")
		quote(&page, r.Printed[:min(len(r.Printed), room())]...)
	}
	if r.Version != "" && room() >= 0 {
		fmt.Fprintf(&page, "\nChecked with %s %s.\n", capital(r.Language), terminal.Plain(r.Version))
	}
	_, _ = io.WriteString(w, page.String())
}

// later words a finding that is not the first.
func later(p NamedPart) string {
	if p.Status == Unknown {
		return capital(p.Label) + ": " + p.Reason
	}
	return "Then, " + p.Label + ": " + strings.TrimPrefix(p.InShort(), "Mend the "+p.Label+". ")
}

func explain(w io.Writer, p Part) {
	paragraph(w, "  ", p.Reason)
	if p.CrashCode != "" {
		quoteCode(w, p.CrashLine, p.CrashCode)
	} else if p.Error != "" {
		quoteCode(w, p.Line, p.Code)
	}
	if len(p.Values) > 0 {
		paragraph(w, "  ", "At that moment: "+strings.Join(p.Values, "; ")+".")
	}
	if x := p.Example; x != nil {
		fmt.Fprintln(w)
		if drawExample(w, x) {
			fmt.Fprintln(w)
		}
		paragraph(w, "  ", x.HowToSee)
		quote(w, x.Puzzle...)
	}
	if p.Place() != "" && (p.Error == "" || p.CrashLine > 0) && !p.IsUnwritten() {
		paragraph(w, "  ", "Look at "+p.Where()+".")
		quoteCode(w, p.Line, p.Code)
	}
	if p.Notebook != "" {
		paragraph(w, "  ", "In the notebook, that is "+p.Notebook+".")
	}
	paragraph(w, "  ", strings.Join(p.Trace, " "))
	if p.Hint != "" && p.Mistake != "" {
		paragraph(w, "  ", fmt.Sprintf("Hint (%s): %s", p.Mistake, p.Hint))
	} else if p.Hint != "" {
		paragraph(w, "  ", "Hint: "+p.Hint)
	}
}

// quoteCode writes a line of the program with its number, if its text is known.
func quoteCode(w io.Writer, line int, code string) {
	if code != "" {
		quote(w, fmt.Sprintf("%d | %s", line, code))
	}
}

// quote writes the student's own lines, unwrapped.
func quote(w io.Writer, lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(w, strings.TrimRight("      "+terminal.Plain(line), " "))
	}
}

// paragraph writes text, which may quote the student's, as plain lines that fit.
func paragraph(w io.Writer, indent, text string) {
	for _, line := range wrap.Words(terminal.Plain(text), lineWidth-len(indent)) {
		fmt.Fprintln(w, indent+line)
	}
}
