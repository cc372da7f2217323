// The rule and the two passes, in a program whose getNeighbors can be answered for.
// The right counts go to it as data, so its own counting does not matter.

package life

import (
	"slices"

	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/life/mistake"
	"turtlelife/game/check/internal/life/timeline"
	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/player/event"
	"turtlelife/game/check/internal/result"
)

// suppliedGenerations is enough to show what a first step leaves behind for the second.
const suppliedGenerations = 2

func (e *exercise) judgeWithRightCounts(s *side, found *jobs) {
	script := s.scriptForJobs()
	script.Trace = true
	crowded := e.runSupplied(s.counting.first, script, timeline.State)
	if len(crowded.Calls) == 0 {
		return
	}
	// A program that goes by the colors alone is judged by them, unless that is what is wrong with it.
	usesStates := slices.ContainsFunc(crowded.Notes, func(n player.Note) bool { return n.Action == event.SetState || n.Value == "state" })
	if !usesStates && s.mistake.Kind != mistake.NeverUpdates {
		e.followSupplied(crowded, timeline.Black)
	}
	supplied := &series{runs: []*run{crowded}}
	if !crowded.right {
		supplied.wrong = crowded
	}
	found.supplied, found.rule = supplied, e.judgeRule(supplied, crowded)

	if !s.counting.keepsAside {
		found.passes = e.judgePasses(crowded)
	} else if s.mistake.Kind == mistake.InPlace { // its store may be changed at any time, unseen
		found.passes = e.inOnePass(crowded, "", nil)
	} else if found.rule.Status == result.Pass {
		found.passes = result.Passed
	}
}

// runSupplied plays a script with the right counts. b is the board that the program has by then, from the clicks or of its own.
func (e *exercise) runSupplied(b board.Board, script player.Script, view timeline.View) *run {
	script.Supply = nil
	for next := b; len(script.Supply) < suppliedGenerations; next = e.engine.Next(next, script.Boundary) {
		counts := e.engine.Counts(next, script.Boundary)
		script.Supply = append(script.Supply, counts[:])
	}
	r := e.newRun(script)
	if len(r.Calls) > 0 {
		r.start, r.clicked = timeline.Start{Board: b, Frame: r.Calls[0]}, slices.EqualFunc(script.Boards, toClick(b), slices.Equal)
		if view == timeline.State {
			view = viewOfStates(r.Timeline, r.start.Frame)
		}
		e.followSupplied(r, view)
	}
	return r
}

// followSupplied cuts a run where the program begins to count again, which is exactly where a generation ends.
func (e *exercise) followSupplied(r *run, view timeline.View) {
	frames := r.Calls[1:]
	if len(frames) < suppliedGenerations && !r.Crashed() && !r.End.AtLimit() {
		frames = append(slices.Clip(frames), len(r.Frames)-1)
	}
	r.view, r.cuts, r.reached, r.right = view, []timeline.Start{r.start}, nil, len(frames) > 0
	for _, frame := range frames {
		wanted := e.engine.Next(r.cuts[len(r.cuts)-1].Board, r.script.Boundary)
		r.cuts = append(r.cuts, timeline.Start{Board: r.Boards[view][frame], Frame: frame})
		if r.right = r.Boards[view][frame] == wanted; !r.right {
			break // the later counts are of another board
		}
		r.reached = append(r.reached, frame)
	}
}

// judgeRule takes a run with the right counts and a trace.
func (e *exercise) judgeRule(s *series, crowded *run) result.Part {
	if problem, ok := e.problem(crowded.Timeline); ok && len(crowded.Calls) <= suppliedGenerations {
		e.nameSlip(&problem, crowded.Timeline, player.TurtleReplaced, player.ColorAssigned)
		return problem
	}
	small, x := e.smallest(s, crowded, func(r *run) *result.Example { return e.wrongStep(s, r) })
	if x == nil {
		return result.Passed
	}
	part := result.Failed("With the right counts, " + explainStep(x))
	if e.brief {
		return part
	}
	found := mistake.InRule(e.engine, crowded.script.Boundary, s.steps(crowded))
	if e.statesHalfStored(crowded) {
		found = mistake.Of(mistake.HalfUpdates)
	}
	if state, ok := otherState(crowded.Timeline); ok {
		found = mistake.Of(mistake.OtherState, state)
	}
	x.HowToSee = "" // the window has the program's own counts
	part.Example, part.Function, part.Trace = x, e.ruleFunction(crowded.Timeline, found), e.traceOfStep(e.traced(small), x)
	e.name(&part, found)
	e.nameSlip(&part, crowded.Timeline, ruleSlips...)
	return doubted(crowded.Timeline, part)
}

var ruleSlips = []player.Slip{player.OrConstant, player.ComparesOnly, player.TurtleReplaced, player.ColorCompared}

// judgePasses takes a run with the right counts and a trace.
func (e *exercise) judgePasses(crowded *run) result.Part {
	action := event.SetState
	if !changesBy(crowded.Notes, action) {
		action = event.SetColor
	}
	if !changesBy(crowded.Notes, action) {
		return result.Unchecked
	}
	early := changedBeforeCounted(crowded, action)
	switch {
	case early == nil && len(crowded.Calls) < 2 && !crowded.Finished():
		return result.Unchecked
	case early == nil:
		return result.Passed
	case action == event.SetColor && !e.meansToSetStates(crowded):
		return result.Unchecked // a second pass may yet store the states
	case crowded.clicked && !e.brief: // a blinker is easier to think about
		if simple := changedBeforeCounted(e.again(crowded, blinker, crowded.script), action); simple != nil {
			early = simple
		}
	}
	return e.inOnePass(crowded, early.counted.Function, early)
}

// meansToSetStates reports whether a line that ran has == where it would set a state.
func (e *exercise) meansToSetStates(r *run) bool {
	var part result.Part
	e.nameSlip(&part, r.Timeline, player.ComparesOnly)
	return part.Line > 0
}

// inOnePass is the failure of a program that changes cells while it counts.
func (e *exercise) inOnePass(r *run, function string, early *earlyChange) result.Part {
	part := result.Failed("A cell changes before its neighbours have counted it.")
	if part.Function = function; early != nil {
		part.Trace = append(part.Trace, early.words())
	}
	e.name(&part, mistake.Of(mistake.InPlace))
	return doubted(r.Timeline, part)
}
