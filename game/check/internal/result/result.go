// Package result holds what an exercise finds, for a report to show. Its types
// are also the shape of --json, and package check exports them.
package result

import "turtlelife/game/check/internal/script"

// A Status is the verdict on a file, or on one part of it.
type Status string

// The verdicts. Only Fail says that something is wrong with the program.
const (
	Pass    Status = "pass"
	Fail    Status = "fail"
	Unknown Status = "unknown" // the checker cannot tell
	Skipped Status = "skipped" // the part is not attempted, or does not apply
)

// The exercises and the languages.
const (
	Life      = "life"
	LightsOut = "lightsout"

	Python = "python"
	Go     = "go"
)

// The Mistake of a starter whose blanks are all still blank, and of a part that is.
const (
	NotStarted = "not-started"
	NotWritten = "not-written"
)

// A Result is the verdict on one file.
type Result struct {
	File     string   `json:"file"`
	Status   Status   `json:"status"` // of the required parts: Pass, Fail or Unknown
	Exercise string   `json:"exercise"`
	Language string   `json:"language"`
	Version  string   `json:"version,omitempty"` // of the Python or Go that ran it
	Warnings []string `json:"warnings"`          // they never change Status
	Printed  []string `json:"printed,omitempty"` // the first lines that a failing program printed

	Next *Next `json:"next,omitempty"` // unless all is done

	// Program is set if something kept every part from being checked.
	Program *Part `json:"program,omitempty"`

	Clicking Part `json:"clicking"` // both exercises have it

	// Life's jobs, each judged alone. They explain a failing boundary, and never change Status.
	// A job is Skipped where the program's shape does not let it be told from the others.
	Neighbours Part      `json:"neighbours,omitzero"` // counting, under both boundaries
	Counting   [2]Status `json:"-"`                   // the same under the constant one, and the periodic one
	Rule       Part      `json:"rule,omitzero"`       // the new states, given right counts
	Passes     Part      `json:"passes,omitzero"`     // no state changes before all are counted

	// Life's other parts.
	Constant Part `json:"constant"`
	Periodic Part `json:"periodic"`
	Colours  Part `json:"colours"`
	Fade     Part `json:"fade"` // the bonus, which never changes Status

	// Lights Out's parts.
	Drawing  Part `json:"drawing,omitzero"`
	Toggling Part `json:"toggling,omitzero"`
	Winning  Part `json:"winning,omitzero"`

	// Slip is set by a search that found one.
	Slip *Slip `json:"-"`
}

// Next is the one thing to do next.
type Next struct {
	Text     string `json:"text"`
	Function string `json:"function,omitempty"`
	Line     int    `json:"line,omitempty"`
	File     string `json:"file,omitempty"`
}

// A Slip is one small edit that mends a program, or makes it run. It is for a marker: no report to a student shows After.
type Slip struct {
	Line          int
	Before, After string  // the text that is edited
	Mended        *Result // the check of the edited copy
}

// A Part is one line of the report, with its explanation.
type Part struct {
	Status  Status `json:"status"`
	Reason  string `json:"reason,omitempty"`
	Mistake string `json:"mistake,omitempty"` // the id of a known mistake
	Hint    string `json:"hint,omitempty"`
	Error   string `json:"error,omitempty"` // the type of an exception

	// Where to make the change. Line is given only on evidence.
	Function  string `json:"function,omitempty"`
	Line      int    `json:"line,omitempty"`
	File      string `json:"file,omitempty"` // of that line, if it is in another of the program's files
	Code      string `json:"code,omitempty"` // the text of that line
	Notebook  string `json:"-"`              // where that line is in a notebook, such as "line 2 of code cell 3"
	Gist      string `json:"-"`              // what is wrong there, if the hint does not say it best
	IsLacking bool   `json:"-"`              // something is missing there
	IsSure    bool   `json:"-"`              // no other line could be to blame

	// Where the program crashed or was stopped, unless that is Line.
	CrashLine int      `json:"crashLine,omitempty"`
	CrashFile string   `json:"crashFile,omitempty"`
	CrashCode string   `json:"-"`
	Values    []string `json:"values,omitempty"` // of the variables at a crash, such as "i = 34"

	Trace   []string `json:"trace,omitempty"` // what the program was seen to do
	Example *Example `json:"example,omitempty"`

	ByJob string `json:"-"` // the key of the job that a boundary's failure comes from, which has the place

	// How to look further into a failure, while the program's session is open. Settle clears them.
	Why    func() script.Trace `json:"-"` // traces the run that went wrong
	Passes func() bool         `json:"-"` // tries an edited copy, and quickly
}

// PointTo names the place to change.
func (p *Part) PointTo(file string, line int, function, code string) {
	if p.Line > 0 && p.CrashLine == 0 && p.Error != "" { // it was thought to be the crash's own line
		p.CrashFile, p.CrashLine, p.CrashCode = p.File, p.Line, p.Code
	}
	if p.File, p.Line, p.Function, p.Code = file, line, function, code; file == p.CrashFile && line == p.CrashLine {
		p.CrashFile, p.CrashLine, p.CrashCode = "", 0, ""
	}
}

// IsUnwritten reports whether the part fails for being blank.
func (p Part) IsUnwritten() bool { return p.Mistake == NotStarted || p.Mistake == NotWritten }

// The parts that need no explanation.
var (
	Passed    = Part{Status: Pass}
	Unchecked = Part{Status: Unknown}
)

// IsUnchecked reports whether another fault kept the part from being judged.
func (p Part) IsUnchecked() bool { return p.Status == Unknown && p.Reason == "" }

// Failed returns a part that fails for this reason.
func Failed(reason string) Part { return Part{Status: Fail, Reason: reason} }

// CannotTell returns a part that is in doubt for this reason.
func CannotTell(reason string) Part { return Part{Status: Unknown, Reason: reason} }

// New returns a result in which no part of the exercise has been checked.
func New(exercise string) Result {
	r := Result{Status: Unknown, Exercise: exercise, Clicking: Unchecked}
	if exercise == LightsOut {
		r.Drawing, r.Toggling, r.Winning = Unchecked, Unchecked, Unchecked
		// A gradebook may count on these four fields in every result.
		skipped := Part{Status: Skipped}
		r.Constant, r.Periodic, r.Colours, r.Fade = skipped, skipped, skipped, skipped
	} else {
		r.Neighbours, r.Rule, r.Passes, r.Counting = Unchecked, Unchecked, Unchecked, [2]Status{Unknown, Unknown}
		r.Constant, r.Periodic, r.Colours, r.Fade = Unchecked, Unchecked, Unchecked, Unchecked
	}
	return r
}

// NotChecked is the result when a problem keeps every part from being checked.
func NotChecked(exercise string, problem Part) Result {
	r := New(exercise)
	r.Status, r.Program = problem.Status, &problem
	return r
}

// Overall is Fail if any part fails, and Pass only if none is in doubt.
func Overall(parts ...Part) Status {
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
