// What a Life program showed.

package runner

// A Recording is what one run of a program showed.
type Recording struct {
	Outcome
	Frames        []Frame        // none if no grid of turtles was found
	Names         map[int]string // the program's word for each colour
	Turtles       int
	ImportsTurtle bool // where the runner can tell
	Unmoved       int  // how many of them stand at (0, 0)
	Covered       int  // how many cells lie under a later turtle that can be seen
	Places        int  // how many different places they stand at

	// For the search for a line, from the Python runner: whether the grid has its middle
	// at (0, 0), and whether its turtles were made in the order that a page is read in.
	Centred, InOrder bool

	Clicks        []Clicks // one for each board that was clicked
	ClickCloses   bool     // exitonclick has the mouse
	Keys          []string // the keys that are bound
	Listening     bool
	Started       bool   // a key or an answer followed the last click
	ChoseBoundary bool   // the program has been told the boundary
	BoundaryAsked int    // how many times
	AskedFirst    bool   // it was told before any key had been pressed
	Question      string // the last prompt
	Guessed       string // a question that may have got the wrong answer
	NoMainloop    bool   // it came to its last line with handlers bound, and was kept open as IDLE would
	Escape        Escape

	Counts []string // what getNeighbors gave for each cell of Script.Count, as text; nil with no such function
	Blank  []string // which of getNeighbors and updateCells do nothing, where the runner can tell

	// The program's pace, in draws and pauses: how many led up to its last
	// change, the most between two changes, and how many followed the last.
	Running, LongestStill, LastStill int
}

// Escape says what came of pressing that key. It is empty if it was not pressed.
type Escape string

// What Escape can do.
const (
	Stopped Escape = "stopped"
	Ignored Escape = "ignored"
)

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
// After is -1 if the recording ended among them.
type Clicks struct {
	Before, After int
	Idle          bool // the program was doing nothing but wait for them
	Asking        bool // it was waiting for the answer to a question
	AfterKey      bool // a key had been pressed, since it took no clicks before
}
