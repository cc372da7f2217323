// What goes to the stand-in, and what comes back.

package lab

import (
	"embed"
	"regexp"
	"strconv"

	"turtlelife/game/check/internal/python"
	"turtlelife/game/check/internal/runner"
	"turtlelife/turtle/tkcolor"
)

//go:embed standin/*.py
var standIn embed.FS

// Open returns a session that plays a program on the stand-in for graphics.
func Open(program python.Program) (*python.Session, error) {
	program.StandIn, program.Answer = standIn, colourNamed
	return python.Open(program)
}

var hexColour = regexp.MustCompile(`^#([[:xdigit:]]{3}){1,4}$`)

// colourNamed returns one of Tk's colours as 0xRRGGBB, or nil.
func colourNamed(name string) any {
	if c, ok := tkcolor.Lookup(name); ok {
		return int(c.R)<<16 | int(c.G)<<8 | int(c.B)
	}
	if !hexColour.MatchString(name) {
		return nil
	}
	rgb, digits := 0, len(name)/3
	for at := 1; at < len(name); at += digits {
		twice := name[at:at+digits] + name[at:at+digits]
		part, _ := strconv.ParseUint(twice[:2], 16, 8)
		rgb = rgb<<8 | int(part)
	}
	return rgb
}

// A script is one run of the program.
type script struct {
	File          string             `json:"file"`          // the text of whatever puzzle file it opens
	BoardInSource *lights            `json:"boardInSource"` // to stand in for the one board in its text
	Clicks        [][2]int           `json:"clicks"`        // x and y, in pixels from the top left
	Calls         map[string][][]int `json:"calls"`         // for "update" and "winner": a board and any other values
}

// A recording is what a program did in one run.
type recording struct {
	runner.Outcome
	Text      text
	Frames    []frame // before the first click, and after each click that it took
	Shapes    []shape
	Windows   int                             // how many it opened
	Welcomes  int                             // clicks that it took before it showed any lights
	ReadFile  bool                            // it opened the puzzle file
	HoldsText bool                            // its board is of strings
	Guessed   string                          // a question whose answer was a guess
	Alone     struct{ Update, Winner []call } // the answers to script.Calls, as far as the first crash
}

// text is what the program's source shows.
type text struct {
	Python2        map[string]int // each habit of Python 2 that it has, with its first line
	HasWindow      bool           // it names GraphWin
	DividesClick   int            // a line that makes a click into a float, or 0
	Board          *lights        // the one board that is written in it
	Update, Winner function       // update_board and check_for_winner
}

type function struct {
	Name  string // as the student spells it; empty if there is none
	Blank bool
}

// A frame is the window while the program waits or once it has ended, and what happened since the last one.
type frame struct {
	Shapes         []int // in recording.Shapes, from the top down
	Title          string
	Width, Height  float64
	Background     colour
	Closed         bool
	Said           string // printed, or written in the window
	Lines          []int  // that ran
	Update, Winner *call  // the last call of each
}

// A call is one of update_board or check_for_winner. A board is nil unless it is five lists of five, each 0 or 1.
type call struct {
	Before, After, Returned *lights
	Square                  *[2]float64 // the row and column that it was given
	Count                   int         // of calls since the last frame
	Done                    bool        // it returned
	Answer                  string      // what it returned, as Python writes it
	IsTrue                  bool
	Crash                   *runner.Crash // only for a call by itself
	Lines                   []int         // likewise
}

// A shape is something drawn. Its points are x, y, x, y and so on.
type shape struct {
	Kind          string // "oval", "rectangle", "line" and others
	Points        []float64
	Fill, Outline colour
	Width         float64
	Function      string // that drew it
}

// A colour is 0xRRGGBB, or noColour.
type colour int

const noColour colour = -1
