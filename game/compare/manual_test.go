//go:build !student

// Writing the walk-through in the manual's comparison, and checking that it is current.

package compare

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"turtlelife/game/internal/safefile"
	"turtlelife/game/internal/source/listing"
)

var update = flag.Bool("update", false, "write the walk-through in the manual's comparison afresh")

const manualPage = "../manual/comparison.md"

const marker = "<!-- go generate ./game/compare writes the rest of this page, from the sources and the notes in topics.go and answers.go. -->\n"

func walkThrough() string {
	var page strings.Builder
	part := ""
	for _, p := range wholePairs() {
		if p.part != part {
			part = p.part
			fmt.Fprintf(&page, "\n## %s\n", part)
		}
		fmt.Fprintf(&page, "\n### %s\n\n<table>\n<tr><th>Python: %s</th><th>Go: %s</th></tr>\n<tr>",
			p.name, p.python.snippets[0].File, p.golang.snippets[0].File)
		const cell = "<td valign=\"top\">\n\n```%s\n%s\n```\n\n</td>"
		fmt.Fprintf(&page, cell, "python", listing.Join(p.python.snippets))
		fmt.Fprintf(&page, cell, "go", strings.ReplaceAll(listing.Join(p.golang.snippets), "\t", "    "))
		page.WriteString("</tr>\n</table>\n\n")
		for _, note := range p.notes {
			fmt.Fprintf(&page, "- %s\n", note.text)
		}
	}
	return page.String()
}

func TestTheManualsPageIsCurrent(t *testing.T) {
	readme, err := os.ReadFile(manualPage)
	if err != nil {
		t.Fatal(err)
	}
	manual, got, found := strings.Cut(strings.ReplaceAll(string(readme), "\r\n", "\n"), marker)
	switch want := walkThrough(); {
	case !found:
		t.Fatalf("the manual's comparison has lost the line %s", marker)
	case *update:
		if err := safefile.Write(manualPage, []byte(manual+marker+want)); err != nil {
			t.Fatal(err)
		}
	case got != want:
		t.Error("the manual's comparison is out of date: run go generate ./game/compare")
	}
}
