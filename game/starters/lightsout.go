// The Lights Out lab as it stands at the start of its second week.

package starters

import (
	_ "embed" // for go:embed
	"regexp"

	"turtlelife/game/lightsout"
)

// LightsOutPuzzleFile is the name of the file that the lab's starter reads, in its own folder.
const LightsOutPuzzleFile = "lights.txt"

//go:embed lab/lab.py
var labPython []byte

// labImport names what it imports, for flake8. The lab imports with a star.
var labImport = regexp.MustCompile(`from graphics import [\w, ]+`)

// LightsOut returns the lab in Python 3, with update_board and check_for_winner
// blank, and its puzzle file, which holds the lab's example.
func LightsOut() (program, puzzle []byte) {
	program = labImport.ReplaceAll(withoutAnnotations(labPython), []byte("from graphics import *"))
	return program, lightsout.Format(lightsout.Example().Board)
}
