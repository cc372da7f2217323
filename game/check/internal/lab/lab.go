// Package lab is the Lights Out exercise. It plays a student's Python program on
// a stand-in for the graphics module, which is in standin/, and judges its
// drawing, clicking, toggling and winning.
//
// A program passes by what its window and its console show. Its calls of
// update_board and check_for_winner are watched only to say which part is at
// fault, and the two are called by themselves only where play cannot judge them.
package lab

import (
	"context"
	"slices"

	"turtlelife/game/check/internal/locate"
	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/player/python"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/trouble"
)

// A judge holds what has been learnt about one program.
type judge struct {
	ctx     context.Context
	session *python.Session
	limits  player.Limits
	err     error // once it is set, nothing more is run
	result  result.Result

	text   text
	supply supply
	layout layout
	colors palette

	// For the search for a slip's line.
	stopAtFirst bool // stop at the first failure
	runs        int  // so far; one that hangs counts as many
}

// Check judges the program in a session from Open. An error means that it could not be run.
func Check(ctx context.Context, session *python.Session, limits player.Limits) (result.Result, error) {
	j := &judge{ctx: ctx, session: session, limits: limits}
	j.judge()
	return j.result, j.err
}

func (j *judge) judge() {
	j.result, j.supply, j.colors = result.New(result.LightsOut), supply{form: fileForms[0]}, palette{}
	first := j.run(j.supply.script(firstBoard))
	j.text = first.Text

	problem, troubled := j.trouble(first)
	hasFunctions := j.text.Update.Name != "" || j.text.Winner.Name != ""
	switch {
	case first.Windows > 0 || j.text.HasWindow:
		j.judgeByPlaying(first)
	case troubled:
		j.result = result.NotChecked(result.LightsOut, problem)
	case hasFunctions:
		j.judgeTheFunctionsOnly()
	default:
		j.result = result.NotChecked(result.LightsOut, notStarted("The program opens no window, and has neither of the lab's functions.",
			"Run turtlelife starter --lightsout with a new file's name, and write update_board in that file."))
	}

	r := &j.result
	if j.text.Update.Blank && j.text.Winner.Blank && r.Toggling.Mistake == result.NotStarted && r.Drawing.Status != result.Fail {
		*r = result.NotChecked(result.LightsOut, notStarted("The lab's two functions are still blank.",
			"Write "+j.text.Update.Name+" first, and check again. The report can judge it before "+j.text.Winner.Name+" is written."))
	}
	if r.Program == nil {
		r.Status = result.Overall(r.Drawing, r.Clicking, r.Toggling, r.Winning)
	}
	warnOfPython2(r, j.text)
}

// run returns an empty recording once anything has gone wrong with Python itself.
func (j *judge) run(s script) *recording {
	r := &recording{}
	if j.err == nil {
		j.err = j.session.Play(j.ctx, s, r)
	}
	if j.runs++; r.End == player.Hung || r.End == player.Memory || r.End == player.Died {
		j.runs += locate.HangRuns
	}
	if len(r.Frames) == 0 {
		r.Frames = []frame{{}}
	}
	return r
}

// trouble explains a run that crashed or had to be stopped.
func (j *judge) trouble(r *recording) (result.Part, bool) {
	if r.End == player.Asking {
		return result.CannotTell("The program keeps asking, and takes no answer or key that the checker knows."), true
	}
	part, troubled := trouble.Explain(r.Outcome, j.limits)
	if !troubled {
		return part, false
	}
	j.result.Printed = r.Printed
	if r.Guessed != "" && part.Status == result.Fail && slices.Contains([]string{"ValueError", "KeyError"}, part.Error) {
		return trouble.TakeBack(part, "it asks \""+r.Guessed+"\", and the answer was a guess"), true
	}
	return j.nameFloatIndex(part, r.Crash), true
}

func (j *judge) warn(sentence string) {
	if !slices.Contains(j.result.Warnings, sentence) {
		j.result.Warnings = append(j.result.Warnings, sentence)
	}
}

func notStarted(reason, hint string) result.Part {
	return result.Part{Status: result.Fail, Reason: reason, Mistake: result.NotStarted, Hint: hint}
}
