// What package locate needs to know of the lab: where each job is done, and how to try a copy on it alone.

package lab

import (
	"context"
	"strings"

	"turtlelife/game/check/internal/locate"
	"turtlelife/game/check/internal/player/python"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/starters"
)

const searchRuns = 100 // for each job

// Locate adds to r, the result of checking a program, what small edits of a copy show.
func Locate(ctx context.Context, program python.Program, copies locate.Program, r *result.Result) error {
	session, err := Open(program)
	if err != nil {
		return err
	}
	defer func() { _ = session.Close() }()
	j := &judge{ctx: ctx, session: session, limits: program.Limits, stopAtFirst: true}
	j.judge() // which learns how the program takes its puzzle

	var jobs []locate.Job
	add := func(part *result.Part, function string, passes func(edited *judge) bool) {
		jobs = append(jobs, locate.Job{
			Part: part, Function: function, Usual: strings.Fields(`0 1 4 5 25 50 250 "yellow" "white"`), Budget: searchRuns,
			Try: func(source string) (bool, int) {
				edited := *j
				edited.runs, edited.err = 0, session.SetSource(source)
				return passes(&edited) && edited.err == nil, edited.runs
			},
		})
	}
	if r.Toggling.Status == result.Fail && j.togglingAlone().Status == result.Fail {
		add(&r.Toggling, j.text.Update.Name, func(edited *judge) bool { return edited.togglingAlone().Is(result.Passed) })
	}
	if r.Winning.Status == result.Fail && j.winningAlone().Status == result.Fail {
		add(&r.Winning, j.text.Winner.Name, func(edited *judge) bool { return edited.winningAlone().Is(result.Passed) })
	}
	for _, part := range []*result.Part{r.Program, &r.Drawing, &r.Clicking, &r.Toggling, &r.Winning} {
		if jobs == nil && part != nil && part.Status == result.Fail {
			add(part, "", func(edited *judge) bool {
				edited.judge()
				return edited.result.Status == result.Pass && edited.result.Drawing.Is(result.Passed)
			})
		}
	}
	given, _ := starters.LightsOut()
	copies.Given = string(given)
	locate.Search(copies, r, jobs...)
	return j.err
}
