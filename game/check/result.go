// What a check finds. These types are also the shape of --json.

package check

// A Status is the verdict on a file, or on one part of it.
type Status string

// The verdicts. Only Fail says that something is wrong with the program.
const (
	Pass    Status = "pass"
	Fail    Status = "fail"
	Unknown Status = "unknown" // the checker cannot tell
	Skipped Status = "skipped" // a fade that is not attempted, or clicks that are not used
)

// A Result is the verdict on one file.
type Result struct {
	File   string `json:"file"`
	Status Status `json:"status"` // of the required parts: Pass, Fail or Unknown

	// Program is set if something kept every part from being checked.
	Program *Part `json:"program,omitempty"`

	Clicking Part `json:"clicking"`
	Constant Part `json:"constant"`
	Periodic Part `json:"periodic"`
	Colours  Part `json:"colours"`
	Fade     Part `json:"fade"` // the bonus, which never changes Status
}

// A Part is one line of the report, with its explanation.
type Part struct {
	Status  Status   `json:"status"`
	Reason  string   `json:"reason,omitempty"`
	Mistake string   `json:"mistake,omitempty"` // the id of a known mistake
	Hint    string   `json:"hint,omitempty"`
	Error   string   `json:"error,omitempty"` // the type of a Python exception
	Line    int      `json:"line,omitempty"`  // where the program raised it, or was stopped
	Example *Example `json:"example,omitempty"`
}

// An Example is the first wrong generation of one board. A cell is a row and a column.
type Example struct {
	Boundary   int    `json:"boundary"`
	Generation int    `json:"generation"`
	Cell       [2]int `json:"cell"`
	Neighbours int    `json:"neighbours"` // of Cell, before this generation

	// Clicks makes the board. It is empty if the program makes its own.
	Clicks [][2]int `json:"clicks"`

	// The live cells.
	Before   [][2]int `json:"before"`
	Expected [][2]int `json:"expected"`
	Yours    [][2]int `json:"yours"`

	unpainted bool // Yours is what the states say, and the window never shows it
}

var (
	passed    = Part{Status: Pass}
	unchecked = Part{Status: Unknown}
)

func failed(reason string) Part { return Part{Status: Fail, Reason: reason} }

func cannotTell(reason string) Part { return Part{Status: Unknown, Reason: reason} }

// notChecked is the result when a problem keeps every part from being checked.
func notChecked(problem Part) Result {
	return Result{
		Status: problem.Status, Program: &problem,
		Clicking: unchecked, Constant: unchecked, Periodic: unchecked, Colours: unchecked, Fade: unchecked,
	}
}

// overall is Fail if any part fails, and Pass only if none is in doubt.
func overall(parts ...Part) Status {
	status := Pass
	for _, part := range parts {
		if part.Status == Fail {
			return Fail
		}
		if part.Status == Unknown {
			status = Unknown
		}
	}
	return status
}
