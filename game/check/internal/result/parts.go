// A result's parts in order, and its findings in the order of the work.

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

// ByKey returns each part, so that it can be changed. Program is there only if it is set.
func (r *Result) ByKey() map[string]*Part {
	parts := map[string]*Part{
		"clicking": &r.Clicking, "neighbours": &r.Neighbours, "rule": &r.Rule, "passes": &r.Passes,
		"constant": &r.Constant, "periodic": &r.Periodic, "colours": &r.Colours, "fade": &r.Fade,
		"drawing": &r.Drawing, "toggling": &r.Toggling, "winning": &r.Winning,
	}
	if r.Program != nil {
		parts["program"] = r.Program
	}
	return parts
}

// Verdict returns the part's status in a report's words.
func (p NamedPart) Verdict() string {
	switch {
	case p.IsUnchecked() || p.Status == "":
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
func (p Part) Where() string {
	if p.Line == 0 && p.Function != "" {
		return "the function " + p.Function
	}
	return p.Place()
}

// Findings lists what is to be mended, once each, in the order of the work: the program
// runs; clicking; counting; the rule; two passes; what else a boundary shows; colours; the bonus.
func (r Result) Findings() (findings []NamedPart) {
	if r.Program != nil {
		return []NamedPart{{Part: *r.Program, Key: "program"}}
	}
	for _, p := range r.Parts() {
		same := slices.IndexFunc(findings, func(earlier NamedPart) bool {
			alike := earlier.Key == "constant" && p.Key == "periodic" && earlier.Status == p.Status && earlier.Mistake == p.Mistake && earlier.Error == p.Error
			return earlier.Reason == p.Reason || alike || p.Line > 0 && earlier.Line == p.Line && earlier.File == p.File
		})
		switch {
		case p.Reason == "" || p.Status == Pass || p.Status == Skipped || p.ByJob != "":
		case same < 0:
			findings = append(findings, p)
		case findings[same].Key == "constant" && p.Key == "periodic":
			findings[same].Label = "game under both boundaries"
		}
	}
	urgency := func(p NamedPart) int {
		return slices.Index([]bool{p.Status == Fail && p.Error != "", p.Status == Fail && !p.Bonus, !p.Bonus, true}, true)
	}
	slices.SortStableFunc(findings, func(a, b NamedPart) int { return urgency(a) - urgency(b) })
	return findings
}

// First returns the part to mend first. It has no Status if all is done.
func (r Result) First() NamedPart {
	if findings := r.Findings(); findings != nil && (r.Status != Pass || findings[0].Status == Fail) {
		return findings[0]
	}
	return NamedPart{}
}

// Settle ends the search for places. Each boundary takes that of the job which it fails by, and Next is set.
func (r *Result) Settle() {
	parts := r.ByKey()
	for _, p := range parts {
		if job, byJob := parts[p.ByJob]; byJob && job.Place() != "" {
			p.PointTo(job.File, job.Line, job.Function, job.Code)
		}
		p.Why, p.Passes = nil, nil
	}
	if first := r.First(); first.Status != "" {
		r.Next = &Next{first.InShort(), first.Function, first.Line, first.File}
	}
}

// NextStep returns the words of Next, or nothing if all is done.
func (r Result) NextStep() string { return r.First().InShort() }

// Crash says where the program crashed or was stopped, as in "line 47". It is empty if that is the part's Place.
func (p Part) Crash() string { return Part{Line: p.CrashLine, File: p.CrashFile}.Place() }

// InShort says what to do about a part, in a sentence or two.
func (p NamedPart) InShort() string {
	gist := firstSentence(cmp.Or(p.Gist, p.Hint, p.Reason))
	switch {
	case p.IsUnwritten():
		return firstSentence(cmp.Or(p.Hint, p.Reason))
	case p.Status == Unknown:
		return "Run it yourself, since the checker cannot tell. " + firstSentence(p.Reason)
	case p.Error != "" && p.Line > 0 && p.CrashLine == 0:
		return strings.TrimSpace(fmt.Sprintf("Mend the %s at %s. %s", p.Error, p.Where(), firstSentence(p.Hint)))
	case p.Error != "" && p.Place() != "" && p.CrashLine > 0 && p.Gist == "":
		return fmt.Sprintf("Look at %s. It leads to the %s on %s.", p.Where(), p.Error, p.Crash())
	case p.Place() != "":
		return fmt.Sprintf("Look at %s. %s", p.Where(), gist)
	case p.Error != "" && p.CrashLine > 0 && p.Gist == "":
		return fmt.Sprintf("Find what leads to the %s on %s. %s", p.Error, p.Crash(), firstSentence(cmp.Or(p.Hint, "The cause may lie in another line.")))
	case p.Error != "" && p.Gist == "": // the whole file is at fault
		return firstSentence(p.Reason)
	case p.Label != "" && p.Gist == "" && (p.Hint == "" || p.Mistake != ""):
		return fmt.Sprintf("Mend the %s. %s", p.Label, gist)
	}
	return gist
}

func firstSentence(text string) string {
	if first, _, more := strings.Cut(text, ". "); more {
		return first + "."
	}
	return text
}
