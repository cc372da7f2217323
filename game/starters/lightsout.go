// The Lights Out lab as it stands at the start of its second week.

package starters

import (
	_ "embed" // for go:embed
	"regexp"
	"strings"

	"turtlelife/game/lightsout"
)

// LightsOutPuzzleFile is the name of the file that the lab's starter reads, in its own folder.
const LightsOutPuzzleFile = "lights.txt"

//go:embed lab/lab.py
var labSource string

// Our copy has what mypy and flake8 need. The course's has no annotations, and imports with a star.
var (
	labAnnotation = regexp.MustCompile(`: (Path|GraphWin|int|list\[list\[int]])| -> [^:]+`)
	labImport     = regexp.MustCompile(`from graphics import .*`)
)

// LightsOut returns the lab in Python 3, with update_board and check_for_winner
// blank, and its puzzle file, which holds the lab's example.
func LightsOut() (program, puzzle []byte) {
	text := strings.ReplaceAll(labSource, "\r\n", "\n")
	text = labAnnotation.ReplaceAllString(text, "")
	text = labImport.ReplaceAllString(text, "from graphics import *")
	return []byte(text), lightsout.Format(lightsout.Example().Board)
}
