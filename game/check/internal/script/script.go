// Package script says what goes into a run and what comes out of it. A run gets one
// Request, as a line of JSON, and answers with lines that each start with a tag.
//
// It imports nothing, since it is also compiled into a student's Go program.
package script

// A Request starts one run of a program.
type Request struct {
	Script  any    // the exercise's own, such as a Life; or a Reading
	Program string // the path of the file to run, in the run's own folder
	Seed    int    // for random numbers
	Live    bool   // send every frame at once, with all that is printed
	Why     *Why   // run with a tape, and answer this in the Ending's Trace

	Output, Memory, Disk int // the limits, in bytes, that the run's own process keeps to
}

// A Board has a letter for each cell, row by row from the top left: O is alive, and a dot is dead.
type Board string

// A Life script says what the simulated person does, in this order. The person acts only
// when the program waits: in its main loop, at a question, or in a loop that changes nothing.
type Life struct {
	Answers []string // for its questions, in turn. A later one gets what its prompt got before, or else Default
	Default string

	Before string  // a key to press before the clicks
	Clicks []Board // to click into place, one after another
	Twice  []int   // cells to click on and off again, first
	Aim    float64 // how far from a cell's middle to click, in cells
	Late   bool    // click only in the main loop, or at a question that asks for clicks
	Place  bool    // the clicks do not work, so put the boards in place without them
	Keys   []string

	// Steps are watched for, in turn. With none, the run ends when the program next waits.
	Steps []Step
	Alive int // the colour of a live cell, or ByState

	Rounds   int     // give up on a step after so many. A round ends when a cell changes again
	Pace     int     // how many draws and pauses a generation is known to take
	Patience int     // if set, give up after so many with no change
	Budget   float64 // if set, skip the other steps after so many seconds of processor time

	Outlast float64 // after the steps, play on while the program's stack grows, until so many seconds of processor time
	Escape  bool    // then press Escape, and see whether the cells stop

	Counter *Counter
}

// A Step is a generation to wait for, or with Load a board to put in the cells.
type Step struct {
	Board Board
	Load  bool
}

// These stand for a Step's board, in a program that makes its own.
const (
	AnyPattern Board = "*"
	AnyChange  Board = "+" // the end of a round
)

// A Counter is the program's function for counting neighbours. At its first call it is
// called by itself for Cells, on each of Boards. From then on Supply answers in its place.
type Counter struct {
	Name   string
	Cells  []int
	Boards []Board // an empty one leaves the cells as they are
	Supply [][]int // each cell's count, for each generation. The run ends when they are used up
}

// A Why is a question about a run of a Python program that has been played before.
type Why struct {
	Ask      string // the name of a walk, in harness/why/trace.py or onturtle/why/trace.py
	From, To string // the frames that it lies between, each by its Kind and At
	Line     int    // of a crash
	Function string // that is known to be at fault
	Alone    bool   // it is about the counter, called by itself
	Side     int    // how many rows the board has

	// Of a cell that went wrong.
	Cell     int
	Around   []int // its neighbours
	Board    Board // before the step
	Periodic bool
	Swapped  bool // it was counted as under the other boundary
	Unstored bool // its state did not follow its colour
	Unshown  bool // it is right, but not in the window
}

// A Reading asks for an Outline of a Python program, which is not run.
type Reading struct {
	Read    bool
	Edit    []int  // the lines to list small edits for
	Python2 string // the lab's text in Python 3's syntax, if it has any other
}

// These stand in the place of a colour, which is otherwise 0xRRGGBB.
const (
	Black   = 0
	Unseen  = -1 // of a cell that is hidden or unfilled
	ByState = -2 // in Life.Alive: go by the states
)
