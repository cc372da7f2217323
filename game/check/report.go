// The report on one file.

package check

import (
	"fmt"
	"io"
	"strings"

	"turtlelife/game/check/internal/result"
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

// WriteReport writes the verdict, the one thing to do next, and a line for each part of
// a result. Then it explains the first finding in full, and each later one in short.
func WriteReport(w io.Writer, r Result) {
	WriteVerdict(w, r)
	WriteNext(w, r)
	fmt.Fprintln(w)
	notes := ""
	for _, p := range r.Parts() {
		fmt.Fprintln(w, strings.TrimRight(fmt.Sprintf("  %-19s %-5s %s", p.Label, p.Verdict(), p.Mistake), " "))
		if (p.Status == Pass || p.Status == Skipped) && !strings.Contains(notes, p.Reason) {
			notes += " " + p.Reason
		}
	}
	for n, p := range r.Findings() {
		if fmt.Fprintln(w); n > 0 {
			paragraph(w, "", later(p))
			continue
		}
		if p.Label != "" {
			fmt.Fprintln(w, capital(p.Label))
		}
		if explain(w, p.Part); p.Bonus && p.Status == Fail {
			paragraph(w, "  ", "The bonus does not change the verdict.")
		}
	}
	if notes != "" {
		fmt.Fprintln(w)
		paragraph(w, "", notes)
	}
	for _, warning := range r.Warnings {
		fmt.Fprintln(w)
		paragraph(w, "", "Warning: "+warning)
	}
	if len(r.Printed) > 0 {
		fmt.Fprintln(w, "\nThe first lines that it printed")
		quote(w, r.Printed...)
	}
	if r.Version != "" {
		fmt.Fprintf(w, "\nChecked with %s %s.\n", capital(r.Language), terminal.Plain(r.Version))
	}
}

// later words a finding that is not the first.
func later(p NamedPart) string {
	switch {
	case p.Status == Unknown:
		return capital(p.Label) + ": " + p.Reason
	case p.Place() == "" && p.Mistake != result.NotWritten || p.Error != "":
		return "Then, " + p.Label + ": " + strings.TrimSpace(p.Reason+" "+p.Hint)
	}
	return "Then, " + p.Label + ": " + p.InShort()
}

func explain(w io.Writer, p Part) {
	paragraph(w, "  ", p.Reason)
	if x := p.Example; x != nil {
		fmt.Fprintln(w)
		if drawExample(w, x) {
			fmt.Fprintln(w)
		}
		paragraph(w, "  ", x.HowToSee)
		quote(w, x.Puzzle...)
	}
	if p.CrashCode != "" {
		quote(w, fmt.Sprintf("%d | %s", p.CrashLine, p.CrashCode))
	} else if p.Error != "" && p.Code != "" {
		quote(w, fmt.Sprintf("%d | %s", p.Line, p.Code))
	}
	if len(p.Values) > 0 {
		paragraph(w, "  ", "At that moment: "+strings.Join(p.Values, "; ")+".")
	}
	paragraph(w, "  ", strings.Join(p.Trace, " "))
	if p.Place() != "" && (p.Error == "" || p.CrashLine > 0) && !p.IsUnwritten() {
		paragraph(w, "  ", "Look at "+p.Where()+".")
		if p.Code != "" {
			quote(w, fmt.Sprintf("%d | %s", p.Line, p.Code))
		}
	}
	if p.Notebook != "" {
		paragraph(w, "  ", "In the notebook, that is "+p.Notebook+".")
	}
	if p.Hint != "" && p.Mistake != "" {
		paragraph(w, "  ", fmt.Sprintf("Hint (%s): %s", p.Mistake, p.Hint))
	} else if p.Hint != "" {
		paragraph(w, "  ", "Hint: "+p.Hint)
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
