// What a run sends back: frames, beats between them, and an ending.

package script

// The tags that start a line.
const (
	ReadyTag  = 'R' // the process can take a Request
	FrameTag  = 'F'
	BeatTag   = 'B' // an Ending so far, sent every BeatInterval whatever the program does
	EndingTag = 'E'
)

// BeatInterval is in milliseconds.
const BeatInterval = 50

// A Kind says what the program, or the person, has just done.
type Kind string

// The moments at which the person gets a turn.
const (
	Drawn   Kind = "drawn"   // update()
	Traced  Kind = "traced"  // a draw that the tracer made
	Polled  Kind = "polled"  // it let the window take events, and drew no turtle
	Timer   Kind = "timer"   // it waits a while, and takes events
	Slept   Kind = "slept"   // it waits a while, and takes none
	Asked   Kind = "asked"   // it waits for an answer, and takes events
	Blocked Kind = "blocked" // it waits for an answer, and takes none
	Idle    Kind = "idle"    // it waits in its main loop
)

// The other frames.
const (
	Clicking Kind = "clicking" // just before a board's clicks
	Clicked  Kind = "clicked"
	Pressing Kind = "pressing" // just before a key
	Loaded   Kind = "loaded"
	Escaping Kind = "escaping" // the steps are over
	Counting Kind = "counting" // the counter's first call in a generation
	Counted  Kind = "counted"  // one of its later calls
	Stale    Kind = "stale"    // one that gives another count than it did as the step began
	Alone    Kind = "alone"    // just before it is called by itself, and again with the Counts
	Last     Kind = "last"
)

// A Frame is one moment of a Life program. One at which nothing is new may be left out.
type Frame struct {
	Kind    Kind
	At      int   // how many draws, pauses and questions there have been
	Changes []int // for each cell that has changed: its number, its state and its colour
	Shown   bool  // a real window would show these colours

	Names  map[int]string `json:",omitempty"` // the program's word for each new colour
	Window *Window        `json:",omitempty"` // if it has changed
	Output string         `json:",omitempty"` // printed since the last frame

	Prompt, Printed, Answer string `json:",omitempty"` // of a question; Printed is what led up to it

	Counts [][]int `json:",omitempty"` // for each of the Counter's boards, as far as a crash
	Crash  *Crash  `json:",omitempty"`
}

// These stand for other values, in a state and in a count.
const (
	OtherState = 2
	NoCount    = -1 // None
	OtherCount = -2
)

// A Window says what the program has bound.
type Window struct {
	Keys                 []string // "" stands for any key
	Listening, LostFocus bool
	TakesClicks          bool
	ClickCloses          bool
}

// An End says why a run stopped.
type End string

// The ends of a run.
const (
	Enough  End = "enough"  // the script is done
	Lost    End = "lost"    // the cells change, but not into the next step
	Slow    End = "slow"    // the script's budget is spent
	Frozen  End = "frozen"  // the program runs on, and no cell changes
	Waiting End = "waiting" // it waits, and the person has nothing left to do
	Exited  End = "exited"  // it ended, or closed its window
	Asking  End = "asking"  // it takes no answer

	Raised  End = "error" // a syntax error, an exception or a panic
	Deep    End = "deep"  // its stack grows for ever
	Hung    End = "hung"
	Flood   End = "flood"
	Memory  End = "memory"
	Disk    End = "disk"
	Guarded End = "guarded" // Crash.Cause says what it tried
	Died    End = "died"    // its process stopped without a word
)

// An Ending is what is known when a run stops, in either exercise.
type Ending struct {
	End    End
	Crash  Crash  // of a run that was stopped, only the place
	Doubt  string // something that the program did, and that the checker cannot see
	Output string // printed since the last frame

	Progress int     // how many times it has drawn, paused or asked
	Worked   float64 // seconds of processor time
	Memory   int     // bytes, if they are known

	// Only Life has these.
	NoMainloop bool
	Spacing    float64  // between two cells; 0 if there is no grid
	Cell       Turtle   // one of the cells
	Spare      []Turtle // the turtles that are not cells

	Outline *Outline // for a Reading
	Trace   Trace    // for a Why
}

// A Turtle says where a turtle stands, in pixels, and how it looks.
type Turtle struct {
	X, Y, Radius  float64
	Shape         string
	Shown         bool
	OnCell, Above bool // it shares a cell's place, and was made after that cell
}

// A Crash is an exception, a panic or an error from the compiler.
type Crash struct {
	Type, Message string
	File          string // of the line, unless it is the program's first
	Line          int
	Function      string   // empty at the top level
	Code          string   // the line's text
	Ran           bool     // or the program was refused before it could
	Values        []string // such as "i = 34"
	Cause         Slip     // what was found behind it, if anything
	Stack         string   // Go's own account, from which the rest is read
}

// A Slip is a known cause of trouble: its id, and the values that its words need.
type Slip struct {
	ID             string
	Values         []string
	Line           int
	File, Function string
	IsNear         bool // the walk came to that line, and found nothing against it in particular
}

// A Trace answers a Why.
type Trace struct {
	Clues    []Slip // the best first
	Suspects []int  // the lines that ran where it went wrong

	// Roles, which go by what the program was seen to do.
	Counter string // the function that is called about once a cell, and answers like a count
	Count   string // that the rule was given for the cell
	Steps   bool   // some loop goes through the cells
}

// An Outline is what a program's source shows.
type Outline struct {
	Functions []Function
	Slips     []Slip // only in Go
	Edits     []Edit
}

// FunctionAt returns the innermost function that has a line. It has no Name if there is none.
func (o Outline) FunctionAt(file string, line int) (found Function) {
	for _, f := range o.Functions {
		if f.File == file && f.First <= line && line <= f.Last && f.First >= found.First {
			found = f
		}
	}
	return found
}

// A Function spans the lines from First to Last.
type Function struct {
	Name, File  string
	First, Last int
	Blank       bool
	Used        bool // some call of it makes use of what it returns
}

// An Edit is one small change, which gives some lines a new text.
type Edit struct {
	Line  int
	Lines map[int]string
	Odds  float64 // against other edits; 1 is an everyday slip
	Moves bool    // it changes only the indentation
	Many  bool    // it undoes one slip in several statements
}
