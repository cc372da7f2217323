// Package lab is the Lights Out exercise. It has a session play games on a stand-in for
// the graphics module, and judges the program's drawing, clicking, toggling and winning.
//
// A program passes by what its window and its console show. Its calls of
// update_board and check_for_winner are watched only to say which part is at
// fault, and the two are called by themselves only where play cannot judge them.
package lab

import (
	"slices"

	"turtlelife/game/check/internal/python"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/run"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/check/internal/search"
	"turtlelife/game/check/internal/trouble"
)

// A judge holds what has been learnt about one program.
type judge struct {
	*run.Session
	result result.Result

	text   text
	supply supply
	layout layout
	colors palette

	lastAlone *recording // in which a function was called by itself
}

func newJudge(s *run.Session) *judge {
	return &judge{Session: s, result: result.New(result.LightsOut), supply: supply{form: fileForms[0]}}
}

// Judge returns the verdict on a program. If the session then has an error, the verdict means nothing.
func Judge(s *run.Session) result.Result {
	j := newJudge(s)
	first := j.record(j.supply.plan(firstBoard))
	r := &j.result
	j.text = first.text
	problem, troubled := j.trouble(first)
	switch {
	case first.Frames[0].Opened || j.text.HasWindow:
		j.judgeByPlaying(first)
	case troubled:
		*r = result.NotChecked(result.LightsOut, problem)
	case j.text.Update.Name != "" || j.text.Winner.Name != "":
		j.judgeTheFunctionsOnly()
	default:
		*r = result.NotChecked(result.LightsOut, notStarted("The program opens no window, and has neither of the lab's functions.",
			"Run turtlelife starter --lightsout with a new file's name, and write update_board in that file."))
	}
	if j.text.Update.Blank && j.text.Winner.Blank && r.Toggling.Mistake == result.NotStarted && r.Drawing.Status != result.Fail {
		*r = result.NotChecked(result.LightsOut, notStarted("The lab's two functions are still blank.",
			"Write "+j.text.Update.Name+" first, and check again. The report can judge it before "+j.text.Winner.Name+" is written."))
	}
	if r.Program == nil {
		r.Status = result.Overall(r.Drawing, r.Clicking, r.Toggling, r.Winning)
	}
	warnOfPython2(r, j.text)
	return *r
}

// Read is python.Read, for a program that may be in Python 2.
func Read(s *run.Session, reading script.Reading) script.Outline {
	reading.Python2 = rewritePython2(s.Source("")).Text
	return python.Read(s, reading)
}

// trouble explains a run that crashed or had to be stopped.
func (j *judge) trouble(r *recording) (result.Part, bool) {
	if r.End == script.Asking {
		return result.CannotTell("The program keeps asking, and takes no answer or key that the checker knows."), true
	}
	part, troubled := trouble.Explain(r.Ending, j.Limits)
	if !troubled {
		return part, false
	}
	j.result.Printed = run.FirstLines(r.output)
	if guessed := r.Frames[len(r.Frames)-1].Guessed; guessed != "" && part.Status == result.Fail && slices.Contains([]string{"ValueError", "KeyError"}, part.Error) {
		return trouble.TakeBack(part, "it asks \""+guessed+"\", and the answer was a guess"), true
	}
	return j.traced(nameFloatIndex(part, r.Crash), r, trouble.Question(r.End)), true
}

// traced lets a failure ask about the run that showed it.
func (j *judge) traced(part result.Part, r *recording, ask string) result.Part {
	if part.Why == nil && part.Line == 0 && part.CrashFile == "" {
		if ask == "slips" && part.Mistake == negativeIndex.id {
			ask = "negative"
		}
		question := script.Why{Ask: ask, Line: part.CrashLine, Side: 5, Function: part.Function}
		part.Why = func() script.Trace { return search.Ask(j.Session, r.request, question) }
	}
	return part
}

func (j *judge) warn(sentence string) {
	if !slices.Contains(j.result.Warnings, sentence) {
		j.result.Warnings = append(j.result.Warnings, sentence)
	}
}

func notStarted(reason, hint string) result.Part {
	return result.Part{Status: result.Fail, Reason: reason, Mistake: result.NotStarted, Hint: hint}
}
