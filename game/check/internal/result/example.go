// The board that goes with a failure.

package result

// An Example is a board on which a program goes wrong. A cell is a row and a column.
type Example struct {
	Size int `json:"size,omitempty"` // the number of rows, and of columns; 0 means Life's

	// Only Life has these three.
	Boundary   int `json:"boundary"`
	Generation int `json:"generation"` // the first that is wrong
	Neighbours int `json:"neighbours"` // of Cell, in Before

	Cell [2]int `json:"cell"`

	// Clicks makes the board. It is empty if the program makes its own.
	Clicks [][2]int `json:"clicks"`

	// The cells that are alive, or lit.
	Before   [][2]int `json:"before"`
	Expected [][2]int `json:"expected"`
	Yours    [][2]int `json:"yours"`

	// The exercise's own words and choices, for a report.
	Show     Show     `json:"-"`
	Key      string   `json:"-"` // what a filled cell means, such as "O is alive"
	HowToSee string   `json:"-"` // how to make it in the student's own window
	Puzzle   []string `json:"-"` // the lab's board as lines to paste, which HowToSee introduces
}

// Show says which of an example's boards are worth drawing.
type Show int

// The choices.
const (
	ShowStep    Show = iota // before, expected and yours
	ShowOutcome             // expected and yours
	ShowCell                // before, with Cell marked
	ShowNothing
)

// A Picture is one board of an example.
type Picture struct {
	Title  string
	Cells  [][2]int
	Marked bool // the example's Cell is to be pointed out
}

// Pictures returns the boards to draw, from left to right.
func (x *Example) Pictures() []Picture {
	step := []Picture{{Title: "before", Cells: x.Before}, {Title: "expected", Cells: x.Expected}, {Title: "yours", Cells: x.Yours}}
	switch x.Show {
	case ShowStep:
		return step
	case ShowOutcome:
		return step[1:]
	case ShowCell:
		return []Picture{{Title: "board", Cells: x.Before, Marked: true}}
	default:
		return nil
	}
}
