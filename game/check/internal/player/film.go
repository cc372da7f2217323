// What goes to the stand-in for one board, and what comes back.

package player

import "time"

// An Order says how to play a program once. A cell is 35*row + column.
type Order struct {
	Boundary  int     `json:"boundary"`
	Boards    [][]int `json:"boards"`    // the live cells to click into place, one board after another
	OffCentre float64 `json:"offCentre"` // how far from a cell's middle to click, in cells
	OnlyClick bool    `json:"onlyClick"` // stop once the clicks have shown
	Seed      int     `json:"seed"`      // for Python's random module

	// Rounds says how long to film. A round ends when a cell changes again,
	// so most programs take one round a generation.
	Rounds int `json:"rounds"`

	// Once a program's pace is known, these give up on a still board sooner:
	// after so many draws and pauses, or so much work with neither.
	Patience int           `json:"patience"`
	Silence  time.Duration `json:"-"`
}

// An End says why a film stopped.
type End string

// The ends of a film.
const (
	Enough  End = "enough"  // it has all the rounds that were ordered
	Frozen  End = "frozen"  // the program runs on, but no cell changes
	Waiting End = "waiting" // it waits in mainloop, and the person has nothing left to try
	Exited  End = "exited"  // it ended, or closed its window
	Asking  End = "asking"  // it accepts no answer
	Raised  End = "error"   // a syntax error or an exception
	Hung    End = "hung"
	Flood   End = "flood"
	Memory  End = "memory"
	Died    End = "died" // Python itself stopped
)

// A Film is what one run of a program showed.
type Film struct {
	End   End
	Error struct {
		Type, Message string
		Line          int // in the student's file, or 0
	}
	Frames  []Frame        // none if no grid of turtles was found
	Names   map[int]string // the program's word for each colour
	Turtles int

	Clicks        []Clicks // one for each board that was clicked
	ClickCloses   bool     // exitonclick has the mouse
	Keys          []string // the keys that are bound
	Listening     bool
	Started       bool   // a key or an answer followed the last click
	ChoseBoundary bool   // the program has been told the boundary
	Question      string // the last prompt
	Guessed       string // a question that may have got the wrong answer
	Doubt         string // something that the program did and the stand-in cannot see

	// The program's pace, in draws and pauses: how many led up to its last
	// change, the most between two changes, and how many followed the last.
	Running, LongestStill, LastStill int
	Took                             time.Duration `json:"-"`
}

// A Frame holds the cells that changed between two draws or pauses.
type Frame struct {
	Changes [][3]int // the cell; 1 if its state is 1; its colour
	Drawn   bool     // a real window would have shown it
	Paused  bool     // the program slept or waited here
	Asked   bool     // it asked a question here
}

// Colours are 0xRRGGBB, or Unseen for a cell that is hidden.
const (
	Black  = 0
	Unseen = -1
)

// Clicks says how many frames there were before and after one board's clicks.
// After is -1 if the film ended among them.
type Clicks struct {
	Before, After int
	Idle          bool // the program was doing nothing but wait for them
}
