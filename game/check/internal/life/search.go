// What package locate needs to know of Life: where each job is done, and how to try a copy on it alone.

package life

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"turtlelife/game"
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/life/timeline"
	"turtlelife/game/check/internal/locate"
	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/player/event"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/starters"
)

// The runs that a search may take: of one job, and where a failure is no job's or seldom comes of one slip.
const jobRuns, fewRuns = 28, 14

type search struct {
	*exercise
	first       result.Result // of the program as it was handed in
	script      player.Script // plays it on a crowded board, under a boundary that it fails
	crowded     board.Board
	countsAlone bool // it has a getNeighbors that gives counts
	called      bool // and it calls that
}

// Locate adds to r, the result of checking a Python program, what small edits of a copy show.
// The program's runner must have a method SetSource.
func Locate(ctx context.Context, p Program, copies locate.Program, r *result.Result) error {
	p.Serial, copies.Given = true, string(starters.Python())
	return withExercise(ctx, p, func(e *exercise) {
		e.brief = true
		s := &search{exercise: e, first: *r}
		locate.Search(copies, r, s.jobs(r, copies)...)

		// A boundary has the place of the first job that fails under it.
		for n, side := range []*result.Part{&r.Constant, &r.Periodic} {
			job := worse(r.Rule, r.Passes, result.Fail)
			if r.Counting[n] == result.Fail {
				job = r.Neighbours
			}
			if side.Status == result.Fail && side.Line == 0 && job.Line > 0 && (!job.Is(r.Neighbours) || n+1 == s.script.Boundary) {
				side.Function, side.Line, side.Code = job.Function, job.Line, job.Code
			}
		}
	})
}

// jobs lists the parts of r that are worth a search.
func (s *search) jobs(r *result.Result, copies locate.Program) (jobs []locate.Job) {
	add := func(part *result.Part, job locate.Job, usual string, passes func() bool) {
		job.Part, job.Usual, job.Try, job.Budget = part, strings.Fields(usual), s.trial(passes), jobRuns
		if job.Function == "" || slices.Contains([]string{"aliased-rows", "never-updates"}, part.Mistake) {
			job.Budget = fewRuns
		}
		job.Not = append(job.Not, "print", "write", "title", "sleep", "speed", "bgcolor", "setup", "hideturtle", "tracer")
		jobs = append(jobs, job)
	}
	const greys = `"gray0" "gray50" "gray60" "gray70" "gray80" "gray90"`
	anywhere := func(part *result.Part, function string) {
		add(part, locate.Job{Function: function}, `0 1 2 3 4 20 35 340 350 "Return" `+greys, s.passesAll)
	}
	stepJobs := []result.Part{r.Neighbours, r.Rule, r.Passes}
	failing := len(slices.DeleteFunc(stepJobs, func(p result.Part) bool { return p.Status != result.Fail }))
	side := &r.Constant
	if r.Constant.Status != result.Fail {
		side = &r.Periodic
	}
	switch {
	case r.Program != nil:
		anywhere(r.Program, "")
	case r.Clicking.Status == result.Fail:
		anywhere(&r.Clicking, "")
	case side.Status == result.Fail && (failing == 0 || failing == 1 && r.Rule.Error != ""):
		anywhere(side, side.Function)
		return jobs
	case r.Status == result.Pass:
		anywhere(&r.Fade, updateCells)
	case failing == 0 && r.Colours.Function == "":
		anywhere(&r.Colours, "")
	}
	if !slices.ContainsFunc([]result.Part{r.Neighbours, r.Rule, r.Passes, r.Colours}, copies.Searches) {
		return jobs
	}

	s.learnHowItPlays()
	painting := []string{"color", "fillcolor"}
	counts, keepsRule := s.plays, s.plays
	if s.countsAlone {
		counts = s.counts
	}
	if s.called {
		keepsRule = func() bool { return s.step().right }
	}
	if s.countsAlone || failing == 1 { // otherwise, no edit to one job makes the generations right
		add(&r.Neighbours, locate.Job{Function: r.Neighbours.Function, Not: painting}, "0 1 2 34 35", counts)
		add(&r.Rule, locate.Job{Function: r.Rule.Function, Except: getNeighbors, Not: painting}, "0 1 2 3 35", keepsRule)
		add(&r.Passes, locate.Job{Function: r.Passes.Function, Except: getNeighbors, Only: []string{"for"}, Indentation: true}, "", s.plays)
	}
	if r.Colours.Function != "" && copies.Searches(r.Colours) {
		colors := locate.Job{Function: r.Colours.Function, Except: getNeighbors, Only: append(painting, strings.Fields(greys)...)}
		add(&r.Colours, colors, `0 1 "gray0" "gray90"`, s.paintsAfter(s.step()))
	}
	return jobs
}

func (s *search) trial(passes func() bool) locate.Trial {
	return func(source string) (bool, int) {
		s.err = cmp.Or(s.err, s.runner.(interface{ SetSource(string) error }).SetSource(source))
		s.runs, s.seeding, s.stride = 0, nil, 0
		return passes() && s.err == nil, s.runs
	}
}

func (s *search) learnHowItPlays() {
	script := player.Script{Boundary: game.Constant, Rounds: 3}
	if s.first.Counting[1] == result.Fail && s.first.Counting[0] != result.Fail || s.first.Constant.Status == result.Pass {
		script.Boundary = game.Periodic
	}
	s.script = (&series{runs: []*run{s.runBoard(crowdedBoard(1), script)}}).scriptForJobs()
	script = s.script
	script.Count = []event.Count{{Cells: everyCell[:1]}}
	t := s.play(script)
	s.countsAlone = t.Counts != nil && s.first.Neighbours.Status != result.Skipped
	if s.called = s.countsAlone && len(t.Calls) > 0; s.called {
		s.crowded = t.Boards[viewOfStates(t, len(t.Frames)-1)][len(t.Frames)-1]
	}
}

// underBoth reports whether a job is right under the boundary that is being mended, and no worse under the other.
func (s *search) underBoth(was [2]result.Status, judge func(boundary int) result.Part) bool {
	if !judge(s.script.Boundary).Is(result.Passed) {
		return false
	}
	other := board.OtherBoundary(s.script.Boundary)
	now := judge(other)
	return now.Is(result.Passed) || was[other-1] != result.Pass && slices.Contains([]string{"", s.first.Constant.Error, s.first.Periodic.Error}, now.Error)
}

// counts tries getNeighbors on one board, which few wrong copies get past, and then on them all.
func (s *search) counts() bool {
	judge := func(boundary, count int) result.Part {
		script, boards := s.script, []board.Board{}
		if script.Boundary = boundary; script.Boards != nil {
			script.Boards = toClick(blinker)
		}
		for seed := range count {
			boards = append(boards, crowdedBoard(seed+1))
			script.Count = append(script.Count, event.Count{Alive: numbers(boards[seed]), Cells: everyCell})
		}
		return s.judgeCounts(s.play(script), script, boards)
	}
	return judge(s.script.Boundary, 1).Is(result.Passed) &&
		s.underBoth(s.first.Counting, func(boundary int) result.Part { return judge(boundary, s.plan.countingBoards) })
}

// step plays the crowded board, with the right counts if the program can be given them.
func (s *search) step() *run {
	if s.called {
		return s.runSupplied(s.crowded, s.script, timeline.State)
	}
	return s.runBoard(crowdedBoard(1), s.script)
}

// plays reports whether the program's own generations are right.
func (s *search) plays() bool {
	return s.underBoth([2]result.Status{s.first.Constant.Status, s.first.Periodic.Status}, func(boundary int) result.Part {
		played := &series{}
		if s.tryCrowded(played, boundary); played.wrong == nil {
			return result.Passed
		}
		crash, _ := s.problem(played.wrong.Timeline)
		return crash
	})
}

// paintsAfter asks for right colors with the same states, so that no edit hides a wrong color by keeping a cell from changing.
func (s *search) paintsAfter(original *run) func() bool {
	states := func(r *run) []board.Board { return slices.Compact(slices.Clone(r.Boards[timeline.State])) }
	return func() bool {
		r := s.step()
		return slices.Equal(states(r), states(original)) && s.judgeColors(&series{runs: []*run{r}}).Is(result.Passed)
	}
}

// passesAll is the whole check. It begins with one run that is likely to show the failure again.
func (s *search) passesAll() bool {
	if x := cmp.Or(s.first.Constant.Example, s.first.Periodic.Example, s.first.Colours.Example, s.first.Fade.Example); x != nil && len(x.Clicks) > 0 {
		r := s.runBoard(boardOf(x.Clicks), player.Script{Boundary: x.Boundary, Rounds: x.Generation + 1})
		shade, _ := s.wrongShade(r)
		if r.against || x == s.first.Fade.Example && shade != nil || x == s.first.Colours.Example && s.judgeColors(&series{runs: []*run{r}}).Status == result.Fail {
			return false
		}
	}
	if s.first.Constant.Error != "" && s.runBoard(crowdedBoard(1), player.Script{Boundary: game.Constant, Rounds: fadingTime}).Crashed() {
		return false
	}
	whole := s.judge()
	return whole.Status == result.Pass && (s.first.Status != result.Pass || whole.Fade.Status == result.Pass)
}
