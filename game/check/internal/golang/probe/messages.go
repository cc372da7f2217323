// Package probe is compiled into a student's program. It tells the checker what
// the program does, and brings back the clicks, keys and answers. It decides nothing.
//
// The checker imports it too, for the types of the messages.
package probe

import "time"

// Marker starts each message. Messages share stdout with what the program
// prints, so that a question always arrives after its prompt.
const Marker = "\x00probe\x00"

// An Event says why a message was sent.
type Event string

// After a message the program waits for orders, unless it says OneWay.
const (
	Drawn  Event = "drawn"
	Paused Event = "paused" // it sleeps, or waits for a timer
	Idle   Event = "idle"   // only the person can make anything happen
	Asked  Event = "asked"

	Called Event = "called" // getNeighbors, after Order.StepIn
	Done   Event = "done"   // the last order has been carried out
	Closed Event = "closed" // turtle.Run has returned
	Alive  Event = "alive"  // sent at intervals, whatever the program does
)

// A Message is one line of JSON from the program.
type Message struct {
	Event  Event
	OneWay bool          `json:",omitempty"`
	Worked time.Duration // processor time so far
	Memory int           `json:",omitempty"` // bytes in use, in Alive

	Deaf   bool          `json:",omitempty"` // it waits outside package turtle, where no handler can run
	Pause  time.Duration `json:",omitempty"`
	Prompt string        `json:",omitempty"`

	HasGrid  bool           `json:",omitempty"`
	Changes  [][3]int       `json:",omitempty"` // the cell, 1 if its State is 1, and its colour
	Names    map[int]string `json:",omitempty"` // the program's word for each new colour
	NewClick bool           `json:",omitempty"` // a click has been made since the last message

	Window *Window `json:",omitempty"` // left out of the draws among clicks, which are many
	Counts []int   `json:",omitempty"` // the reply to Order.Count

	isStep bool
}

// A Window is what a person could do, and what else is known of the program.
type Window struct {
	Keys        []string
	Listening   bool
	TakesClicks bool
	ClickCloses bool

	Turtles int
	Unmoved int // how many of them stand at (0, 0)
	Places  int // how many different places they stand at
	Covered int // how many cells are hidden by a turtle of another shape

	Ticking    bool // it keeps time with a channel
	Goroutines bool // it has others than the one that called turtle.Run
	Doubt      string
}

// An Order is one line of JSON from the checker. An empty one lets the program go on.
type Order struct {
	Clicks    []int   `json:",omitempty"` // cells
	OffCentre float64 `json:",omitempty"` // how far from a cell's middle to click, in cells
	Key       string  `json:",omitempty"`
	StepIn    bool    `json:",omitempty"` // with any order: report the next call of getNeighbors
	Count     []int   `json:",omitempty"` // call getNeighbors for these cells
	Alive     []int   `json:",omitempty"` // after giving only these the State 1
	Linger    bool    `json:",omitempty"` // leave the program's other goroutines to run for a while
	Answer    string  `json:",omitempty"` // to Asked, after which the program goes on
	Where     bool    `json:",omitempty"` // write every goroutine's stack to stderr, and end
}
