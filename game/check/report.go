// The report on one file.

package check

import (
	"fmt"
	"io"
	"reflect"
	"strings"
	"unicode/utf8"

	"turtlelife/game/internal/terminal"
)

const lineWidth = 78

type line struct {
	name     string
	part     Part
	ifUnused string // the words for Skipped
}

func (r Result) lines() []line {
	return []line{
		{"clicking", r.Clicking, "not used"}, {"constant boundary", r.Constant, ""}, {"periodic boundary", r.Periodic, ""},
		{"colours", r.Colours, ""}, {"fade (bonus)", r.Fade, "not attempted"},
	}
}

var statusWords = map[Status]string{Pass: "pass", Fail: "FAIL", Unknown: "cannot tell"}

func (l line) verdict() string {
	switch {
	case l.part == unchecked:
		return "not checked"
	case l.part.Status == Skipped:
		return l.ifUnused
	}
	return statusWords[l.part.Status]
}

// WriteReport writes a line for each part of a result, and explains each that did not pass.
func WriteReport(w io.Writer, r Result) {
	fmt.Fprintf(w, "%s: %s\n\n", terminal.Plain(r.File), statusWords[r.Status])
	lines := r.lines()
	for _, l := range lines {
		fmt.Fprintln(w, strings.TrimRight(fmt.Sprintf("  %-19s %-5s %s", l.name, l.verdict(), l.part.Mistake), " "))
	}
	if r.Program != nil {
		fmt.Fprintln(w)
		paragraph(w, "", r.Program.Reason)
	}
	for n, l := range lines {
		if l.part.Reason == "" {
			continue
		}
		fmt.Fprintf(w, "\n%s\n", strings.ToUpper(l.name[:1])+l.name[1:])
		switch {
		case n > 0 && sameApartFromBoundary(l.part, lines[n-1].part):
			paragraph(w, "  ", "The same as above.")
		case n == len(lines)-1 && l.part.Status == Fail:
			explain(w, l)
			paragraph(w, "  ", "The bonus does not change the verdict.")
		default:
			explain(w, l)
		}
	}
}

func sameApartFromBoundary(a, b Part) bool {
	if a.Example != nil && b.Example != nil {
		example := *a.Example
		example.Boundary = b.Example.Boundary
		a.Example = &example
	}
	return reflect.DeepEqual(a, b)
}

func explain(w io.Writer, l line) {
	paragraph(w, "  ", l.part.Reason)
	x := l.part.Example
	if x == nil {
		return
	}
	fmt.Fprintln(w)
	if drawExample(w, x, l.name == "colours") {
		fmt.Fprintln(w)
	}
	paragraph(w, "  ", howToSee(x))
	if l.part.Mistake != "" {
		paragraph(w, "  ", fmt.Sprintf("Hint (%s): %s", l.part.Mistake, l.part.Hint))
	} else if l.part.Hint != "" {
		paragraph(w, "  ", "Hint: "+l.part.Hint)
	} else if l.part.Status == Fail && strings.HasSuffix(l.name, "boundary") {
		paragraph(w, "  ", "This matches none of the mistakes that the checker knows.")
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
	fmt.Fprintln(w, indent+current)
}
