// Questions about one of check's results.

package mark

import (
	"cmp"
	"slices"

	"turtlelife/game/check"
)

// allParts is a result's parts, or else the problem that kept them from being checked.
func allParts(r check.Result) []check.NamedPart {
	if r.Program != nil {
		return []check.NamedPart{{Part: *r.Program, Label: "the program"}}
	}
	return r.Parts()
}

func notStarted(r check.Result) bool {
	return slices.ContainsFunc(allParts(r), func(p check.NamedPart) bool { return p.Mistake == "not-started" })
}

// verdicts returns a text that is the same for results whose parts have the same verdicts.
func verdicts(r check.Result) (all string) {
	for _, p := range allParts(r) {
		all += p.Key + " " + p.Verdict() + "\n"
	}
	return all
}

// A mistake is a kind of failure, which many students may share.
type mistake struct {
	name string
	part check.NamedPart // the first that shows it
}

// mistakes names each failure by its id or its exception. Only a result with neither has them named by part.
func mistakes(r check.Result) []mistake {
	var named, unnamed []mistake
	for _, p := range allParts(r) {
		name := cmp.Or(p.Mistake, p.Error)
		switch {
		case p.Status != check.Fail, slices.ContainsFunc(named, func(m mistake) bool { return m.name == name }):
		case name != "":
			named = append(named, mistake{name, p})
		case !p.Advisory:
			unnamed = append(unnamed, mistake{p.Label + " fails", p})
		}
	}
	if len(named) > 0 {
		return named
	}
	return unnamed
}

var exerciseNames = map[string]string{"life": "Life", "lightsout": "Lights Out"}
