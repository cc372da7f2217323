// Putting the edits in order, the likeliest first.

package locate

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"turtlelife/game/check/internal/pysource"
)

func (p *program) likeliestEdits() (edits []edit) {
	for n, s := range p.file.Statements {
		if mentions(s, p.clues.Spare...) {
			continue
		}
		suspicion := p.suspicion(n)
		for _, e := range append(p.moves(n), p.additions(n)...) {
			e.odds *= max(suspicion, p.suspicion(n-1)/2, p.suspicion(n+1)/2, 0.03)
			edits = append(edits, e)
		}
		if suspicion == 0 {
			continue // an edit within a line that never ran changes nothing
		}
		whole, own := s.Span(0, len(s.Tokens)-1), map[string]int{}
		for _, phrase := range phrases(s) {
			own[phrase]++
		}
		before := p.naturalness(s, own)
		for _, e := range p.changes(n) {
			after := pysource.Parse(p.file.Source[whole.Start:e.Start] + e.Text + p.file.Source[e.End:whole.End])
			if len(after.Statements) == 1 {
				after.Statements[0].Function = s.Function
				e.odds *= suspicion * math.Exp(p.naturalness(after.Statements[0], own)-before) * p.usualness(e)
				edits = append(edits, e)
			}
		}
	}
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(b.odds, a.odds) })
	tried := map[pysource.Edit]bool{}
	return slices.DeleteFunc(edits, func(e edit) bool {
		again := tried[e.Edit]
		tried[e.Edit] = true
		return again || e.odds == 0
	})
}

// naturalness is higher for a statement that is like the rest of the program,
// since people repeat themselves and a slip is a one-off. own holds the phrases
// of the statement that it replaces, which are no evidence.
func (p *program) naturalness(s pysource.Statement, own map[string]int) float64 {
	strange := map[string]int{}
	for _, phrase := range phrases(s) {
		if p.phrases[phrase] == own[phrase] {
			strange[phrase]++
		}
	}
	// A phrase that it has twice counts once, and being longer is no fault.
	score := 0.6*float64(len(s.Tokens)) - 0.25*float64(len(strange))
	var unread []string
	for at, t := range s.Tokens {
		if reads(s, at) && p.isUnused(s.Function, t.Text) && !slices.Contains(unread, t.Text) {
			unread = append(unread, t.Text)
		}
	}
	if p.phrases[shape(s)] > own[shape(s)] {
		score += 1.5
	}
	return score + 3.5*float64(len(unread)) - 1.5*repeats(s)
}

// repeats counts the places where a statement says the same thing twice, as in a[i][i] or f(x) + f(x).
func repeats(s pysource.Statement) (count float64) {
	seen := map[string]bool{}
	for at, t := range s.Tokens {
		if t.Kind == pysource.Name && (s.Token(at+1).Is(",", "in", "+", "-", "==", "and", "or") && s.Token(at+2).Is(t.Text) && !s.Token(at+3).Is(".", "[", "(") || s.Token(at+2).Is("[") && s.Token(at+3).Is(t.Text)) {
			count++
		}
		if closer := s.Closer(at); closer > at+3 && s.EndsValue(at-1) {
			text := ""
			for _, inside := range s.Tokens[at:closer] {
				text += inside.Text
			}
			if seen[text] {
				count++
			}
			seen[text] = true
		}
	}
	return count
}

// usualness favours an edit that makes an odd number or string into a usual one.
func (p *program) usualness(e edit) float64 {
	usual := func(text string) bool { return slices.Contains(p.clues.Usual, strings.ReplaceAll(text, "'", `"`)) }
	switch was, now := usual(p.file.Text(e.Span)), usual(e.Text); {
	case now && !was:
		return 4
	case was && !now:
		return 0.25
	}
	return 1
}

func (p *program) placeOf(e edit) Place {
	place := Place{Function: p.file.Statements[e.statement].Function}
	if !e.anywhere {
		place.Line = p.file.LineOf(e.Edit)
		place.Code = strings.TrimSpace(strings.Split(p.file.Source, "\n")[place.Line-1])
	}
	return place
}

// rivals returns a few of the later edits that are nearly as likely as one that passed, and would name another line.
func (p *program) rivals(passed edit, later []edit) (found []edit) {
	const most = 10
	for _, e := range later {
		if len(found) < most && e.odds > passed.odds/2 && !e.anywhere && e.statement != passed.statement {
			found = append(found, e)
		}
	}
	return found
}
