// Laying out the pairs as one web page.

package compare

import (
	_ "embed" // for go:embed
	"html/template"
	"io"
	"slices"
	"strings"

	"turtlelife/game/internal/source/listing"
	"turtlelife/game/internal/text/terminal"
)

var (
	//go:embed page.html
	pageHTML string
	//go:embed page.css
	pageCSS template.CSS
)

// A part is a step of the handout.
type part struct {
	Title    string
	Sections []section
}

// A section is a pair on a grid of two columns, in which each note has a row of its own.
type section struct {
	Name, ID       string
	Previous, Next string // IDs
	Python, Go     column
}

type column struct {
	Label, Missing string
	Cells          []cell
}

// A cell is a line of code, and the notes that stand under it.
type cell struct {
	listing.Line
	Row    int
	Marked bool // a note is about this row
	Notes  []placedNote
}

type placedNote struct {
	Row  int
	Text string
}

func printHTML(w io.Writer, options Options, notice string, pairs []pair) {
	id := func(i int) string {
		if i < 0 || i == len(pairs) {
			return ""
		}
		return strings.ReplaceAll(pairs[i].name, " ", "-")
	}
	var parts []part
	for i, p := range pairs {
		if i == 0 || p.part != pairs[i-1].part {
			parts = append(parts, part{Title: p.part})
		}
		s := layOut(p)
		s.ID, s.Previous, s.Next = id(i), id(i-1), id(i+1)
		last := &parts[len(parts)-1]
		last.Sections = append(last.Sections, s)
	}

	var out strings.Builder
	page := template.Must(template.New("").Funcs(template.FuncMap{"prose": prose}).Parse(pageHTML))
	err := page.Execute(&out, map[string]any{"CSS": listing.CSS + pageCSS, "Home": options.Home, "Script": options.Script, "Notice": notice, "Parts": parts, "Many": len(pairs) > 1})
	if err != nil {
		panic(err) // only a mistake in page.html gets here
	}
	_, _ = io.WriteString(w, out.String()) // as with the terminal's page, the caller watches w
}

// prose turns a note's `code` into HTML.
func prose(text string) template.HTML {
	var out strings.Builder
	for i, piece := range strings.Split(text, "`") {
		if piece = template.HTMLEscapeString(piece); i%2 == 1 {
			piece = "<code>" + piece + "</code>"
		}
		out.WriteString(piece)
	}
	return template.HTML(out.String())
}

func layOut(p pair) section {
	python, golang := listing.Lines(p.python.snippets, listing.ScanPython), listing.Lines(p.golang.snippets, listing.ScanGo)
	s := section{Name: p.name, Python: p.python.column("Python"), Go: p.golang.column("Go")}

	// A note goes by the Go, which is the same whoever wrote the Python.
	notesAt := map[int][]note{}
	for _, n := range p.notes {
		at := slices.IndexFunc(golang, n.isAbout)
		if at < 0 {
			at = len(golang) - 1
		}
		notesAt[at] = append(notesAt[at], n)
	}

	gridRow := 2 // the labels have the first
	for _, r := range align(python, golang) {
		notes := notesAt[r.golang]
		if r.python != none {
			s.Python.Cells = append(s.Python.Cells, cell{Line: python[r.python], Row: gridRow, Marked: notes != nil})
		}
		if r.golang != none {
			c := cell{Line: golang[r.golang], Row: gridRow, Marked: notes != nil}
			for _, n := range notes {
				gridRow++
				c.Notes = append(c.Notes, placedNote{gridRow, n.text})
			}
			s.Go.Cells = append(s.Go.Cells, c)
		}
		gridRow++
	}
	return s
}

// column returns a side's column, as yet with no cells.
func (s side) column(language string) column {
	if s.snippets == nil {
		return column{Label: language, Missing: s.missing}
	}
	var files []string
	for _, piece := range s.snippets {
		files = append(files, terminal.Plain(piece.File))
	}
	return column{Label: language + ": " + strings.Join(slices.Compact(files), ", ")}
}
