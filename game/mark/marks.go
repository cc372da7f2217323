// marks.csv: a row for each student, for a spreadsheet.

package mark

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"turtlelife/game/check"
	"turtlelife/game/internal/text/terminal"
	"turtlelife/game/mark/internal/worksheet"
)

// writeCSV uses semicolons if the worksheet shows that the marker's spreadsheet does.
func (c *class) writeCSV(w io.Writer, rows [][]string) error {
	if c.Semicolons {
		return worksheet.WriteTable(w, rows, ';', true)
	}
	return worksheet.WriteTable(w, rows, ',', true)
}

func (c *class) writeMarks(w io.Writer) error {
	asCell := func(x string) string {
		if c.DecimalComma {
			return strings.Replace(x, ".", ",", 1)
		}
		return x
	}
	// Newer columns go at the end, so that a gradebook finds the others in their places.
	parts := slices.DeleteFunc(c.parts(), func(p check.NamedPart) bool { return p.Key == "rule" || p.Key == "passes" })
	header := []string{"Id", "Name", "Result", "Grade", "Maximum", "Points", "Bonus", "Exercise", "Language"}
	for _, p := range parts {
		header = append(header, capital(p.Key))
	}
	rows := [][]string{append(header, "Mistakes", "Marked", "Not marked", "Same files", "Note", "Rule", "Passes", "Group", "Comment")}
	for _, s := range c.Students {
		r, p, alike := s.result(), s.points, ""
		row := []string{s.ID, asText(s.Name), s.outcome(), asCell(s.grade), asCell(number(p.maximum)), "", "", r.Exercise, r.Language}
		if p.given() {
			row[5], row[6] = asCell(number(p.required)), asCell(number(p.bonus))
		}
		for _, p := range parts {
			row = append(row, s.part(p.Key).Words)
		}
		if s.alikeIn > 0 {
			alike = fmt.Sprint("group ", s.alikeIn)
		}
		note := append(slices.Clone(s.questions), s.markersPart(), s.doubt)
		if p.slip != nil {
			note = append(note, fmt.Sprintf("Marked as one slip, on line %d.", p.slip.Line))
		}
		rows = append(rows, append(row,
			asText(strings.Join(mistakeNames(r), ", ")), asText(s.markedNames()), asText(s.notMarkedList(mostListed)), alike, asText(oneLine(note...)),
			s.part("rule").Words, s.part("passes").Words, asText(s.Row.Group), asText(oneLine(s.markersComments()...))))
	}
	return c.writeCSV(w, rows)
}

// checkTypedMarks refuses to replace a marks.csv into which a person has typed a grade that would then be gone.
func (c *class) checkTypedMarks() error {
	rows, _ := readColumns(c.out.path("marks.csv"), nil, "id", "name", "result", "grade")
	grades := map[string]namedCells{}
	for _, row := range rows {
		if row.cells["result"] != string(leftAlone) { // which shows what Moodle had
			grades[cmp.Or(row.cells["id"], row.cells["name"])] = row
		}
	}
	for _, s := range c.Students {
		row := grades[cmp.Or(s.ID, s.Name)]
		if x, err := worksheet.ParseNumber(row.cells["grade"]); err == nil && s.Last != "" && number(x) != s.Last && number(x) != s.grade {
			return fmt.Errorf("%s: line %d: someone has typed the grade %g for %s, but this file is never read; give that grade in %s, or move this file away",
				c.out.path("marks.csv"), row.line, x, s.label(), decisionsFile)
		}
	}
	return nil
}

// notText matches what a spreadsheet would take for a formula, a number, a date or a truth value.
var notText = regexp.MustCompile(`(?i)^\s*([=+\-@＝＋－＠]|[$(.]?\d[\d\s.,:/%$()e+-]*$|(true|false)\s*$)`)

// asText makes a student's text safe for a cell.
func asText(text string) string {
	if text = terminal.Plain(text); notText.MatchString(text) {
		return "'" + text
	}
	return text
}

// parts lists those of every exercise that was marked.
func (c *class) parts() (parts []check.NamedPart) {
	for _, exercise := range c.exercises {
		for _, p := range (check.Result{Exercise: exercise}).Parts() {
			if !slices.ContainsFunc(parts, func(other check.NamedPart) bool { return other.Key == p.Key }) {
				parts = append(parts, p)
			}
		}
	}
	return parts
}

type partVerdict struct {
	Status check.Status
	Words  string
}

// part is empty if the student has no verdict on it.
func (s *student) part(key string) partVerdict {
	for _, p := range s.result().Parts() {
		if p.Key == key && exercise(s.result()) != "" {
			return partVerdict{p.Status, p.Verdict()}
		}
	}
	return partVerdict{}
}
