// Asking a Python program why: a run is played again with a tape, and Python walks back from what went wrong.
// A Go program has no tape, so only its source's habits point to a line.

package life

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"turtlelife/game"
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/life/mistake"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/check/internal/search"
	"turtlelife/game/check/internal/trouble"
	"turtlelife/game/internal/grid"
)

// why returns a way to ask about the frames from one to another of a film. No run is played until it is used.
func (j *judge) why(f *film, question script.Why, from, to int) func() script.Trace {
	moment := func(n int) string {
		if n < 0 || n >= len(f.shots) {
			return ""
		}
		return fmt.Sprint(f.shots[n].Kind, " ", f.shots[n].At)
	}
	question.From, question.To, question.Side = moment(from), moment(to), board.Size
	return sync.OnceValue(func() script.Trace {
		if j.Language != result.Python || f.request.Script == nil {
			return script.Trace{}
		}
		request := f.request
		if s, _ := request.Script.(script.Life); question.To == "" && question.Ask != "crash" && question.Ask != "hang" {
			s.Patience = 8 // two steps that change nothing show as much as twenty
			request.Script = s
		}
		return search.Ask(j.Session, request, question)
	})
}

// whyAtAll asks about all of a film since the board was in place.
func (j *judge) whyAtAll(f *film, ask string) func() script.Trace {
	return j.why(f, script.Why{Ask: ask, Line: f.Crash.Line}, f.find(0, script.Clicked), -1)
}

// about is a question about one cell of a board.
func about(ask string, cell grid.Place, b board.Board, boundary int, found mistake.Mistake) script.Why {
	question := script.Why{
		Ask: ask, Cell: cell.Number(), Board: b.Script(), Periodic: boundary == game.Periodic,
		Swapped: found.Kind == mistake.BoundariesSwapped, Unstored: found.Kind == mistake.NeverUpdates || found.Kind == mistake.HalfUpdates,
	}
	for _, c := range cell.Around(question.Periodic) {
		question.Around = append(question.Around, c.Number())
	}
	return question
}

// whyWrong asks about a cell in a match's first wrong step.
func (j *judge) whyWrong(m *match, cell grid.Place, found mistake.Mistake) func() script.Trace {
	from, s := m.frameBefore(m.right), m.steps[m.right]
	if question := about("state", cell, s.Before, m.boundary, found); !question.Unstored || m.right == 0 {
		return j.why(m.film, question, from, s.frame)
	}
	return func() script.Trace { // the first step may be the one that did not store its states
		changed := m.start.Differences(m.steps[0].After).Cells()[0]
		if trace := j.why(m.film, about("state", changed, m.start, m.boundary, found), m.from, m.steps[0].frame)(); len(trace.Clues) > 0 {
			return trace
		}
		return j.why(m.film, about("state", cell, s.Before, m.boundary, mistake.Mistake{}), from, s.frame)()
	}
}

// whySide asks about the example of a side that has a wrong step. A side is asked only once.
func (j *judge) whySide(s, other *side) func() script.Trace {
	if s.why == nil {
		small := j.smallest(s, other)
		if !small.clicked || small.generations > 2 { // a long game would fill the tape
			if again := j.short(script.Life{}, s.boundary, small.start, small.right+1); again.hasSteps() {
				small = again
			}
		}
		s.why = sync.OnceValue(j.whyWrong(small, cellOf(small.example()), s.mistake))
	}
	return s.why
}

var mentionsThree = regexp.MustCompile(`^[^/]*[^\w.]3\b`).MatchString

// stepInGo returns the function of a Go program that takes the step, if it has the starter's.
// For a wrong rule, it is the one function that has a 3.
func (j *judge) stepInGo(found mistake.Mistake) string {
	if _, defined := j.function(updateCells); j.Language != result.Go || !defined {
		return ""
	}
	var testers []string
	for n, line := range strings.Split(j.Source(""), "\n") {
		if mentionsThree(line) && found.Kind == mistake.WrongRule {
			testers = append(testers, j.Outline().FunctionAt("", n+1).Name)
		}
	}
	if testers = slices.Compact(testers); len(testers) == 1 {
		return testers[0]
	}
	return updateCells
}

// withHabit names one of Python's habits in a Go program, if both its behaviour and its source point to that.
func (j *judge) withHabit(part result.Part, m mistake.Mistake, boundary int) result.Part {
	x := part.Example
	allDie := x != nil && x.Generation == 1 && len(x.Expected) > 0 && len(x.Yours) == 0
	neverFilled := part.Error != "" && regexp.MustCompile(`nil|length 0$`).MatchString(part.Reason)
	switch {
	case j.Language != result.Go:
	case m.Kind == mistake.WrapsOneWay, part.Error != "" && part.Mistake == "negative-index" && boundary == game.Periodic:
		j.nameHabit(&part, "negative-remainder")
	case m.Kind == mistake.NeverUpdates, m.Kind == mistake.HalfUpdates, allDie, neverFilled:
		j.nameHabit(&part, "range-copy", "array-copy")
	}
	return part
}

// nameHabit points a failure to the line of the first of these habits that the source has.
func (j *judge) nameHabit(part *result.Part, ids ...string) {
	has := j.Outline().Slips
	for _, id := range ids {
		if n := slices.IndexFunc(has, func(s script.Slip) bool { return s.ID == id }); n >= 0 && part.Status == result.Fail {
			s := has[n]
			part.PointTo(s.File, s.Line, j.Outline().FunctionAt(s.File, s.Line).Name, j.Code(s.File, s.Line))
			trouble.Name(part, s)
			return
		}
	}
}
