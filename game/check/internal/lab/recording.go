// What goes to the stand-in, and what comes back.

package lab

import (
	"slices"

	"turtlelife/game/check/internal/run"
	"turtlelife/game/check/internal/script"
)

// A plan is the lab's script.
type plan struct {
	File          string   // the text of whatever puzzle file the program opens
	BoardInSource *lights  // to stand in for the one board in its text
	Clicks        [][2]int // x and y, in pixels from the top left
	Role          string   // "Update" or "Winner", to call by itself at the end
	Calls         [][]int  // with each of these: a board, and any other values
	Python2       *rewriting
}

// A frame is the window while the program waits or once it has ended, and what has happened since the last one.
type frame struct {
	Shapes         []int   // from the top down, by the order in which they were new
	New            []shape // since the last frame
	Width, Height  float64
	Background     color
	Opened, Closed bool

	Said, Output   string // printed or written in the window; and only printed
	Update, Winner *call  // the last call of each
	Guessed        string // a question whose answer was a guess
	Welcomes       int    // clicks that it took before it showed any lights
	ReadFile       bool   // it has opened the puzzle file
	HoldsText      bool   // its board is of strings

	// A frame with one of these has nothing else.
	Text  *text
	Alone *call
}

// text is what the program's source shows.
type text struct {
	Python2        map[string]int // each habit of Python 2 that it has, with its first line
	HasWindow      bool           // it names GraphWin
	Board          *lights        // the one board that is written in it
	Update, Winner function       // update_board and check_for_winner
}

type function struct {
	Name  string // as the student spells it; empty if there is none
	Blank bool
}

// A call is one of update_board or check_for_winner. A board is nil unless it is five lists of five, each 0 or 1.
type call struct {
	Before, After, Returned *lights
	Square                  *[2]float64 // the row and column that it was given
	Count                   int         // of calls since the last frame
	Done                    bool        // it returned
	Answer                  string      // what it returned, as Python writes it
	IsTrue                  bool
	Crash                   *script.Crash // only for a call by itself
}

// A shape is something drawn. Its points are x, y, x, y and so on.
type shape struct {
	Kind          string // "oval", "rectangle", "line" and others
	Points        []float64
	Fill, Outline color
	Width         float64
	Function      string // that drew it
}

// A recording has a frame from before the first click, and one from after each click that the program took.
type recording struct {
	run.Recording[frame]
	request script.Request
	text    text
	shapes  []shape
	alone   []call
	output  string
}

func (j *judge) record(p plan) *recording {
	p.Python2 = rewritePython2(j.Source(""))
	r := &recording{request: script.Request{Script: p}}
	r.Recording = run.Play[frame](j.Session, r.request)
	r.Frames = slices.DeleteFunc(r.Frames, func(f frame) bool {
		r.shapes, r.output = append(r.shapes, f.New...), r.output+f.Output
		if f.Text != nil {
			r.text = *f.Text
		} else if f.Alone != nil {
			r.alone = append(r.alone, *f.Alone)
		}
		return f.Text != nil || f.Alone != nil
	})
	if r.output += r.Output; len(r.Frames) == 0 {
		r.Frames = []frame{{}}
	} else if slices.Contains([]script.End{script.Hung, script.Memory, script.Disk, script.Died}, r.End) && p.Role == "" { // so it had no last look
		last := r.Frames[len(r.Frames)-1]
		last.Said, last.Update, last.Winner = "", &call{}, nil
		if r.Crash.Function == r.text.Winner.Name {
			last.Winner = &call{}
		}
		r.Frames = append(r.Frames, last)
	}
	return r
}
