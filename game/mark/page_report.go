// One program on the page: its report, its boards and its source.

package mark

import (
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"

	"turtlelife/game"
	"turtlelife/game/check"
	"turtlelife/game/internal/text/terminal"
)

type report struct {
	Result   check.Result
	Details  []detail
	Listings []listing
}

// A detail explains one part.
type detail struct {
	check.NamedPart
	Also   []string // the labels of later parts with the same explanation
	Boards []board
}

type listing struct {
	Name  string
	Lines []line
	More  int // lines that are left out
}

type line struct {
	Number int
	Text   string
	Marked bool
}

func newReport(a *attempt) report {
	const mostLines = 3000
	r := report{Result: a.result}
	parts := slices.DeleteFunc(allParts(a.result), func(p check.NamedPart) bool { return p.Reason == "" })
	for _, p := range parts {
		if last := len(r.Details) - 1; last >= 0 && sameExplanation(r.Details[last].Part, p.Part) {
			r.Details[last].Also = append(r.Details[last].Also, p.Label)
		} else {
			r.Details = append(r.Details, detail{NamedPart: p, Boards: boards(p.Example)})
		}
	}
	for n, file := range a.sources {
		all := plainLines(file.text)
		shown := listing{Name: file.name, More: max(0, len(all)-mostLines)}
		for at, text := range all[:len(all)-shown.More] {
			blamed := func(p check.NamedPart) bool {
				line, in := p.Line, p.File
				if line == 0 {
					line, in = p.CrashLine, p.CrashFile
				}
				return line == at+1 && (in == "" && n == 0 || path.Base(in) == path.Base(file.name))
			}
			shown.Lines = append(shown.Lines, line{at + 1, text, slices.ContainsFunc(parts, blamed)})
		}
		r.Listings = append(r.Listings, shown)
	}
	return r
}

func sameExplanation(a, b check.Part) bool {
	sameBoards := fmt.Sprint(boards(a.Example)) == fmt.Sprint(boards(b.Example))
	a.Example, b.Example = nil, nil
	return reflect.DeepEqual(a, b) && sameBoards
}

// plainLines keeps a text's layout, and shows its control characters as such.
func plainLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		lines = append(lines, terminal.Plain(strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\t", "    ")))
	}
	return lines
}

// A board is one picture of an example, in SVG's terms. A cell is 1 by 1.
type board struct {
	Title  string
	Size   int
	Grid   string // a path of the lines between cells
	Filled string // a path of the cells that are alive, or lit
	Ringed string // a path round the cell to look at
	Labels []int  // the rows and columns that are numbered
}

func boards(x *check.Example) (all []board) {
	if x == nil {
		return nil
	}
	size, step := x.Size, 1
	if size == 0 || size == game.Size {
		size, step = game.Size, 5
	}
	for _, picture := range x.Pictures() {
		b := board{Title: picture.Title, Size: size, Filled: squares(picture.Cells), Ringed: squares([][2]int{x.Cell})}
		for n := 0; n <= size; n++ {
			b.Grid += fmt.Sprintf("M%d 0v%dM0 %[1]dh%[2]d", n, size)
			if n%step == 0 && n < size {
				b.Labels = append(b.Labels, n)
			}
		}
		all = append(all, b)
	}
	return all
}

func squares(cells [][2]int) string {
	var path strings.Builder
	for _, c := range cells {
		fmt.Fprintf(&path, "M%d %dh1v1h-1z", c[1], c[0])
	}
	return path.String()
}
