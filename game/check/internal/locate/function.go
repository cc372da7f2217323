// Naming the function when no edit shows the line.

package locate

import (
	"math"
	"slices"
)

// likeliestFunction returns the function that holds much of the suspicion, if one does.
func (p *program) likeliestFunction() string {
	total, byFunction := 0.0, map[string]float64{}
	for n, s := range p.file.Statements {
		weight := math.Pow(p.suspicion(n), 2) * (4 + float64(min(len(s.Tokens), 20)))
		weight += p.looseEnd(n) * math.Pow(max(p.suspicion(n), p.suspicion(p.file.Parent(n))), 1.5)
		total += weight
		byFunction[s.Function] += weight
	}
	likeliest := ""
	for _, s := range p.file.Statements {
		if byFunction[s.Function] > byFunction[likeliest] {
			likeliest = s.Function
		}
	}
	if byFunction[likeliest] > 0.35*total && len(p.clues.Passing)+len(p.clues.Words) > 0 {
		return likeliest
	}
	return ""
}

// looseEnd says how much statement n looks as if something that goes with it is missing: it is an
// empty block, or names a variable that its function never uses.
func (p *program) looseEnd(n int) float64 {
	s := p.file.Statements[n]
	isUnused := func(name string) bool { return p.isUnused(s.Function, name) }
	switch {
	case s.Starts("pass") && n > 0 && !p.file.Statements[n-1].Starts("except"), s.Starts("global") && len(p.unset(n)) > 0:
		return 3000
	case s.Function != "" && !s.Starts("for", "def") && slices.ContainsFunc(assigned(s), isUnused):
		return 1000
	}
	return 0
}

// unset returns the names of a global statement that its function does nothing with.
func (p *program) unset(n int) (names []string) {
	s := p.file.Statements[n]
	for at, t := range s.Tokens {
		mentioned := false
		for m, other := range p.file.Statements {
			mentioned = mentioned || m != n && other.Function == s.Function && mentions(other, t.Text)
		}
		if s.IsVariable(at) && !mentioned {
			names = append(names, t.Text)
		}
	}
	return names
}
