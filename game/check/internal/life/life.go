// Package life is the Life exercise. It writes scripts, has a session play them,
// and holds the recordings against package game. Start at Judge.
package life

import (
	"cmp"
	"slices"
	"sync"

	"turtlelife/game"
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/life/mistake"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/run"
	"turtlelife/game/check/internal/script"
)

// A Program is a student's program, ready to be played.
type Program struct {
	*run.Session
	Language string
	Outline  func() script.Outline
}

// A judge holds what has been learnt about one program.
type judge struct {
	Program
	manner

	outlast    float64 // see script.Life
	noMainloop bool
	passed     [2]bool // each boundary
}

func newJudge(p Program) *judge {
	p.Outline = sync.OnceValue(p.Outline)
	return &judge{Program: p, manner: manner{stride: 1}, outlast: runBudget}
}

// Judge returns the verdict on a program. If the session then has an error, the verdict means nothing.
func Judge(p Program) result.Result { return newJudge(p).judge() }

// judge follows the order of the work. Each part is settled once, from recordings and from the parts before it.
func (j *judge) judge() result.Result {
	look := j.look()
	if problem, cannot := j.cannotBegin(look); cannot {
		problem.Passes = j.clicksWork
		r := result.NotChecked(result.Life, problem)
		r.Printed = run.FirstLines(look.output)
		return r
	}
	r := result.New(result.Life)
	clicking, look := j.judgeClicking(look)
	sides := j.playBoundaries()
	j.noMainloop, j.passed = look.NoMainloop, [2]bool{sides[0].passes(), sides[1].passes()}
	r.Clicking = j.clickingInPlay(clicking, sides)
	r.Clicking.Passes = j.clicksWork
	supplied := j.judgeSteps(&r, sides)
	r.Colours = j.judgeColors(append(append(sides[0].games, sides[1].games...), supplied...))
	r.Fade = j.judgeFade(sides)
	r.Status = result.Overall(r.Clicking, r.Constant, r.Periodic, r.Colours)
	r.Warnings = j.warnings(r, sides)

	if r.Clicking.Status == result.Fail {
		r.Printed = run.FirstLines(look.output)
	} else if wrong := cmp.Or(sides[0].wrong, sides[1].wrong); wrong != nil {
		r.Printed = run.FirstLines(wrong.output)
	}
	return r
}

// judgeSteps fills in the jobs and the boundaries. It returns any games that were played with the right counts.
func (j *judge) judgeSteps(r *result.Result, sides [2]*side) (supplied []*match) {
	var found [2]jobs
	all := jobs{rule: result.Unchecked, passes: result.Unchecked}
	if sides[0].passes() || sides[1].passes() {
		all.rule, all.passes = result.Passed, result.Passed
	}
	for n, s := range sides {
		if found[n] = found[0]; n == 0 || s.mistake.Kind == "" || s.mistake != sides[0].mistake || found[0].unwritten.Status != "" {
			found[n] = j.judgeJobs(s, sides[1-n], all) // or one mistake explains both sides
		}
		all.counting = worse(all.counting, found[n].counting, result.Fail, result.Skipped, result.Unknown)
		all.rule = worse(all.rule, found[n].rule, result.Fail, result.Pass, result.Skipped)
		all.passes = worse(all.passes, found[n].passes, result.Fail, result.Pass, result.Skipped)
		if found[n].supplied != nil {
			supplied = append(supplied, found[n].supplied)
		}
	}
	r.Neighbours, r.Rule, r.Passes = all.counting, all.rule, all.passes

	for n, part := range []*result.Part{&r.Constant, &r.Periodic} {
		*part, r.Counting[n] = j.judgeBoundary(sides[n], sides[1-n], found[n]), found[n].counting.Status
		byJob := result.Overall(found[n].counting, all.rule, all.passes) == result.Fail
		if part.Status == result.Fail && (!byJob || all.rule.Status == result.Skipped) {
			r.Counting[n] = result.Skipped // the jobs do not account for the failure
		}
		// A crash that does not happen with the right counts comes from the counting.
		fromCounts := found[n].counting.Status == result.Fail && all.rule.Error == "" && !all.rule.IsUnchecked()
		if part.Status == result.Fail && byJob && found[n].unwritten.Status == "" && (sides[n].wrong.hasSteps() || fromCounts) {
			part.ByJob = []string{"neighbours", "rule", "passes"}[slices.Index([]result.Status{found[n].counting.Status, all.rule.Status, all.passes.Status}, result.Fail)]
		} else if m := sides[n].wrong; m != nil {
			part.Passes = func() bool { return j.playsRightly(m) }
		}
	}
	return supplied
}

// worse returns the part whose status comes first in the list, or else the first that has any status.
func worse(a, b result.Part, order ...result.Status) result.Part {
	for _, status := range order {
		for _, part := range []result.Part{a, b} {
			if part.Status == status {
				return part
			}
		}
	}
	if a.Status == "" {
		return b
	}
	return a
}

// failed returns a failure with a mistake's id and hint.
func (j *judge) failed(reason string, m mistake.Mistake) result.Part {
	return result.Part{Status: result.Fail, Reason: reason, Mistake: m.ID(), Hint: m.Hint(j.Language)}
}

// either returns the words for the program's language.
func (j *judge) either(inPython, inGo string) string {
	if j.Language == result.Go {
		return inGo
	}
	return inPython
}

// next returns what the program should show after b.
func (j *judge) next(b board.Board, boundary int) board.Board {
	for range j.stride {
		b = board.Next(b, boundary)
	}
	return b
}

var boundaries = [2]int{game.Constant, game.Periodic}
