// What Moodle says of a submission, and what that means.

package worksheet

import (
	"regexp"
	"slices"
	"strings"
)

// These are in English, German, French and Spanish.
var (
	nothing   = regexp.MustCompile(`(?i)^(No submission|Keine Abgabe|Pas de travail remis|Sin entrega)`)
	submitted = regexp.MustCompile(`(?i)^(Submitted|Zur Bewertung abgegeben|Remis pour|Enviado para)`)
	draft     = regexp.MustCompile(`(?i)^(Draft|Entwurf|Brouillon|Borrador)`)
	late      = regexp.MustCompile(`(?i)\blate\b|spät|en retard|después`)
	harmless  = regexp.MustCompile(`(?i)^(Extension granted|Assignment is overdue)`)
	yes, no   = []string{"", "yes", "ja", "oui", "si"}, []string{"no", "nein", "non"}
)

// HasNothing reports that the student has handed in nothing.
func (r Row) HasNothing() bool { return nothing.MatchString(r.Status) }

// IsDraft reports that the student has uploaded files, and not submitted them.
func (r Row) IsDraft() bool { return draft.MatchString(r.Status) }

// IsLate reports that the files came after the due date, or after the student's extension.
func (r Row) IsLate() bool { return !r.HasNothing() && late.MatchString(r.Status) }

// IsLocked reports that Moodle would skip a new grade.
func (r Row) IsLocked() bool { return slices.Contains(no, Folded(r.Changeable)) }

// Usual is what more than half of a class's rows say. In a language that is not known, that is taken to be harmless.
type Usual struct {
	phrases, ifGraded, changeable map[string]bool
}

// FindUsual takes the rows of the students who have handed in files.
func FindUsual(rows []Row) Usual {
	graded := slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return r.Grade == "" })
	return Usual{mostly(rows, Row.phrases), mostly(graded, Row.phrases), mostly(rows, func(r Row) []string { return []string{r.Changeable} })}
}

func mostly(rows []Row, texts func(Row) []string) map[string]bool {
	times, usual := map[string]int{}, map[string]bool{}
	for _, r := range rows {
		for _, text := range texts(r) {
			times[text]++
			usual[text] = 2*times[text] > len(rows)
		}
	}
	return usual
}

// phrases splits a status such as "Submitted for grading - 6 days 2 hours late - Graded".
func (r Row) phrases() []string { return strings.Split(r.Status, " - ") }

// IsOddStatus reports a status that is neither known nor usual. A phrase with a number is never usual: it may say how late.
func (u Usual) IsOddStatus(r Row) bool {
	isKnown := r.Status == "" || r.HasNothing() || r.IsDraft() || submitted.MatchString(r.Status)
	for n, phrase := range r.phrases() {
		switch {
		case late.MatchString(phrase) || harmless.MatchString(phrase):
		case strings.ContainsAny(phrase, "0123456789") && !r.HasNothing():
			return true
		case !isKnown && !u.phrases[phrase] && (n == 0 || r.Grade == "" || !u.ifGraded[phrase]):
			return true
		}
	}
	return false
}

// IsOddLock reports a word under "Grade can be changed" that is neither known nor usual.
func (u Usual) IsOddLock(r Row) bool {
	return !r.IsLocked() && !slices.Contains(yes, Folded(r.Changeable)) && !u.changeable[r.Changeable]
}
