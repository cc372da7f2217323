// Package starters has the blank programs that a student begins with.
// It holds no answer, so both editions have all of it.
package starters

import (
	_ "embed"
	"regexp"

	"turtlelife/game/internal/gomodule"
)

var (
	//go:embed life.py
	lifePython []byte
	//go:embed life/main.go
	lifeGo []byte
)

// Python returns the Life starter in Python.
func Python() []byte { return withoutAnnotations(lifePython) }

// Go returns the Life starter in Go, as a module that builds by itself: each
// file's text, by its path with forward slashes. The program is main.go.
func Go() map[string][]byte {
	files := gomodule.Files()
	files["main.go"] = lifeGo
	return files
}

var (
	defLine     = regexp.MustCompile(`(?m)^def .*$`)
	annotation  = regexp.MustCompile(`: [\w\[\]]+| -> [\w\[\]]+`)
	mypySetting = regexp.MustCompile(`\n# mypy: .*\n`)
)

// withoutAnnotations writes Python as the course does. We keep annotations for our type checker.
func withoutAnnotations(python []byte) []byte {
	python = mypySetting.ReplaceAll(python, nil)
	return defLine.ReplaceAllFunc(python, func(line []byte) []byte { return annotation.ReplaceAll(line, nil) })
}
