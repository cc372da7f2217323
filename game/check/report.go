// The report on one file.

package check

import (
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"turtlelife/game/check/internal/result"
	"turtlelife/game/internal/text/terminal"
	"turtlelife/game/internal/text/wrap"
)

const lineWidth = 78

// WriteReport writes the verdict, the one thing to do next, a line for each
// part of a result, and an explanation of each that did not pass.
func WriteReport(w io.Writer, r Result) {
	WriteVerdict(w, r)
	WriteDetails(w, r)
}

// WriteVerdict writes a report's first line, which Locate never changes.
func WriteVerdict(w io.Writer, r Result) {
	fmt.Fprintf(w, "%s: %s\n", terminal.Plain(r.File), r.Status.Words())
}

// WriteNext writes the one thing to do next, if there is any, after an empty line.
func WriteNext(w io.Writer, r Result) {
	if next := r.Next(); next != "" {
		fmt.Fprintln(w)
		paragraph(w, "", "Next: "+next)
	}
}

// WriteDetails writes the rest of the report.
func WriteDetails(w io.Writer, r Result) {
	WriteNext(w, r)
	fmt.Fprintln(w)
	parts := r.Parts()
	for _, p := range parts {
		fmt.Fprintln(w, strings.TrimRight(fmt.Sprintf("  %-19s %-5s %s", p.Label, p.Verdict(), p.Mistake), " "))
	}
	if r.Program != nil {
		fmt.Fprintln(w)
		explain(w, *r.Program)
	}
	var told []Part
	for _, p := range parts {
		if p.Reason == "" || slices.ContainsFunc(told, func(earlier Part) bool { return repeats(p, earlier) }) {
			continue
		}
		heading := p.Label
		if p.Key == "constant" && sameApartFromBoundary(r.Periodic, p.Part) {
			heading = "both boundaries"
		}
		fmt.Fprintf(w, "\n%s\n", capital(heading))
		explain(w, withoutWhatWasTold(p.Part, told))
		if told = append(told, p.Part); p.Bonus && p.Status == Fail {
			paragraph(w, "  ", "The bonus does not change the verdict.")
		}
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

func capital(text string) string {
	if text == "" {
		return ""
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// repeats reports whether a part has nothing to add to an earlier one.
func repeats(p NamedPart, earlier Part) bool {
	sameCrash := p.Error != "" && p.Reason == earlier.Reason
	unwritten := earlier.Mistake == result.NotStarted || earlier.Mistake == result.NotWritten
	return sameCrash || unwritten && p.Reason == earlier.Reason || p.Key == "periodic" && sameApartFromBoundary(p.Part, earlier)
}

// withoutWhatWasTold leaves out a place, a trace or a hint that an earlier part has given.
func withoutWhatWasTold(p Part, told []Part) Part {
	own := p
	for _, earlier := range told {
		if earlier.Place() == own.Place() && own.Error == "" && (own.Line > 0 || earlier.Hint == own.Hint) {
			p.Function, p.Line, p.Code, p.Notebook = "", 0, "", ""
		}
		if earlier.Hint == own.Hint || own.Mistake != "" && earlier.Mistake == own.Mistake {
			p.Hint = ""
		}
		if slices.Equal(earlier.Trace, own.Trace) {
			p.Trace = nil
		}
	}
	return p
}

func sameApartFromBoundary(a, b Part) bool {
	if a.Example != nil && b.Example != nil {
		example := *a.Example
		example.Boundary, example.HowToSee = b.Example.Boundary, b.Example.HowToSee
		a.Example = &example
	}
	return reflect.DeepEqual(a, b)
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
	paragraph(w, "  ", strings.Join(p.Trace, " "))
	if p.Place() != "" && (p.Line == 0 || !strings.Contains(p.Reason, p.Place())) && p.Mistake != result.NotWritten {
		paragraph(w, "  ", "Look at "+result.Where(p)+".")
	}
	if p.Code != "" {
		quote(w, fmt.Sprintf("%d | %s", p.Line, p.Code))
	}
	if p.Notebook != "" {
		paragraph(w, "  ", "In the notebook, that is "+p.Notebook+".")
	}
	if len(p.Values) > 0 {
		paragraph(w, "  ", "At that moment: "+strings.Join(p.Values, "; ")+".")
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
