// index.html: the class at a glance. page.html lays out what is gathered here.

package mark

import (
	"cmp"
	_ "embed" // for go:embed
	"fmt"
	"html/template"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"turtlelife/game/check"
	"turtlelife/game/internal/terminal"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	pageStyle string
)

// The template escapes all text, and plain replaces the characters that would hide or reorder it.
var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{
		"plain": terminal.Plain, "capital": capital, "style": func() template.CSS { return template.CSS(pageStyle) },
	}).Parse(pageSource))
})

type page struct {
	Title, Totals, Average, Scheme string
	Notes, PartKeys                []string
	Students, Waiting              []*entry
	Bars                           []bar
	Mistakes                       []commonMistake
	Alike                          [][]*entry
}

// An entry is one student on the page.
type entry struct {
	Anchor, Name, ID, Outcome, Grade, Bonus, Points, Doubt string
	Mistakes, Marked, NotMarked, Typed, Kind               string
	Parts                                                  []cell
	Group                                                  int
	Reports                                                []report
}

type cell struct{ Kind, Words string }

// Short leaves the table's room to the parts that were judged.
func (c cell) Short() string {
	if c.Kind == string(check.Skipped) || strings.HasPrefix(c.Words, "not ") {
		return "–"
	}
	return c.Words
}

// A bar shows how many passed one part.
type bar struct {
	Label                  string
	Passed, Failed, Others int
}

type commonMistake struct {
	Name, Example string
	Students      []*entry
}

func (c *class) writePage(w io.Writer) error {
	p := page{
		Title: filepath.Base(c.options.Submissions), Totals: c.totals(), Average: c.average(), Scheme: c.schemeWords(),
		Notes: c.notes, PartKeys: c.partKeys(), Bars: c.bars(),
	}
	entries := map[*student]*entry{}
	for n, s := range c.students {
		entries[s] = newEntry(s, n+1, p.PartKeys)
		p.Students = append(p.Students, entries[s])
		if s.needsPerson() {
			p.Waiting = append(p.Waiting, entries[s])
		}
	}
	for _, students := range c.alike {
		var group []*entry
		for _, s := range students {
			group = append(group, entries[s])
		}
		p.Alike = append(p.Alike, group)
	}
	p.Mistakes = c.commonMistakes(entries)
	return pageTemplate().Execute(w, p)
}

func newEntry(s *student, number int, partKeys []string) *entry {
	e := &entry{
		Anchor: fmt.Sprint("student-", number), Name: s.name, ID: s.id, Outcome: s.outcome(), Grade: s.keptGrade(), Doubt: s.doubt,
		Mistakes: s.mistakeNames(), NotMarked: s.notMarkedList(mostListed), Group: s.alikeIn,
	}
	if s.needsPerson() {
		e.Kind = string(check.Unknown)
	}
	if s.getsGrade() {
		e.Grade, e.Kind = fmt.Sprint(s.points.grade()), string(s.marked.result().Status)
	}
	if s.doubt == "" {
		e.Points = s.points.words()
	}
	if s.points.bonus > 0 {
		e.Bonus = fmt.Sprint(s.points.bonus)
	}
	if s.marked != nil {
		e.Marked = s.marked.names()
	}
	if s.handedIn != nil {
		e.Typed = strings.Join(plainLines(s.handedIn.Typed), "\n")
	}
	for _, key := range partKeys {
		e.Parts = append(e.Parts, cell{string(s.part(key).status), s.part(key).words})
	}
	for _, a := range s.attempts {
		e.Reports = append(e.Reports, newReport(a))
	}
	return e
}

func (c *class) average() string {
	graded, sum := c.where((*student).getsGrade), 0.0
	if len(graded) == 0 {
		return ""
	}
	for _, s := range graded {
		sum += s.points.grade() / s.points.maximum
	}
	return fmt.Sprintf("The mean of the new grades is %.0f%%.", 100*sum/float64(len(graded)))
}

func (c *class) schemeWords() string {
	var schemes []string
	for _, exercise := range c.exercises() {
		var parts []string
		for _, p := range (check.Result{Exercise: exercise}).Parts() {
			if !p.Advisory {
				parts = append(parts, fmt.Sprintf("%s %g", p.Label, c.options.points.of(p.Key)))
			}
		}
		schemes = append(schemes, fmt.Sprintf("Points for %s, before scaling: %s.", exerciseNames[exercise], strings.Join(parts, ", ")))
	}
	return strings.Join(schemes, " ")
}

func (c *class) bars() (bars []bar) {
	for _, key := range c.partKeys() {
		with := func(status check.Status) int {
			return len(c.where(func(s *student) bool { return s.part(key).status == status }))
		}
		bars = append(bars, bar{key, with(check.Pass), with(check.Fail), with(check.Unknown) + with(check.Skipped)})
	}
	return bars
}

func (c *class) commonMistakes(entries map[*student]*entry) (common []commonMistake) {
	for _, s := range c.where(func(s *student) bool { return s.marked != nil }) {
		for _, m := range mistakes(s.marked.result()) {
			at := slices.IndexFunc(common, func(other commonMistake) bool { return other.Name == m.name })
			if at < 0 {
				at = len(common)
				common = append(common, commonMistake{Name: m.name, Example: cmp.Or(m.part.Hint, m.part.Reason)})
			}
			common[at].Students = append(common[at].Students, entries[s])
		}
	}
	slices.SortStableFunc(common, func(a, b commonMistake) int { return len(b.Students) - len(a.Students) })
	return common
}
