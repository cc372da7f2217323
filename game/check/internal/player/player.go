// Package player plays a student's Life program as a person would, in any
// language: a script goes in, and a recording comes out. It alone decides when
// to click, press, answer and give up. A runner only acts and records, and
// neither of them judges.
package player

import (
	"context"

	"turtlelife/game/check/internal/player/event"
)

// A Runner starts one program, again and again. It belongs to one goroutine.
type Runner interface {
	// Start runs the program from its first line, with this seed for its random numbers.
	Start(ctx context.Context, seed int) (Run, error)

	// Suspects lists the lines of the program that look like a known slip.
	Suspects() []Suspect

	// Close ends the program and whatever it started, and removes its files.
	Close() error
}

// A Run is a program that has been started.
type Run interface {
	// Next waits for an event, and reports false if the program has ended instead.
	Next() (event.Event, bool)
	Send(event.Order)

	// Stop ends the program if need be. An error means that it could not be run, or that the context is done.
	Stop() (Ending, error)
}

// An Ending is what a runner knows once a run is over.
type Ending struct {
	Outcome
	ImportsTurtle bool
	NoMainloop    bool           // it came to its last line with handlers bound, and was kept open as IDLE would
	Blank         []string       // which of getNeighbors and updateCells do nothing
	Written       []string       // and which of them do something
	Traced        []RanLine      // the lines that ran while notes were taken, where the runner can tell
	RanOut        []event.Action // those that had too many notes, so the last are missing
}

// A RanLine is a line of the program, and how often it ran.
type RanLine struct {
	Line, Times int
	Function    string
}

// A Suspect is a line that looks like a known slip. It is named only if the program behaves so too.
type Suspect struct {
	Slip     Slip
	Line     int
	Function string
	File     string   // if the program has several
	Code     string   // the line's text; only Go's runner gives it
	Values   []string // the line's own words that the slip is about
}

// A Slip is a kind of suspect.
type Slip string

// Python's slips.
const (
	OrConstant     Slip = "or-constant"     // n == 2 or 3; the whole test, and its two sides
	ComparesOnly   Slip = "compares-only"   // == for =
	ColorAssigned  Slip = "color-assigned"  // .color = "gray0"
	ColorCompared  Slip = "color-compared"  // .color == "gray0"
	TurtleReplaced Slip = "turtle-replaced" // cells[i][j] = 1
	PrintsOnly     Slip = "prints-only"     // print, in a function with no return
	KeepsText      Slip = "keeps-text"      // a variable that gets what input() gives, with no int()
	NameCompared   Slip = "name-compared"   // a variable, and the number or string that it is compared with
	HandlerCalled  Slip = "handler-called"  // onkeypress(start(), "Return"), where start returns nothing; its name
)

// Go's slips.
const (
	RangeCopy       Slip = "range-copy"         // a lost change to a range variable; its name
	ArrayCopy       Slip = "array-copy"         // a lost change to a copy of an array or struct; its name
	SignedRemainder Slip = "negative-remainder" // a % whose left side may be negative; its right side if that is a constant, or ""
)

// A Script says how to play a program once: click, press Return, answer with
// the boundary, and watch. A cell is 35*row + column.
type Script struct {
	Boundary  int
	Boards    [][]int // the live cells to click into place, one board after another
	Twice     []int   // cells to click on and off again, before the first board
	OffCentre float64 // how far from a cell's middle to click, in cells
	OnlyClick bool    // stop once the clicks have shown
	Seed      int     // for random numbers

	// Rounds says how long to record. A round ends when a cell changes again,
	// so most programs take one round a generation.
	Rounds int

	// Patience gives up on a still board after so many draws and pauses. It is 0 until a program's pace is known.
	Patience int

	// Escape is pressed when the rounds are over. The recording gets no more
	// frames, but says whether the cells stopped changing, and has any crash.
	Escape bool

	// Count has getNeighbors called by itself, in place of the game. That is done at the
	// program's own first call, when all that the function needs is ready, or else soon after the answer.
	Count []event.Count

	// Supply has each cell's count for each generation, for getNeighbors to give in place of its own.
	// The run ends when they are used up.
	Supply [][]int

	Trace bool // take notes, once the game has been started; with OnlyClick, of the clicks

	// Watch is given a frame for every event, and the program waits until it returns. The run
	// then lasts until it returns false, however long or still, and the recording keeps few frames.
	Watch func(Frame) bool
}

// Play runs a program by a script. Whatever the program does is in the
// recording; an error means that it could not be run, or that ctx is done.
func Play(ctx context.Context, runner Runner, script Script) (*Recording, error) {
	run, err := runner.Start(ctx, script.Seed)
	if err != nil {
		return nil, err
	}
	run = withoutGreeting{run}
	p := &play{script: script, run: run, answers: newAnswers(script.Boundary)}
	p.Recording = &Recording{Names: map[int]string{}}
	for !p.isOver() {
		p.serve()
	}
	ending, err := run.Stop()
	return p.finish(ending), err
}
