// Putting a verdict into Go's terms. It was reached without reading the source, and worded for Python.

package golang

import (
	"strings"

	"turtlelife/game/check/internal/mistake"
	"turtlelife/game/check/internal/result"
)

var inGoWords = strings.NewReplacer(
	"update()", "wn.Update()", "tracer(0)", "wn.Tracer(0)", "listen()", "wn.Listen()",
	"exitonclick()", "wn.ExitOnClick()",
	"== where you meant =", ":= where you meant =",
	"input() gives a string, and a name that is assigned in a function is local to it",
	`a line from bufio still ends in "\n", and := in a function makes a new variable that hides the global one`,
	"A handler is passed by its name: with brackets after it, it is called at once.", "Look for a call that starts it too soon.",
	"Multiplying a list of lists, or appending the same list again, repeats one row and does not copy it.",
	"Assigning or appending the same slice again repeats one row and does not copy it: each row needs its own make.",
	"In Python an index of -1 is no error: it means the last item. ", "Look for an index that wraps round whatever the boundary is. ",
	"Look at where each range() stops, at the test that skips the cell itself, and at how far return is indented.",
	"Look at where each loop stops, at the test that skips the cell itself, and for a return that is inside a loop.",
)

// Advise rewords a result, and names any slip in the source that fits what the program did.
func (b *Built) Advise(r *result.Result) {
	for _, part := range []*result.Part{r.Program, &r.Clicking, &r.Neighbours, &r.Constant, &r.Periodic, &r.Colours, &r.Fade} {
		if part == nil || part.Error != "" { // a crash has its own words, and the program's
			continue
		}
		if part.Status == result.Fail {
			b.source.nameSlip(part)
		}
		part.Reason, part.Hint = inGoWords.Replace(part.Reason), inGoWords.Replace(part.Hint)
	}
	r.Warnings = result.Lines(inGoWords.Replace(string(r.Warnings)))

	if why := b.deafness.Load(); why != nil && r.Clicking.Status == result.Fail && r.Clicking.Line == 0 {
		r.Clicking = result.Part{Status: result.Fail, Reason: why.reason, Hint: why.hint}
	}
}

func (s *source) nameSlip(part *result.Part) {
	x := part.Example
	allDie := part.Mistake == "" && part.Hint == "" && x != nil && x.Generation == 1 && len(x.Expected) > 0 && len(x.Yours) == 0
	switch {
	case part.Mistake == mistake.NeverUpdates.ID || allDie:
		if id, hint := s.lostChange(); id != "" {
			part.Mistake, part.Hint = id, hint
		}
	case part.Hint == mistake.WrapsOneWay.Hint && s.hasSignedRemainder():
		part.Mistake, part.Hint = negativeRemainder, remainderHint
	}
}

// A deafness is a reason why clicks cannot reach their handler. Python's window has neither.
type deafness struct{ reason, hint string }

var (
	closesAtOnce = deafness{"The window closes before anyone can click in it.",
		"End the function that you give to turtle.Run with wn.Mainloop(). The window closes when that function returns."}
	waitsInConsole = deafness{"Clicks change nothing, since the program is waiting for the console at the time to click.",
		"Ask with wn.Input, which keeps the window alive. No handler runs during fmt.Scan, or while os.Stdin is read."}
)
