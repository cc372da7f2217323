// Package starters has the blank programs that a student begins with.
// It holds no answer, so both editions have all of it.
package starters

import (
	_ "embed"
	"regexp"

	"turtlelife/game/internal/source/gomodule"
	"turtlelife/game/internal/source/pysource"
	"turtlelife/game/lightsout"
)

var (
	//go:embed life.py
	lifePython string
	//go:embed life/main.go
	lifeGo []byte
	//go:embed lab/lab.py
	labPython string
)

// Greeting is the line that both Life starters print at launch.
const Greeting = "Click cells in the window, then press Return there."

// Python returns the Life starter in Python.
func Python() []byte { return []byte(pysource.WithoutAnnotations(lifePython)) }

// Go returns the Life starter in Go, as a module that builds by itself: each
// file's text, by its path with forward slashes. The program is main.go.
func Go() map[string][]byte {
	files := gomodule.Files()
	files["main.go"] = lifeGo
	return files
}

// LightsOutPuzzleFile is the name of the file that the lab's starter reads, in its own folder.
const LightsOutPuzzleFile = "lights.txt"

// labImport names what it imports, for flake8. The lab imports with a star.
var labImport = regexp.MustCompile(`from graphics import [\w, ]+`)

// LightsOut returns the lab in Python 3, with update_board and check_for_winner
// blank, and its puzzle file, which holds the lab's example.
func LightsOut() (program, puzzle []byte) {
	program = []byte(labImport.ReplaceAllString(pysource.WithoutAnnotations(labPython), "from graphics import *"))
	return program, lightsout.Format(lightsout.Example().Board)
}
