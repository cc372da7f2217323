// Telling which column is which.

package worksheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// roles are the columns, by their names in --columns.
var roles = []string{"id", "name", "grade", "max", "status", "modified", "group", "comments", "changeable", "submitted"}

// headers are Moodle's, in English, German, French and Spanish.
var headers = map[string][]string{
	"id":         {"Identifier", "ID", "Identifiant", "Identificador"},
	"name":       {"Full name", "Vollständiger Name", "Nom complet", "Nombre completo"},
	"grade":      {"Grade", "Bewertung", "Note", "Calificación"},
	"max":        {"Maximum grade", "Bestwertung", "Note maximale", "Calificación máxima"},
	"status":     {"Status", "Statut", "Estado"},
	"modified":   {"Last modified (grade)", "Zuletzt geändert (Bewertung)", "Dernière modification (note)", "Última modificación (calificación)"},
	"group":      {"Group", "Gruppe", "Groupe", "Grupo"},
	"comments":   {"Feedback comments", "Feedback als Kommentar", "Feedback par commentaires", "Comentarios de retroalimentación"},
	"changeable": {"Grade can be changed", "Bewertung kann geändert werden", "La note peut être modifiée", "La calificación puede ser cambiada"},
	"submitted":  {"Last modified (submission)"},
}

// needed has the columns that a worksheet is refused without, each with another way out.
var needed = map[string]string{
	"id": "", "grade": "",
	"max":      ", or give the maximum with --max (grades on a scale of words cannot be filled in)",
	"status":   ". It shows late work and drafts. If it was deleted, download the worksheet again, or say status=none",
	"modified": ". Moodle refuses an upload without it. If it was deleted, download the worksheet again, or say modified=none",
}

// Named holds the columns that the marker has named: for each role a header, a number, or "none".
type Named map[string]string

// Set reads a list such as "grade=Cijfer,max=6".
func (named Named) Set(list string) error {
	for item := range strings.SplitSeq(list, ",") {
		role, header, _ := strings.Cut(item, "=")
		if role = strings.TrimSpace(role); headers[role] == nil || isBlank(header) {
			return fmt.Errorf("expected one of %s, then = and a header or a column's number, but got %q", strings.Join(roles, ", "), item)
		}
		named[role] = strings.TrimSpace(header)
	}
	return nil
}

// at returns a role's column, or -1.
func (s *Sheet) at(role string) int { return slices.Index(s.roles, role) }

func (s *Sheet) isEnglish() bool {
	return slices.ContainsFunc(s.Header, func(header string) bool { return Folded(header) == "identifier" })
}

func (s *Sheet) findColumns(options Options) error {
	s.roles = make([]string, len(s.Header))
	for _, role := range roles {
		if err := s.findByHeader(role, options.Columns[role]); err != nil {
			return err
		}
	}
	if !s.isEnglish() {
		s.guessColumns(options.Folders)
	}
	for _, role := range roles {
		advice, isNeeded := needed[role]
		excused := role == "max" && options.Maximum > 0 || options.Columns[role] == "none" && role != "id" && role != "grade"
		if isNeeded && s.at(role) < 0 && !excused {
			return fmt.Errorf("cannot tell which column is %q; name it with --columns %s=HEADER%s\nThe headers are: %s",
				headers[role][0], role, advice, strings.Join(s.Header, " | "))
		}
	}
	if !s.HasComments() {
		s.Notes = append(s.Notes, "The worksheet has no column for comments, so it gets none. If it has one, name it with --columns comments=HEADER.")
	}
	return nil
}

// findByHeader tries the languages in turn, so that a teacher's own "Note" is not taken for an English sheet's grade.
func (s *Sheet) findByHeader(role, named string) error {
	names, isNamed := headers[role], named != "" && named != "none"
	if isNamed {
		names = []string{named}
	} else if s.isEnglish() {
		names = names[:1]
	}
	var found []int
	for n := 0; n < len(names) && found == nil; n++ {
		found = s.Where(func(column int) bool { return Folded(s.Header[column]) == Folded(names[n]) })
	}
	if number, err := strconv.Atoi(named); found == nil && err == nil && number >= 1 && number <= len(s.Header) {
		found = []int{number - 1}
	}
	switch {
	case len(found) > 1:
		return fmt.Errorf("columns %d and %d are both called %q; say which is meant, as in --columns %s=%[1]d", found[0]+1, found[1]+1, s.Header[found[0]], role)
	case found == nil && isNamed:
		return fmt.Errorf("there is no column %q\nThe headers are: %s", named, strings.Join(s.Header, " | "))
	case found != nil && s.roles[found[0]] != "":
		return fmt.Errorf("the column %q cannot be both %s and %s", s.Header[found[0]], s.roles[found[0]], role)
	case found != nil:
		s.roles[found[0]] = role
	}
	return nil
}

// moodlesHeader spells the four headers that Moodle's importer looks for exactly as it does.
func (s *Sheet) moodlesHeader() []string {
	header := slices.Clone(s.Header)
	for _, role := range []string{"id", "grade", "modified", "comments"} {
		for n, name := range headers[role] {
			if at := s.at(role); at >= 0 && (Folded(header[at]) == Folded(name) || n == 0 && s.isEnglish()) {
				header[at] = name
			}
		}
	}
	return header
}
