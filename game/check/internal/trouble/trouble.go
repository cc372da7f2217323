// Package trouble explains a run that crashed or had to be stopped, for either exercise.
package trouble

import (
	"cmp"
	"fmt"
	"strings"

	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/result"
)

// Explain returns the part for a run that ended in an exception or at a limit, and whether it did.
func Explain(o player.Outcome, limits player.Limits) (result.Part, bool) {
	part, where := Crashed(o.Crash), onLine(o.Crash)
	switch o.End {
	case player.Raised:
	case player.Hung:
		part.Reason = fmt.Sprintf("The program hangs%s. It was stopped at the limit of %g seconds of work, or %g of waiting, "+
			"with nothing drawn and no sleep.", where, limits.Work.Seconds(), limits.Wait.Seconds())
	case player.Flood:
		part.Reason = fmt.Sprintf("The program floods its output%s. It was stopped at the limit of %d MiB with nothing drawn and no sleep.",
			where, limits.Output>>20)
	case player.Memory:
		part.Error, part.Reason = "", fmt.Sprintf("The program eats memory%s. It was stopped at the limit of %d MiB.", where, limits.Memory>>20)
	case player.Disk:
		part.Error, part.Reason = "", fmt.Sprintf("The program fills the disk%s. It was stopped at the limit of %d MiB of files.", where, limits.Disk>>20)
	case player.Guarded:
		part.Status, part.Error = result.Unknown, "Guard"
		part.Reason = fmt.Sprintf("The program was stopped%s, because %s.", where, deed(o.Crash))
		return part, true
	case player.Died:
		part = result.CannotTell("The program's process stopped without a word.")
	default:
		return result.Part{}, false
	}
	return Doubted(o, part), true
}

// Crashed returns the part for an exception, a panic or an error from the compiler.
func Crashed(c player.Crash) result.Part {
	advice := adviceFor(c)
	part := result.Part{
		Status: result.Fail, Reason: c.Type + onLine(c), Mistake: advice.mistake, Hint: advice.hint,
		Error: c.Type, Line: c.Line, File: c.File, Function: c.Function, Code: c.Code, Values: c.Values,
	}
	if c.Message != "" {
		part.Reason += ": " + c.Message
	}
	if advice.ofFile != "" {
		reason := fmt.Sprintf("%s The error is: %s.", advice.ofFile, strings.TrimSuffix(part.Reason, "."))
		part = result.Part{Status: result.Fail, Reason: reason, Error: c.Type, Hint: advice.hint}
	}
	if advice.doubt != "" {
		return TakeBack(part, advice.doubt)
	}
	return part
}

// Exited adds the line to the failure of a program that ended too soon, if it called exit.
func Exited(o player.Outcome, part result.Part) result.Part {
	if c := o.Crash; c.Cause.ID == "exit" && c.Line > 0 {
		part.Line, part.File, part.Function, part.Code = c.Line, c.File, c.Function, c.Code
		part.Mistake, part.Hint = "", "This line ends the whole program. To leave only a function or a loop, use return or break."
	}
	return part
}

// deed says what the guard stopped.
func deed(c player.Crash) string {
	if words, ok := forbiddenInGo[c.Cause.ID]; ok {
		return strings.Replace(words, "{name}", c.Cause.Name, 1)
	}
	if c.Cause.Name != "" {
		return fmt.Sprintf("it %s %s, which is outside its own folder", c.Cause.ID, c.Cause.Name)
	}
	return cmp.Or(forbidden[c.Cause.ID], c.Message)
}

func onLine(c player.Crash) string {
	if place := (result.Part{Line: c.Line, File: c.File, Function: c.Function}).Place(); c.Line > 0 {
		return " on " + place
	}
	return ""
}

// Doubted takes back a failure if the program did something that the checker cannot see.
func Doubted(o player.Outcome, part result.Part) result.Part {
	if o.Doubt == "" {
		return part
	}
	return TakeBack(part, cmp.Or(pythonAdvice[o.Doubt].doubt, goAdvice[o.Doubt].doubt, o.Doubt))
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
