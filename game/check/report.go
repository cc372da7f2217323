// The report on one file.

package check

import (
	"fmt"
	"io"
	"reflect"
	"strings"
	"unicode/utf8"

	"turtlelife/game/internal/program"
	"turtlelife/game/internal/terminal"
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

// WriteDetails writes the rest of the report.
func WriteDetails(w io.Writer, r Result) {
	if next := r.Next(); next != "" {
		fmt.Fprintln(w)
		paragraph(w, "", "Next: "+next)
	}
	fmt.Fprintln(w)
	parts := r.Parts()
	for _, p := range parts {
		fmt.Fprintln(w, strings.TrimRight(fmt.Sprintf("  %-19s %-5s %s", p.Label, p.Verdict(), p.Mistake), " "))
	}
	if r.Program != nil {
		fmt.Fprintln(w)
		explain(w, r.File, *r.Program)
	}
	for n, p := range parts {
		if p.Reason == "" {
			continue
		}
		fmt.Fprintf(w, "\n%s\n", capital(p.Label))
		if n > 0 && sameApartFromBoundary(p.Part, parts[n-1].Part) {
			paragraph(w, "  ", "The same as above.")
			continue
		}
		explain(w, r.File, p.Part)
		if p.Bonus && p.Status == Fail {
			paragraph(w, "  ", "The bonus does not change the verdict.")
		}
	}
	for _, warning := range r.Warnings.List() {
		fmt.Fprintln(w)
		paragraph(w, "", "Warning: "+warning)
	}
	if r.Printed != "" {
		fmt.Fprintln(w, "\nThe first lines that it printed")
		quote(w, r.Printed.List()...)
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

func sameApartFromBoundary(a, b Part) bool {
	if a.Example != nil && b.Example != nil {
		example := *a.Example
		example.Boundary, example.HowToSee = b.Example.Boundary, b.Example.HowToSee
		a.Example = &example
	}
	return reflect.DeepEqual(a, b)
}

func explain(w io.Writer, path string, p Part) {
	paragraph(w, "  ", p.Reason)
	if x := p.Example; x != nil {
		fmt.Fprintln(w)
		if drawExample(w, x) {
			fmt.Fprintln(w)
		}
		paragraph(w, "  ", x.HowToSee)
	}
	if place := p.Place(); !strings.Contains(p.Reason, place) {
		paragraph(w, "  ", "Look at "+place+".")
	}
	if p.Code != "" {
		quote(w, fmt.Sprintf("%d | %s", p.Line, p.Code))
	}
	if p.Line > 0 && p.File == "" {
		if place := program.PlaceInNotebook(path, p.Line); place != "" {
			paragraph(w, "  ", "In the notebook, that is "+place+".")
		}
	}
	if p.Values != "" {
		paragraph(w, "  ", "At that moment: "+strings.Join(p.Values.List(), "; ")+".")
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
	current := ""
	for word := range strings.FieldsSeq(terminal.Plain(text)) {
		if current != "" && utf8.RuneCountInString(indent+current+" "+word) > lineWidth {
			fmt.Fprintln(w, indent+current)
			current = ""
		}
		current = strings.TrimPrefix(current+" "+word, " ")
	}
	if current != "" {
		fmt.Fprintln(w, indent+current)
	}
}
