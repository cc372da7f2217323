// Writing the walk-through in README.md, and checking that it is current.

package compare

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"turtlelife/turtle/safefile"
)

var update = flag.Bool("update", false, "write the walk-through in README.md afresh")

const marker = "<!-- go generate ./game/compare writes the rest of this page, from the sources and the notes in topics.go. -->\n"

func walkThrough() string {
	var page strings.Builder
	part := ""
	for _, p := range twinPairs(topics) {
		if p.part != part {
			part = p.part
			fmt.Fprintf(&page, "\n## %s\n", part)
		}
		fmt.Fprintf(&page, "\n### %s\n\n<table>\n<tr><th>Python: %s</th><th>Go: %s</th></tr>\n<tr>",
			p.name, p.python.snippets[0].file, p.golang.snippets[0].file)
		const cell = "<td valign=\"top\">\n\n```%s\n%s\n```\n\n</td>"
		fmt.Fprintf(&page, cell, "python", joined(p.python.snippets))
		fmt.Fprintf(&page, cell, "go", strings.ReplaceAll(joined(p.golang.snippets), "\t", "    "))
		page.WriteString("</tr>\n</table>\n\n")
		for _, note := range p.notes {
			fmt.Fprintf(&page, "- %s\n", note)
		}
	}
	return page.String()
}

// joined returns the code of snippets, with an empty line between them.
func joined(snippets []snippet) string {
	var pieces []string
	for _, s := range snippets {
		pieces = append(pieces, s.code)
	}
	return strings.Join(pieces, "\n\n")
}

func TestReadmeIsCurrent(t *testing.T) {
	readme, err := os.ReadFile("README.md")
	if err != nil {
		t.Fatal(err)
	}
	manual, got, found := strings.Cut(strings.ReplaceAll(string(readme), "\r\n", "\n"), marker)
	switch want := walkThrough(); {
	case !found:
		t.Fatalf("README.md has lost the line %s", marker)
	case *update:
		if err := safefile.Write("README.md", []byte(manual+marker+want)); err != nil {
			t.Fatal(err)
		}
	case got != want:
		t.Error("README.md is out of date: run go generate ./game/compare")
	}
}
