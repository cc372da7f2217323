// The jobs of a step, each judged alone: counting, the rule, and two passes.

package life

import (
	"cmp"
	"fmt"
	"slices"

	"turtlelife/game"
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/life/mistake"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/check/internal/trouble"
)

// jobs is what one boundary condition shows of each job.
type jobs struct {
	counting, rule, passes result.Part

	supplied  *match      // the game with the right counts, if it could be played so
	unwritten result.Part // set if there is no step at all
}

// The starter's two functions. Their names serve only to say that one is blank, or to call one that nothing calls.
const getNeighbors, updateCells = "getNeighbors", "updateCells"

var skipped = result.Part{Status: result.Skipped}

// judgeJobs looks into one side. known has what the other has shown, which need not be explained again.
func (j *judge) judgeJobs(s, other *side, known jobs) jobs {
	found := jobs{counting: result.Unchecked, rule: result.Unchecked, passes: result.Unchecked}
	m := s.wrong
	switch {
	case s.passes():
		found.counting = result.Passed
		return found
	case m == nil || !m.has(m.from) || m.Doubt != "" || m.End == script.Asking || m.End == script.Guarded:
		return found
	case s.mistake.Kind == mistake.BoundariesSwapped && !j.wasTold(m): // it never asks, which is no job's fault
		found.counting = skipped
		return found
	case m.right > 0 && !m.hasSteps() && (m.right > 2 || !m.troubled()):
		found.counting = skipped
		return found
	}
	if _, never := j.neverBegins(m); never && !j.wasTold(m) && !m.troubled() && !j.isBlank(updateCells) {
		return found
	}
	for name := range j.counters(s, other) {
		if j.withCounter(s, other, name, known, &found) {
			return found
		}
	}
	found.counting = skipped
	if _, never := j.neverBegins(m); m.hasSteps() && !never {
		j.byGenerations(s, other, &found)
	}
	return found
}

// telling returns the board on which a match first goes wrong.
func (m *match) telling() board.Board {
	if m.right == 0 {
		return m.start
	}
	return m.steps[m.right-1].After
}

func (j *judge) function(name string) (script.Function, bool) {
	functions := j.Outline().Functions
	n := slices.IndexFunc(functions, func(f script.Function) bool { return f.Name == name })
	if n < 0 {
		return script.Function{}, false
	}
	return functions[n], true
}

func (j *judge) isBlank(name string) bool {
	f, _ := j.function(name)
	return f.Blank
}

// blank is the part for one of the starter's two functions that is still as it was given.
func (j *judge) blank(name string, kind mistake.Kind) result.Part {
	part := j.failed(name+" is still blank.", mistake.Of(kind))
	if j.isBlank(getNeighbors) && j.isBlank(updateCells) {
		part = j.failed("This is the starter as it was given: getNeighbors and updateCells are both blank.", mistake.Of(mistake.NotStarted))
		name = getNeighbors
	}
	f, _ := j.function(name)
	part.PointTo(f.File, f.First, name, j.Code(f.File, f.First))
	return part
}

// byGenerations judges the jobs of a program with no counter to call, where known mistakes explain all its steps.
func (j *judge) byGenerations(s, other *side, found *jobs) {
	m := s.wrong
	if j.isBlank(updateCells) && !m.changes() {
		found.rule = j.blank(updateCells, mistake.UpdateBlank)
		found.unwritten = found.rule
		return
	}
	x, why := j.smallest(s, other).example(), j.whySide(s, other)
	if found.unwritten = j.notWritten(m, other, why); found.unwritten.Status != "" {
		return
	}
	found.rule, found.passes = skipped, skipped
	mistakes, explained := j.explain(s, other)
	if !explained {
		return
	}

	fails := func(reason string, m mistake.Mistake, job func(mistake.Jobs) mistake.Mistake) result.Part {
		part := j.failed(reason, m)
		part.Example, part.Passes = x, func() bool {
			again := j.short(script.Life{}, s.boundary, s.wrong.telling(), 2)
			left, explained := mistake.InJobs(s.boundary, again.boards())
			return again.ok || again.hasSteps() && explained && job(left).Kind == "" && left.Rule.ShowsCounting() &&
				(left.Counting.Kind == "" || left.Counting == mistakes.Counting) && (left.Rule.Kind == "" || left.Rule == mistakes.Rule) && left != mistakes
		}
		if m == cmp.Or(mistakes.Counting, mistakes.Rule, mistakes.Passes) { // the walk ends at one fault, so it serves only the first
			part.Why = why
		}
		return j.withHabit(part, m, s.boundary)
	}
	found.rule = result.Passed
	if mistakes.Rule.Kind != "" {
		found.rule = fails(capital(explainStep(x)), mistakes.Rule, func(m mistake.Jobs) mistake.Mistake { return m.Rule })
	}
	if !mistakes.Rule.ShowsCounting() {
		found.passes = result.Unchecked
		return
	}
	found.counting, found.passes = result.Passed, result.Passed
	if mistakes.Counting.Kind != "" {
		reason := fmt.Sprintf("Under the %s boundary, the neighbours are counted wrongly: %s", game.BoundaryName(s.boundary), explainStep(x))
		found.counting = fails(reason, mistakes.Counting, func(m mistake.Jobs) mistake.Mistake { return m.Counting })
		if mistakes.Counting.Kind == mistake.BoundariesSwapped && other.mistake.Kind != mistake.BoundariesSwapped {
			found.counting = m.secondGuessed(found.counting)
		}
	}
	if mistakes.Passes.Kind != "" {
		found.passes = fails(inOnePass, mistakes.Passes, func(m mistake.Jobs) mistake.Mistake { return m.Passes })
	}
}

const inOnePass = "A cell changes before its neighbours have counted it."

// explain looks for a mistake in each job that together account for a side's steps.
func (j *judge) explain(s, other *side) (mistakes mistake.Jobs, explained bool) {
	if s.mistake.Kind == mistake.NeverUpdates || s.mistake.Kind == mistake.HalfUpdates {
		return mistake.Jobs{Rule: s.mistake}, true
	}
	if mistakes, explained = mistake.InJobs(s.boundary, s.steps()); explained {
		return mistakes, true
	}
	if s.wrong.hasOtherStates() {
		return mistake.Jobs{Rule: mistake.Of(mistake.OtherState)}, true
	}
	return mistake.Jobs{Counting: mistake.Of(mistake.CountsNothing)}, other.passes() && s.wrong.steps[0].After.Empty()
}

func (f *film) hasOtherStates() bool {
	return slices.ContainsFunc(f.shots, func(s shot) bool {
		for change := range slices.Chunk(s.Changes, 3) {
			if len(change) == 3 && change[1] == script.OtherState {
				return true
			}
		}
		return false
	})
}

// notWritten is the part for a game that runs, and does nothing with its cells. It has no Status for any other.
func (j *judge) notWritten(m *match, other *side, why func() script.Trace) (part result.Part) {
	if m.changes() || j.Language != result.Python || m.shots[m.from].states.Empty() || why().Steps || why().Suspects == nil {
		return part
	}
	boundary := game.BoundaryName(m.boundary)
	step, _ := j.function(updateCells)
	switch {
	case slices.ContainsFunc(why().Suspects, func(line int) bool { return step.First < line && line <= step.Last }) && other.wrong != nil && !other.wrong.changes():
		part = j.failed("That part is not written yet. updateCells runs, but no line of it goes through the cells.", mistake.Of(mistake.UpdateBlank))
		part.PointTo("", step.First, updateCells, j.Code("", step.First))
		return trouble.Doubted(m.Doubt, part)
	case other.wrong == nil || other.wrong.changes():
		part = j.failed(fmt.Sprintf("That part is not written yet. Under the %s boundary the game's loop runs, but no line goes through the cells.", boundary),
			mistake.Of(mistake.BoundaryBlank, boundary))
	case slices.ContainsFunc(why().Clues, func(clue script.Slip) bool { return clue.ID != "main-loop" && clue.ID != "unwritten" }):
		part = j.failed("The game's loop runs, but takes no step.", mistake.Of(mistake.NeverCalled))
	default:
		part = j.failed("That part is not written yet. The game's loop runs, but no line goes through the cells.", mistake.Of(mistake.StepBlank))
	}
	part.Why = why
	return trouble.Doubted(m.Doubt, part)
}
