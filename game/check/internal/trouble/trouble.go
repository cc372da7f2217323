// Package trouble explains a run that crashed or had to be stopped, for either exercise.
package trouble

import (
	"fmt"
	"strings"

	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/runner"
)

// Explain returns the part for a run that ended in an exception or at a limit, and whether it did.
func Explain(o runner.Outcome, limits runner.Limits) (result.Part, bool) {
	part, where := Crashed(o.Crash), onLine(o.Crash)
	switch o.End {
	case runner.Raised:
	case runner.Hung:
		part.Reason = fmt.Sprintf("The program hangs%s. It was stopped at the limit of %g seconds of work, or %g of waiting, "+
			"with nothing drawn and no sleep.", where, limits.Work.Seconds(), limits.Wait.Seconds())
	case runner.Flood:
		part.Reason = fmt.Sprintf("The program floods its output%s. It was stopped at the limit of %d MiB with nothing drawn and no sleep.",
			where, limits.Output>>20)
	case runner.Memory:
		part.Error, part.Reason = "", fmt.Sprintf("The program eats memory%s. It was stopped at the limit of %d MiB.", where, limits.Memory>>20)
	case runner.Guarded:
		part.Status, part.Error = result.Unknown, "Guard"
		part.Reason = fmt.Sprintf("The program was stopped%s, because %s.", where, o.Crash.Message)
		return part, true
	case runner.Died:
		part = result.CannotTell("The program's process stopped without a word.")
	default:
		return result.Part{}, false
	}
	return Doubted(o, part), true
}

// Crashed returns the part for an exception, a panic or an error from the compiler.
func Crashed(c runner.Crash) result.Part {
	part := result.Part{
		Status: result.Fail, Reason: c.Type + onLine(c), Mistake: c.Mistake, Hint: c.Hint,
		Error: c.Type, Line: c.Line, File: c.File, Function: c.Function, Code: c.Code, Values: result.LinesOf(c.Values...),
	}
	if c.Message != "" {
		part.Reason += ": " + c.Message
	}
	return part
}

func onLine(c runner.Crash) string {
	if place := (result.Part{Line: c.Line, File: c.File, Function: c.Function}).Place(); c.Line > 0 {
		return " on " + place
	}
	return ""
}

// Doubted takes back a failure if the program did something that the checker cannot see.
func Doubted(o runner.Outcome, part result.Part) result.Part {
	if o.Doubt == "" {
		return part
	}
	return TakeBack(part, o.Doubt)
}

// TakeBack turns a failure into "cannot tell", and says why.
func TakeBack(part result.Part, why string) result.Part {
	if !strings.HasSuffix(part.Reason, ".") && !strings.HasSuffix(part.Reason, "?") {
		part.Reason += "."
	}
	part.Reason += " The program may still be right: " + why + "."
	part.Status, part.Mistake, part.Hint = result.Unknown, "", ""
	return part
}
