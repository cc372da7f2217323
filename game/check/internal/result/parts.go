// A result's parts in order, for any report.

package result

import (
	"cmp"
	"fmt"
	"strings"
)

// A NamedPart is a part, with what a report needs to know about it.
type NamedPart struct {
	Part
	Key      string // its field in JSON
	Label    string
	Bonus    bool // it never changes the verdict
	Advisory bool // it only helps to explain another part, so it earns no points

	ifSkipped string
}

// Parts lists the parts of the result's exercise, in the report's order. Program is not among them.
func (r Result) Parts() []NamedPart {
	clicking := NamedPart{Part: r.Clicking, Key: "clicking", Label: "clicking", ifSkipped: "not used"}
	if r.Exercise == LightsOut {
		return []NamedPart{
			{Part: r.Drawing, Key: "drawing", Label: "drawing"},
			clicking,
			{Part: r.Toggling, Key: "toggling", Label: "toggling"},
			{Part: r.Winning, Key: "winning", Label: "winning"},
		}
	}
	return []NamedPart{
		clicking,
		{Part: r.Neighbours, Key: "neighbours", Label: "neighbours", Advisory: true},
		{Part: r.Constant, Key: "constant", Label: "constant boundary"},
		{Part: r.Periodic, Key: "periodic", Label: "periodic boundary"},
		{Part: r.Colours, Key: "colours", Label: "colours"},
		{Part: r.Fade, Key: "fade", Label: "fade (bonus)", Bonus: true, ifSkipped: "not attempted"},
	}
}

// Verdict returns the part's status in a report's words.
func (p NamedPart) Verdict() string {
	switch {
	case p.Part == Unchecked || p.Status == "":
		return "not checked"
	case p.Status == Skipped:
		return cmp.Or(p.ifSkipped, "skipped")
	}
	return p.Status.Words()
}

// Words returns the status as a report writes it.
func (s Status) Words() string {
	return cmp.Or(map[Status]string{Fail: "FAIL", Unknown: "cannot tell"}[s], string(s))
}

// Place says where to look, as in "line 47, in getNeighbors". It is empty if that is not known.
func (p Part) Place() string {
	if p.Line == 0 {
		return p.Function
	}
	place := fmt.Sprintf("line %d", p.Line)
	if p.File != "" {
		place += " of " + p.File
	}
	if p.Function != "" {
		place += ", in " + p.Function
	}
	return place
}

// Next returns the one thing to do next, or nothing if all is done.
func (r Result) Next() string {
	if r.Program != nil {
		return r.Program.next("")
	}
	for _, status := range []Status{Fail, Unknown} {
		for _, p := range r.Parts() {
			if p.Status == status && p.Reason != "" && (r.Status == status && !p.Bonus || r.Status == Pass && status == Fail) {
				return p.next(p.Label)
			}
		}
	}
	return ""
}

func (p Part) next(label string) string {
	switch {
	case p.Mistake == NotStarted:
		return firstSentence(cmp.Or(p.Hint, p.Reason))
	case p.Status == Unknown:
		return "Run it yourself, since the checker cannot tell. " + firstSentence(p.Reason)
	case p.Error != "" && p.Place() != "":
		return fmt.Sprintf("Mend the %s at %s.", p.Error, p.Place())
	case p.Place() != "":
		return fmt.Sprintf("Look at %s. %s", p.Place(), firstSentence(cmp.Or(p.Hint, p.Reason)))
	case label != "":
		return fmt.Sprintf("Mend the %s. %s", label, firstSentence(cmp.Or(p.Hint, p.Reason)))
	}
	return firstSentence(p.Reason)
}

func firstSentence(text string) string {
	if first, _, more := strings.Cut(text, ". "); more {
		return first + "."
	}
	return text
}
