// Package trouble words a run that crashed or had to be stopped, for either exercise and language.
package trouble

import (
	"cmp"
	"fmt"
	"strings"

	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/run"
	"turtlelife/game/check/internal/script"
)

// Explain returns the part for a run that ended in an exception or at a limit, and whether it did.
func Explain(e script.Ending, limits run.Limits) (result.Part, bool) {
	part, where := Crashed(e.Crash), onLine(e.Crash)
	stopped := func(does, limit string, values ...any) {
		part = result.Failed(fmt.Sprintf("The program %s%s. It was stopped at the limit of %s.", does, where, fmt.Sprintf(limit, values...)))
		Point(&part, e.Crash)
	}
	switch e.End {
	case script.Raised:
	case script.Hung:
		stopped("hangs", "%g seconds of work, or %g of waiting, with nothing drawn and no sleep", limits.Work.Seconds(), limits.Wait.Seconds())
	case script.Flood:
		stopped("floods its output", "%d MiB with nothing drawn and no sleep", limits.Output>>20)
	case script.Memory:
		stopped("eats memory", "%d MiB", limits.Memory>>20)
	case script.Disk:
		stopped("fills the disk", "%d MiB of files", limits.Disk>>20)
	case script.Deep:
		part.Reason = "Each generation is called from inside the last" + where + ", so Python will in the end stop the game."
		part.Hint = hints["recursion"].words
		part.PointTo(e.Crash.File, e.Crash.Line, e.Crash.Function, e.Crash.Code)
	case script.Guarded:
		part.Status, part.Error, part.Hint = result.Unknown, "Guard", ""
		part.Reason = fmt.Sprintf("The program was stopped%s, because %s.", where, Fill(deeds[e.Crash.Cause.ID], e.Crash.Cause))
		return part, true
	case script.Died:
		part = result.CannotTell("The program's process stopped without a word.")
	default:
		return result.Part{}, false
	}
	return Doubted(e.Doubt, part), true
}

// Crashed returns the part for an exception, a panic or an error from the compiler.
func Crashed(c script.Crash) result.Part {
	part := result.Failed(strings.TrimSuffix(c.Type+onLine(c)+": "+c.Message, ": "))
	if cure := ofTheFile[c.Cause.ID]; cure != "" { // so no line is to be mended
		part.Reason = fmt.Sprintf("%s The error is: %s.", Fill(cure, c.Cause), strings.TrimSuffix(part.Reason, "."))
	} else {
		Point(&part, c)
		if part.Values = c.Values; !c.Ran || c.Cause.ID == "recursion" || c.File != "" && c.Type == "NameError" {
			part.PointTo(c.File, c.Line, c.Function, c.Code)
		}
	}
	part.Error = c.Type
	Name(&part, c.Cause)
	if doubt := doubts[c.Cause.ID]; doubt != "" {
		return TakeBack(part, doubt)
	}
	return part
}

// Point says where a program crashed or was stopped, which need not be the place to change.
func Point(part *result.Part, c script.Crash) {
	part.CrashFile, part.CrashLine, part.CrashCode = c.File, c.Line, c.Code
}

// Question returns what to ask about a run that ended in an exception or at a limit.
func Question(end script.End) string {
	if end == script.Raised {
		return "crash"
	}
	return "hang"
}

// Name gives a part the hint for a slip, and its id if it is a known mistake.
func Name(part *result.Part, slip script.Slip) {
	if hint, known := hints[slip.ID]; known {
		part.Mistake, part.Hint = cmp.Or(hint.id, part.Mistake), Fill(hint.words, slip)
	}
}

// Fill puts a slip's values in the place of $1, $2 and $3.
func Fill(words string, slip script.Slip) string {
	var pairs []string
	for n, value := range slip.Values {
		pairs = append(pairs, fmt.Sprint("$", n+1), value)
	}
	return strings.NewReplacer(pairs...).Replace(words)
}

// Exited adds the line to the failure of a program that ended too soon, if it called exit.
func Exited(e script.Ending, part result.Part) result.Part {
	if c := e.Crash; c.Cause.ID == "exit" && c.Line > 0 {
		part.PointTo(c.File, c.Line, c.Function, c.Code)
		part.Mistake, part.Why = "", nil
		Name(&part, c.Cause)
	}
	return part
}

func onLine(c script.Crash) string {
	if c.Line == 0 {
		return ""
	}
	return " on " + result.Part{Line: c.Line, File: c.File, Function: c.Function}.Place()
}

// Doubted takes back a failure if the program did something that the checker cannot see.
func Doubted(doubt string, part result.Part) result.Part {
	if doubt == "" || part.Status != result.Fail {
		return part
	}
	return TakeBack(part, cmp.Or(doubts[doubt], doubt))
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
