// marks.csv: a row for each student, for a spreadsheet.

package mark

import (
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"turtlelife/game/check"
	"turtlelife/game/internal/terminal"
	"turtlelife/game/mark/internal/worksheet"
)

// writeMarks uses semicolons and decimal commas if the worksheet shows that the marker's spreadsheet does.
func (c *class) writeMarks(w io.Writer) error {
	separator, comma := ',', false
	if c.sheet != nil && (c.sheet.Semicolons || c.sheet.DecimalComma) {
		separator, comma = ';', c.sheet.DecimalComma
	}
	number := func(x float64, known bool) string {
		if !known {
			return ""
		}
		return worksheet.Number(x, comma)
	}

	keys := c.partKeys()
	header := []string{"Id", "Name", "Result", "Grade", "Maximum", "Points", "Bonus", "Exercise", "Language"}
	for _, key := range keys {
		header = append(header, capital(key))
	}
	rows := [][]string{append(header, "Mistakes", "Marked", "Not marked", "Same files", "Note")}
	for _, s := range c.students {
		var r check.Result
		var marked, group string
		if s.marked != nil {
			r, marked = s.marked.result(), s.marked.names()
		}
		if s.alikeIn > 0 {
			group = "group " + strconv.Itoa(s.alikeIn)
		}
		grade, note := number(s.points.grade(), s.getsGrade()), s.doubt
		if kept := s.keptGrade(); kept != "" {
			grade, note = asText(kept), "The worksheet's grade is kept. "+note
			if x, err := strconv.ParseFloat(strings.Replace(kept, ",", ".", 1), 64); err == nil {
				grade = number(x, true)
			}
		}
		row := []string{
			s.id, asText(s.name), s.outcome(), grade, number(s.points.maximum, s.points.maximum > 0),
			number(s.points.required, s.doubt == ""), number(s.points.bonus, s.doubt == ""), r.Exercise, r.Language,
		}
		for _, key := range keys {
			row = append(row, s.part(key).words)
		}
		rows = append(rows, append(row,
			asText(s.mistakeNames()), asText(marked), asText(s.notMarkedList(mostListed)), group, asText(strings.TrimSpace(note))))
	}
	return worksheet.WriteCSV(w, rows, separator, true) // without a BOM, Excel does not read it as UTF-8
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

// outcome is a student's result in a word or three.
func (s *student) outcome() string {
	switch {
	case s.needsPerson():
		return "needs a person"
	case s.keptGrade() != "":
		return "grade kept"
	}
	return s.marked.result().Status.Words()
}

// partKeys lists the parts of every exercise that was marked.
func (c *class) partKeys() (keys []string) {
	for _, exercise := range c.exercises() {
		for _, p := range (check.Result{Exercise: exercise}).Parts() {
			if !slices.Contains(keys, p.Key) {
				keys = append(keys, p.Key)
			}
		}
	}
	return keys
}

type partVerdict struct {
	status check.Status
	words  string
}

// part is empty if the student has no verdict on it.
func (s *student) part(key string) partVerdict {
	if s.exercise() != "" {
		for _, p := range s.marked.result().Parts() {
			if p.Key == key {
				return partVerdict{p.Status, p.Verdict()}
			}
		}
	}
	return partVerdict{}
}

func (s *student) mistakeNames() string {
	var names []string
	if s.marked != nil {
		for _, m := range mistakes(s.marked.result()) {
			names = append(names, m.name)
		}
	}
	return strings.Join(names, ", ")
}
