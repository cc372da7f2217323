// Package gomodule has the files that let a turtle program build by itself,
// far from this repository: a go.mod, a go.sum and a copy of package turtle.
package gomodule

import (
	_ "embed" // for go:embed
	"io/fs"
	"path"
	"strings"

	"turtlelife/turtle"
)

// These are the project's own, less what only its commands and tests need.
var (
	//go:embed go.mod.txt
	goMod []byte
	//go:embed go.sum.txt
	goSum []byte
)

// Files returns each file's text, by its path with forward slashes. The module
// is named turtlelife, so its programs import "turtlelife/turtle".
func Files() map[string][]byte {
	files := map[string][]byte{"go.mod": goMod, "go.sum": goSum}
	// Embedded files can always be read.
	_ = fs.WalkDir(turtle.Source, ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() && isNeeded(name) {
			files["turtle/"+name], _ = turtle.Source.ReadFile(name)
		}
		return nil
	})
	return files
}

// isNeeded leaves out turtle's tests, pages and tools.
func isNeeded(name string) bool {
	for _, folder := range strings.Split(path.Dir(name), "/") {
		if folder == "testdata" || folder == "generate" || folder == "floor" {
			return false
		}
	}
	return name != "source.go" && !strings.HasSuffix(name, "_test.go") && !strings.HasSuffix(name, ".md")
}
