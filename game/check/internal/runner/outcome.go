// How a run ended. Both exercises use this.

package runner

import "time"

// Limits says when a program is stopped.
type Limits struct {
	Work   time.Duration // processor time with no draw or pause
	Wait   time.Duration // time on the clock with no draw, pause or work
	Output int           // bytes printed with no draw or pause
	Memory int           // bytes
}

// An End says why a run stopped.
type End string

// The ends of a run.
const (
	Enough  End = "enough"  // the script is done
	Frozen  End = "frozen"  // the program runs on, but no cell changes
	Waiting End = "waiting" // it waits in mainloop, and the person has nothing left to try
	Exited  End = "exited"  // it ended, or closed its window
	Asking  End = "asking"  // it accepts no answer
	Raised  End = "error"   // a syntax error, an exception or a panic
	Hung    End = "hung"
	Flood   End = "flood"
	Memory  End = "memory"
	Guarded End = "guarded" // it tried what the guard forbids; Crash.Message says what
	Died    End = "died"    // its process stopped without a word
)

// An Outcome is what every recording has, whatever the exercise.
type Outcome struct {
	End     End
	Crash   Crash    // for a run that was stopped, only the place
	Printed []string // the first lines
	Ran     []int    // the lines that ran, if the runner was asked to trace them
	Doubt   string   // something that the program did and the checker cannot see

	Worked time.Duration // the processor time that it took, if the runner is Python's
}

// A Crash is an exception, a panic or an error from the compiler.
type Crash struct {
	Type, Message string
	Line          int      // in the student's file, or 0
	File          string   // of the line, only if the program has several and it is not the first
	Function      string   // empty at the top level
	Code          string   // the line's text
	Values        []string // such as "i = 34"
	Mistake, Hint string   // if the runner knows the cause
}
