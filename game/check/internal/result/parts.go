// A result's parts in order, for any report.

package result

import (
	"cmp"
	"fmt"
	"slices"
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
		{Part: r.Rule, Key: "rule", Label: "rule", Advisory: true},
		{Part: r.Passes, Key: "passes", Label: "two passes", Advisory: true},
		{Part: r.Constant, Key: "constant", Label: "constant boundary"},
		{Part: r.Periodic, Key: "periodic", Label: "periodic boundary"},
		{Part: r.Colours, Key: "colours", Label: "colours"},
		{Part: r.Fade, Key: "fade", Label: "fade (bonus)", Bonus: true, ifSkipped: "not attempted"},
	}
}

// Verdict returns the part's status in a report's words.
func (p NamedPart) Verdict() string {
	switch {
	case p.Is(Unchecked) || p.Status == "":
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

// Where is Place for a sentence. It says "the function start", since "look at start" reads as "the beginning".
func Where(p Part) string {
	if p.Line == 0 && p.Function != "" {
		return "the function " + p.Function
	}
	return p.Place()
}

// Next returns the one thing to do next, or nothing if all is done.
func (r Result) Next() string {
	if p := First(r); p.Status != "" {
		return p.next(p.Label)
	}
	return ""
}

// First returns the part to mend first, if there is one. The order is that of the work:
// the program runs; counting; the rule; two passes; colours; the bonus.
func First(r Result) NamedPart {
	if r.Program != nil {
		return NamedPart{Part: *r.Program}
	}
	parts := slices.DeleteFunc(r.Parts(), func(p NamedPart) bool {
		if r.Status == Pass {
			return !p.Bonus || p.Status != Fail
		}
		return p.Bonus || p.Status != r.Status || p.Reason == ""
	})
	// A crash that does not happen with the right counts comes from the counting.
	fromCounting := r.Neighbours.Status == Fail && r.Rule.Error == "" && r.Rule.Status != Unknown
	for _, p := range parts {
		if p.Error != "" && (p.Advisory || !fromCounting) {
			return p
		}
	}
	if len(parts) == 0 {
		return NamedPart{}
	}
	return parts[0]
}

func (p Part) next(label string) string {
	switch {
	case p.Mistake == NotStarted || p.Mistake == NotWritten:
		return firstSentence(cmp.Or(p.Hint, p.Reason))
	case p.Status == Unknown:
		return "Run it yourself, since the checker cannot tell. " + firstSentence(p.Reason)
	case p.Error != "" && p.Place() != "":
		return fmt.Sprintf("Mend the %s at %s.", p.Error, Where(p))
	case p.Place() != "":
		return fmt.Sprintf("Look at %s. %s", Where(p), firstSentence(cmp.Or(p.Hint, p.Reason)))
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
