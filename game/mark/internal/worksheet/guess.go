// Finding columns by their cells, when the headers are in some other language.

package worksheet

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	isParticipant = regexp.MustCompile(`^[\pL\pM/:* ]{2,}\d+$`).MatchString // a word of some length, and a number
	isNumber      = regexp.MustCompile(`^\d+([.,]\d+)?$`).MatchString
	isDate        = regexp.MustCompile(`^-$|\d{4}.*\d\D{1,3}\d\d|\d[:.]\d\d.*\d{4}`).MatchString // or Moodle's dash for none
	isWords       = regexp.MustCompile(`^[^@]*\pL[^@]*$`).MatchString
)

// guessColumns gives a role to a column only if no other fits it, and notes that it did.
func (s *Sheet) guessColumns(folders map[string]bool) {
	var guesses []string
	guess := func(role string, fits func(n int, cells []string) bool) {
		found := s.Where(func(n int) bool { return s.roles[n] == "" && isWords(s.Header[n]) && fits(n, s.Filled(n)) })
		if s.at(role) < 0 && len(found) == 1 {
			s.roles[found[0]] = role
			guesses = append(guesses, role+"="+s.Header[found[0]])
		}
	}
	guess("id", func(_ int, cells []string) bool {
		likeTheFirst := func(cell string) bool { return isParticipant(cell) && title(cell) == title(cells[0]) }
		return all(cells, likeTheFirst) && len(slices.Compact(slices.Sorted(slices.Values(cells)))) == len(s.Lines)
	})
	guess("max", func(n int, cells []string) bool { // the grades, which may all be the same too, come just before it
		return all(cells, isNumber) && len(cells) == len(s.Lines) && len(slices.Compact(cells)) == 1 && (n+1 == len(s.Header) || !all(s.Filled(n+1), isNumber))
	})
	guess("grade", func(n int, _ []string) bool { // in most languages its header is a part of the maximum's
		return n+1 == s.at("max") && strings.Contains(Folded(s.Header[n+1]), Folded(s.Header[n]))
	})
	// The rest are known by their places, so the columns must still be in Moodle's order: id, name, details, status,
	// dates of an override, group, grade, maximum, workflow, changeable, submitted, typed-in text, modified, comments.
	if grade := s.at("grade"); s.at("id") == 0 && grade > 0 {
		dates := append(s.Where(func(n int) bool { return n > grade && all(s.Filled(n), isDate) }), -1)
		guess("group", func(n int, cells []string) bool {
			return n > 1 && n < grade && slices.ContainsFunc(cells, func(cell string) bool { return folders[Folded(cell)] })
		})
		guess("name", func(n int, cells []string) bool { return n == 1 && all(cells, isWords) && s.areNames(cells) })
		guess("status", func(n int, cells []string) bool {
			return n < grade && len(cells) == len(s.Lines) && all(cells, isWords) && !all(cells, isDate)
		})
		guess("modified", func(n int, _ []string) bool { return n == slices.Max(dates) })
		guess("submitted", func(n int, _ []string) bool { return n == dates[0] })
		guess("changeable", func(n int, _ []string) bool { return n == dates[0]-1 })
		guess("comments", func(n int, _ []string) bool { return n == s.at("modified")+1 })
	}
	if guesses != nil {
		s.Notes = append(s.Notes, fmt.Sprintf("These columns of the worksheet were found by their cells: %s. If one is wrong, name it with --columns.",
			strings.Join(guesses, ", ")))
	}
}

// areNames tells names from statuses, which take their place under blind marking, and which most rows share.
func (s *Sheet) areNames(cells []string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(cells))))*4 >= len(s.Lines)*3
}
