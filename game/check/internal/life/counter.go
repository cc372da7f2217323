// The jobs of a program that has a function for counting. That is called by itself,
// and then gets the right counts as data, so that the rest is judged without it.

package life

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"turtlelife/game"
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/life/mistake"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/check/internal/trouble"
	"turtlelife/game/internal/grid"
)

const (
	countingBoards      = 6 // each shows a mistyped index four times in nine
	suppliedGenerations = 2 // enough to show what a first step leaves behind for the second
)

// counters yields the functions that may do a side's counting. withCounter tries each by calling it.
// The starter's comes first, since nothing may call it yet; and then the one that a trace shows to behave so.
func (j *judge) counters(s, other *side) iter.Seq[string] {
	return func(yield func(string) bool) {
		tried := ""
		for _, name := range []string{getNeighbors, "getNeighbours"} {
			if _, defined := j.function(name); defined {
				if tried = name; !yield(name) {
					return
				}
			}
		}
		trace := s.wrong.cause
		if s.wrong.hasSteps() {
			trace = j.whySide(s, other)
		}
		if name := trace().Counter; name != "" && name != tried {
			yield(name)
		}
	}
}

// supply plays b with the right counts. First the counter is called by itself, on b and on the others.
// If the script has a Counter already, that is all, and only for any Cells that it has.
func (j *judge) supply(s script.Life, name string, boundary int, b board.Board, others ...board.Board) *match {
	onlyCounts := s.Counter != nil
	cells := everyCell
	if onlyCounts && s.Counter.Cells != nil {
		cells = s.Counter.Cells
	}
	s.Counter = &script.Counter{Name: name, Boards: []script.Board{""}, Cells: cells}
	for _, other := range others {
		s.Counter.Boards = append(s.Counter.Boards, other.Script())
	}
	for next := b; len(s.Counter.Supply) < suppliedGenerations && !onlyCounts; next = board.Next(next, boundary) {
		counts := board.Counts(next, boundary)
		s.Counter.Supply = append(s.Counter.Supply, counts[:])
	}
	m := j.short(s, boundary, b, suppliedGenerations+2)
	if !m.shows(script.Counting) {
		return m
	}

	// A generation ends exactly where the counting begins again.
	m.from, m.steps, m.right = m.find(0, script.Counting), nil, 0
	if m.alive = script.ByState; m.shots[m.from].states != b {
		m.alive = j.alive
	}
	for n, now := m.from, b; len(m.steps) < suppliedGenerations && m.right == len(m.steps) && n < len(m.shots)-1; now = m.board(n) {
		if n = m.find(n+1, script.Counting); n == len(m.shots) && (m.troubled() || m.steps != nil && m.finished()) {
			break
		}
		n = min(n, len(m.shots)-1)
		if m.steps = append(m.steps, step{board.Step{Before: now, After: m.board(n)}, n}); m.board(n) == board.Next(now, boundary) {
			m.right++
		}
	}
	m.to, m.ok = len(m.shots), m.right == len(m.steps) && m.right > 0 && (!m.troubled() || m.right == suppliedGenerations)
	return m
}

var everyCell = func() (all []int) {
	for c := range grid.Places {
		all = append(all, c.Number())
	}
	return all
}()

// alone returns the frame with what the counter gave when it was called by itself, if the run got so far.
func (f *film) alone() (answer script.Frame, answered bool) {
	if n := f.find(f.find(0, script.Alone)+1, script.Alone); n < len(f.shots) {
		return f.shots[n].Frame, true
	}
	return answer, false
}

// A tally is what the counter gave, called by itself on some boards.
type tally struct {
	boards []board.Board
	given  []board.Numbers
	crash  result.Part // if it gave no answer for the next board
	wrong  board.Board // the cells that it has wrong, on the first board that has any
	on     board.Board // that board
	aside  bool        // it counts from a store that boards cannot be loaded into
}

// tally reports false if the function is not meant to return a count.
func (j *judge) tally(m *match, boards []board.Board) (t tally, counts bool) {
	answer, answered := m.alone()
	if !answered {
		t.crash, _ = j.problem(m.film) // it hangs
		t.crash.Why = j.why(m.film, script.Why{Ask: "hang", Alone: true}, m.find(0, script.Alone), -1)
		return t, m.shows(script.Alone) && t.crash.Status == result.Fail
	}
	if answer.Crash != nil {
		t.crash = trouble.Crashed(j.Placed(*answer.Crash))
		t.crash.Why = j.why(m.film, script.Why{Ask: "crash", Line: answer.Crash.Line, Alone: true}, m.find(0, script.Alone), -1)
	}
	for n, counts := range answer.Counts {
		if len(counts) != len(everyCell) || n >= len(boards) || slices.Contains(counts, script.OtherCount) {
			return t, false // it lists the neighbors, perhaps, for another function to count
		}
		given := board.Numbers(counts)
		if t.aside = n == 1 && given == t.given[0] && slices.Max(counts) > slices.Min(counts); t.aside {
			break
		}
		t.boards, t.given = append(t.boards, boards[n]), append(t.given, given)
		if right := board.Counts(boards[n], m.boundary); t.wrong.Empty() {
			t.on, t.wrong = boards[n], board.Where(func(c grid.Place) bool { return given[c.Number()] != right[c.Number()] })
		}
	}
	return t, true
}

func (t tally) passes() bool { return t.wrong.Empty() && t.crash.Status == "" }

// withCounter reports false if the function turns out not to do the program's counting.
func (j *judge) withCounter(s, other *side, name string, known jobs, found *jobs) bool {
	boards := []board.Board{s.wrong.telling()}
	for seed := 1; seed < countingBoards; seed++ {
		boards = append(boards, board.Crowded(seed))
	}
	m := j.supply(script.Life{}, name, s.boundary, boards[0], boards[1:]...)
	t, counts := j.tally(m, boards)
	called := m.shows(script.Counting)
	f, _ := j.function(name)
	storesIt := called && !f.Used && !f.Blank && j.Language == result.Python
	if !counts || t.aside && j.ownBoard || !called && s.wrong.changes() || storesIt {
		return false
	}

	switch found.counting = result.Passed; {
	case t.passes():
	case j.isBlank(name):
		found.counting = j.blank(name, mistake.NeighborsBlank)
	case !called && s.wrong.troubled() && t.crash.Status != "" && t.crash.CrashLine != s.wrong.Crash.Line && j.Language == result.Python && s.wrong.Crash.Function != updateCells:
		found.counting = result.Unchecked // it may have crashed before the function had what it needs
	case known.counting.Status == result.Fail:
		found.counting = known.counting
	default:
		found.counting = j.explainCount(s, name, t)
	}

	switch {
	case j.isBlank(updateCells) && !s.wrong.changes():
		found.rule = j.blank(updateCells, mistake.UpdateBlank)
		if found.counting.Status == result.Fail || known.counting.Status == result.Fail {
			found.rule = j.blank(updateCells, mistake.UpdateBlankTooSoon)
		}
		found.unwritten = found.rule
	case !called && s.wrong.hasSteps():
		if _, never := j.neverBegins(s.wrong); !never {
			counting := found.counting
			j.byGenerations(s, other, found)
			found.counting = counting
		}
	case called && (known.rule.IsUnchecked() || t.passes() && result.Overall(known.rule, known.passes) != result.Fail):
		found.supplied, found.rule, found.passes = m, j.judgeRule(s, name, m, t), j.judgePasses(s, m, t)
	}
	return true
}

func (j *judge) explainCount(s *side, name string, t tally) result.Part {
	b := s.wrong.telling()
	passes := func() bool {
		again := func(boundary int, boards ...board.Board) tally {
			t, counts := j.tally(j.supply(script.Life{Counter: &script.Counter{}}, name, boundary, boards[0], boards[1:]...), boards)
			if !counts || t.given == nil && t.passes() {
				t.crash = result.Failed("")
			}
			return t
		}
		return again(s.boundary, b, s.wrong.telling()).passes() && again(s.boundary, proving[game.Constant]...).passes() &&
			j.keeps(board.OtherBoundary(s.boundary), func(boundary int) bool { return again(boundary, board.Crowded(1), board.Crowded(2)).passes() })
	}
	if t.wrong.Empty() {
		t.crash.Passes = passes
		return j.withHabit(t.crash, mistake.Mistake{}, s.boundary)
	}

	cell, m := easiest(t.on, t.wrong), mistake.InCounts(s.boundary, t.boards, t.given)
	gave := t.given[slices.Index(t.boards, t.on)][cell.Number()]
	var why func() script.Trace
	b = t.on
	square := board.Of(append(cell.Around(s.boundary == game.Periodic), cell)...)
	for _, try := range slices.Compact([]board.Board{t.on.Within(square), t.on.Within(board.Around(cell, 1)), t.on}) {
		if now, ask, counted := j.countAlone(name, s.boundary, try, cell, m); counted && now != board.Counts(try, s.boundary)[cell.Number()] {
			b, gave, why = try, now, ask
			break
		}
	}
	if why == nil && s.wrong.hasSteps() {
		why = j.whySide(s, s)
	}
	x := (&match{boundary: s.boundary}).exampleAt(0, cell, b, b, b)
	x.Show, x.Key, x.HowToSee = result.ShowCell, fmt.Sprintf("O is alive, and > marks %s", cell), ""
	if gave == script.NoCount {
		m = mistake.Of(mistake.GivesNone, name)
	}
	part := j.failed(fmt.Sprintf("%s gave %s for %s; it should be %d. That is under the %s boundary.",
		name, countWords(gave), cell, x.Neighbours, game.BoundaryName(s.boundary)), m)
	part.Example, part.Function, part.Why, part.Passes = x, name, why, passes
	if m.Kind == mistake.BoundariesSwapped || m.Kind == mistake.GivesZero {
		return s.wrong.secondGuessed(j.withHabit(part, m, s.boundary))
	}
	return j.withHabit(part, m, s.boundary)
}

func countWords(gave int) string {
	return cmp.Or(map[int]string{script.NoCount: "None", script.OtherCount: "no number"}[gave], fmt.Sprint(gave))
}

// countAlone calls the counter for one cell. It also returns a way to ask why it gave that.
func (j *judge) countAlone(name string, boundary int, b board.Board, cell grid.Place, found mistake.Mistake) (gave int, why func() script.Trace, counted bool) {
	f := j.supply(script.Life{Counter: &script.Counter{Cells: []int{cell.Number()}}}, name, boundary, b).film
	answer, _ := f.alone()
	if len(answer.Counts) == 0 || len(answer.Counts[0]) == 0 {
		return 0, nil, false
	}
	question, from := about("count", cell, b, boundary, found), f.find(0, script.Alone)
	question.Alone = true
	return answer.Counts[0][0], j.why(f, question, from, f.find(from+1, script.Alone)), true
}

// keeps reports whether a copy does something under a boundary, if the program itself did.
func (j *judge) keeps(boundary int, does func(boundary int) bool) bool {
	return does(boundary) || !j.passed[boundary-1]
}

// judgeRule takes a game with the right counts.
func (j *judge) judgeRule(s *side, name string, m *match, t tally) result.Part {
	again := func(b board.Board) *match { return j.supply(script.Life{}, name, m.boundary, b) }
	small := m
	passes := func() bool { return again(small.start).ok && again(proving[game.Constant][1]).ok }
	inColor := m.reel
	inColor.alive = script.Black
	byColors := !t.passes() && !m.changes() && len(m.steps) > 0 && inColor.board(len(m.shots)-1) == board.Next(board.Next(m.start, m.boundary), m.boundary)
	if m.ok || byColors {
		return result.Passed
	}
	if problem, troubled := j.problem(m.film); troubled {
		if own := s.wrong; own.End != m.End || m.End == script.Raised && own.Crash.Line != m.Crash.Line { // so it is not the student's
			if problem, troubled = j.problem(own.film); !troubled || !t.passes() {
				return result.Unchecked
			}
		}
		problem.Passes = passes
		return j.withHabit(problem, mistake.Mistake{}, m.boundary)
	} else if !m.hasSteps() {
		return result.Unchecked
	}

	found := statesLag(m)
	if found.Kind == "" {
		found = mistake.InRule(m.boundary, m.boards())
	}
	if m.hasOtherStates() {
		found = mistake.Of(mistake.OtherState)
	}
	small = shrink(m, nil, again)
	x := small.example()
	x.HowToSee = "" // the window has the program's own counts
	part := j.failed("With the right counts, "+explainStep(x), found)
	part.Example, part.Function, part.Why, part.Passes = x, j.stepInGo(found), j.whyWrong(small, cellOf(x), found), passes
	return j.withHabit(part, found, m.boundary)
}

// judgePasses takes a game with the right counts, and looks for a change before the first step's counts have all been asked for.
func (j *judge) judgePasses(s *side, m *match, t tally) result.Part {
	// If the counter tells cells apart, its own answers show it. If not, the cells must.
	isSensitive := len(t.given) > 0 && slices.Max(t.given[0][:]) > max(0, slices.Min(t.given[0][:]))
	early := func(m *match) bool {
		changed := func(s shot) bool { return s.Kind == script.Counted && s.live(m.alive) != m.start }
		return m.shows(script.Stale) || !isSensitive && slices.ContainsFunc(m.shots[m.from:m.find(m.from+1, script.Counting)], changed)
	}
	if !early(m) && (!m.changes() || len(m.steps) == 0) {
		return result.Unchecked
	} else if !early(m) {
		return result.Passed
	}
	part := j.failed(inOnePass, mistake.Of(mistake.InPlace))
	if part.Function = j.stepInGo(s.mistake); s.mistake.Kind == mistake.InPlace {
		part.Example = j.smallest(s, s).example()
	}
	if t.passes() && s.wrong.hasSteps() {
		part.Why, part.Passes = j.whySide(s, s), func() bool { return j.short(script.Life{}, m.boundary, m.start, 2).ok }
	}
	return part
}
