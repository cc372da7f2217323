// Looking for the line of a slip, by trying small edits on a copy of the program.

package lab

import (
	"cmp"
	"context"
	"slices"
	"time"

	"turtlelife/game/check/internal/locate"
	"turtlelife/game/check/internal/python"
	"turtlelife/game/check/internal/result"
)

const (
	searchBudget = 600 // runs of the program, for each part that is looked into
	hangCost     = 50  // what a run that hangs counts as
	editedWork   = 300 * time.Millisecond
)

// Locate returns r, the result of checking a program, with the place of each failure that it can find.
func Locate(ctx context.Context, program python.Program, r result.Result) result.Result {
	isLost := func(p result.Part) bool {
		return p.Status == result.Fail && p.Line == 0 && p.Mistake != result.NotStarted
	}
	if !slices.ContainsFunc([]result.Part{r.Drawing, r.Clicking, r.Toggling, r.Winning}, isLost) {
		return r
	}
	program.Limits.Work = min(program.Limits.Work, editedWork)
	session, err := Open(program)
	if err != nil {
		return r
	}
	defer func() { _ = session.Close() }()
	original := &judge{ctx: ctx, session: session, limits: program.Limits, trace: true, hurry: true}
	original.judge()
	s := search{original, program.Source}

	// A function that is wrong by itself is searched by itself, so that a slip elsewhere does not hide its own.
	foundUpdate := isLost(r.Toggling) && s.inFunction(&r.Toggling, (*judge).togglingAlone)
	foundWinner := isLost(r.Winning) && s.inFunction(&r.Winning, (*judge).winningAlone)
	if foundUpdate || foundWinner {
		return r
	}
	for _, part := range []*result.Part{&r.Drawing, &r.Clicking, &r.Toggling, &r.Winning} {
		if isLost(*part) {
			s.inProgram(part)
			break
		}
	}
	return r
}

// A search has the judge of the program as it was handed in.
type search struct {
	original *judge
	source   string
}

// inFunction reports whether a function fails when it is called by itself. If so, it looks for the line.
func (s search) inFunction(part *result.Part, alone func(*judge) result.Part) bool {
	j := *s.original
	if j.session.SetSource(s.source) != nil || alone(&j).Status != result.Fail {
		return false
	}
	s.try(part, j.clues, func(edited *judge) bool { return alone(edited) == result.Passed })
	return true
}

// inProgram looks for an edit that makes every part pass. It first plays the games that earlier copies failed.
func (s search) inProgram(part *result.Part) {
	var failed []attempt
	if s.original.failed != nil {
		failed = append(failed, *s.original.failed)
	}
	s.try(part, s.original.clues, func(edited *judge) bool {
		for _, a := range failed {
			if !edited.passes(a.board, a.clicks) {
				return false
			}
		}
		edited.judge()
		if edited.failed != nil && s.original.failed != nil {
			failed = append(failed, *edited.failed)
		}
		return edited.result.Status == result.Pass && edited.result.Drawing == result.Passed
	})
}

// try names a line only if an edit there passes.
func (s search) try(part *result.Part, clues locate.Clues, passes func(edited *judge) bool) {
	clues.Usual = []string{"0", "1", "4", "5", "25", "50", "250", `"yellow"`, `"white"`}
	place, err := locate.Search(s.source, clues, searchBudget, func(source string) (bool, int, error) {
		edited := *s.original
		edited.result, edited.trace, edited.runs, edited.failed = result.New(result.LightsOut), false, 0, nil
		edited.err = edited.session.SetSource(source)
		passed := passes(&edited)
		return passed, edited.runs, edited.err
	})
	if err == nil && place.Line > 0 {
		part.Function, part.Line, part.Code = place.Function, place.Line, place.Code
	}
}

// An attempt is what play needs to make a game again.
type attempt struct {
	board  lights
	clicks []click
}

// noteFailure keeps a game that went wrong within some moves, and the lines that ran in it.
func (j *judge) noteFailure(a attempt, g game, moves int) {
	_, route := j.supply.route(a.board)
	a.clicks = a.clicks[:min(max(moves-len(route), 0)+1, len(a.clicks))] // one more, to see that the game goes on
	j.failed = cmp.Or(j.failed, &a)

	var all, inMoves []int
	for n, f := range g.Frames[:moves+1] {
		if all = append(all, f.Lines...); n > 0 {
			inMoves = append(inMoves, f.Lines...)
		}
	}
	j.clues = locate.Clues{Failing: [][]int{all}}
	if moves > 0 {
		j.clues.Failing = append(j.clues.Failing, inMoves)
	}
}

// noteCalls keeps the lines that ran in the first wrong call, and in a few right ones.
func (j *judge) noteCalls(calls []call, isRight func(n int) bool) {
	j.clues = locate.Clues{}
	for n, c := range calls {
		if !isRight(n) && j.clues.Failing == nil {
			j.clues.Failing = [][]int{c.Lines}
		} else if isRight(n) && n%6 == 0 && len(j.clues.Passing) < 3 {
			j.clues.Passing = append(j.clues.Passing, c.Lines)
		}
	}
}
