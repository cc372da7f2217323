// index.html: the class at a glance. page.html lays out what is gathered here.

package mark

import (
	"cmp"
	_ "embed" // for go:embed
	"fmt"
	"html"
	"html/template"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"turtlelife/game/check"
	"turtlelife/game/internal/text/terminal"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	pageStyle string
)

type page struct {
	Title, Totals, Average, Scheme string
	Style                          template.CSS
	Notes, Changes, Parts          []string
	Students, Waiting              []*card
	Bars                           []bar
	Mistakes                       []commonMistake
	Alike                          [][]*card
}

// A card is one student on the page.
type card struct {
	Anchor, Name, ID, Group, Outcome, Kind, Grade, Doubt string
	Decision, Points, Typed, Report                      string
	PointLines, Comments, Mistakes, SettlingRow          []string
	Slip                                                 *check.Slip
	Shares                                               []share
	Alike                                                int
	Listings                                             func() []listing // made one student at a time, since they are most of the page
}

type listing struct {
	Name  string
	Lines template.HTML
}

// A bar shows how many passed one part.
type bar struct {
	Label                  string
	Passed, Failed, Others int
}

type commonMistake struct {
	Name, Example string
	Students      []*card
}

func (c *class) writePage(w io.Writer) error {
	p := page{Title: c.Title, Totals: c.totals(), Average: c.average(), Style: template.CSS(pageStyle), Notes: c.notes, Changes: c.LastChanges}
	for _, part := range c.parts() {
		having := func(status check.Status) int {
			return len(c.where(func(s *student) bool { return s.part(part.Key).Status == status }))
		}
		p.Bars = append(p.Bars, bar{part.Key, having(check.Pass), having(check.Fail), having(check.Unknown) + having(check.Skipped)})
		if !part.Advisory {
			p.Parts, p.Scheme = append(p.Parts, part.Key), p.Scheme+fmt.Sprintf("%s %g, ", part.Label, c.Settings.Points.of(part.Key))
		}
	}
	if c.Settings.allOrNothing() {
		p.Scheme += "each all or nothing"
	} else {
		p.Scheme += fmt.Sprintf("one slip %g", c.Settings.Points.of("slip"))
	}
	p.Alike = make([][]*card, len(c.alike))
	for n, s := range c.Students {
		k := newCard(s, n+1, p.Parts)
		p.Students = append(p.Students, k)
		for set, students := range c.alike {
			if slices.Contains(students, s) {
				p.Alike[set] = append(p.Alike[set], k)
			}
		}
		for _, m := range mistakes(s.result()) {
			at := slices.IndexFunc(p.Mistakes, func(other commonMistake) bool { return other.Name == m.name })
			if at < 0 {
				at, p.Mistakes = len(p.Mistakes), append(p.Mistakes, commonMistake{Name: m.name, Example: cmp.Or(m.part.Hint, m.part.Reason)})
			}
			p.Mistakes[at].Students = append(p.Mistakes[at].Students, k)
		}
	}
	slices.SortStableFunc(p.Mistakes, func(a, b commonMistake) int { return len(b.Students) - len(a.Students) })
	p.Waiting = p.Students[:len(c.whoAre(needsPerson))]

	// The template escapes all text, and plain replaces the characters that would hide or reorder it.
	functions := template.FuncMap{"plain": terminal.Plain, "capital": capital, "id": asID, "count": count}
	return template.Must(template.New("page").Funcs(functions).Parse(pageSource)).Execute(w, p)
}

func newCard(s *student, number int, parts []string) *card {
	k := &card{
		Anchor: fmt.Sprint("student-", number), Name: s.Name, ID: s.ID, Group: s.Row.Group, Outcome: s.outcome(), Grade: s.grade, Doubt: s.doubt,
		Decision: s.markersPart(), Points: s.points.words(), PointLines: s.points.lines, Slip: s.points.slip, Report: s.programReport(),
		Comments: s.markersComments(), Mistakes: mistakeNames(s.result()), Alike: s.alikeIn, Listings: s.listings,
	}
	switch {
	case s.standing == needsPerson:
		k.Kind, k.Doubt, k.SettlingRow = "unknown", s.doubtForMarker(), s.settlingRow()
	case s.standing == checked && s.points.slip != nil:
		k.Outcome = "one slip"
	case s.standing == checked && s.result().Status != check.Pass:
		k.Outcome = "in part"
	case s.standing == checked:
		k.Kind = "pass"
	}
	k.Outcome = strings.Join(append([]string{k.Outcome}, s.statuses()...), ", ")
	for _, h := range s.Current {
		k.Typed += strings.Join(plainLines(h.Typed), "\n")
	}
	for _, key := range parts {
		k.Shares = append(k.Shares, s.points.shares[key])
	}
	return k
}

func (c *class) average() string {
	var sum, graded float64
	for _, s := range c.Students {
		if grade, err := strconv.ParseFloat(s.grade, 64); err == nil {
			sum, graded = sum+grade/s.points.maximum, graded+1
		}
	}
	if graded == 0 {
		return ""
	}
	return fmt.Sprintf("The mean of the grades is %.0f%%.", 100*sum/graded)
}

// listings numbers the lines of each file, and marks those that the report points to.
func (s *student) listings() (all []listing) {
	const mostLines = 3000
	for _, a := range s.attempts {
		for n, file := range a.Sources {
			var text strings.Builder
			lines, blamed := plainLines(file.Text), map[int]bool{}
			for _, p := range allParts(a.result) {
				line, in := p.Line, p.File
				if line == 0 {
					line, in = p.CrashLine, p.CrashFile
				}
				if in == "" && n == 0 || path.Base(in) == path.Base(file.Name) {
					blamed[line] = true
				}
			}
			for at, line := range lines[:min(len(lines), mostLines)] {
				if line = html.EscapeString(line); blamed[at+1] {
					line = "<mark>" + line + "</mark>"
				}
				text.WriteString("<i></i>" + line + "\n")
			}
			if len(lines) > mostLines {
				fmt.Fprintf(&text, "%d more lines are not shown.", len(lines)-mostLines)
			}
			all = append(all, listing{file.Name, template.HTML(text.String())}) // each line has been escaped
		}
	}
	return all
}

// plainLines keeps a text's layout, and shows its control characters as such.
func plainLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		lines = append(lines, terminal.Plain(strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\t", "    ")))
	}
	return lines
}
