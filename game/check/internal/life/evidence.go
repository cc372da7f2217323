// What a traced run shows: which function does a job, which slips ran, and what became of one cell.
// A Go program has no trace, so only the starter's names and Python's habits point to a place in it.

package life

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turtlelife/game"
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/life/mistake"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/check/internal/trouble"
	"turtlelife/game/internal/grid"
)

type evidence struct {
	script.Trace
	judge *judge
}

func (j *judge) evidenceOf(f *film) evidence {
	if f.Trace == nil {
		return evidence{judge: j}
	}
	return evidence{*f.Trace, j}
}

// gather plays a match's first wrong step again, with a trace of one cell. counter, if it is named, is answered for.
func (j *judge) gather(m *match, counter string, cell grid.Place) evidence {
	if j.Language != result.Python {
		return evidence{judge: j}
	}
	s := script.Life{Trace: 1, Focus: cell.Number()}
	if counter != "" {
		return j.evidenceOf(j.supply(s, counter, m.boundary, m.telling()).film)
	}
	again := j.short(s, m.boundary, m.telling(), 1)
	e := j.evidenceOf(again.film)
	if len(again.steps) > 0 { // the run went on a little
		e.Notes = slices.DeleteFunc(e.Notes, func(n script.Note) bool { return n.At >= again.shots[again.steps[0].frame].At })
	}
	return e
}

func (e evidence) lines(fits func(script.Line) bool) (numbers []int) {
	for _, l := range e.Lines {
		if fits(l) {
			numbers = append(numbers, l.Number)
		}
	}
	return numbers
}

// Functions.

func (e evidence) functionAt(line int) string { return e.judge.Outline().FunctionAt("", line).Name }

// onlyFunction returns the function that has all of these lines, if one has.
func (e evidence) onlyFunction(lines []int) string {
	if len(lines) == 0 || slices.ContainsFunc(lines, func(line int) bool { return e.functionAt(line) != e.functionAt(lines[0]) }) {
		return ""
	}
	return e.functionAt(lines[0])
}

func reads(l script.Line) int  { return l.Reads }
func stores(l script.Line) int { return l.Stores }
func paints(l script.Line) int { return l.Paints }

// busiest returns the function that does something most often, or "" if none does it.
func (e evidence) busiest(does func(script.Line) int) (function string) {
	times := map[string]int{}
	most := 0
	for _, l := range e.Lines {
		name := e.functionAt(l.Number)
		if times[name] += does(l); times[name] > most {
			function, most = name, times[name]
		}
	}
	return function
}

func (e evidence) does(function string, what func(script.Line) int) bool {
	return e.lines(func(l script.Line) bool { return what(l) > 0 && e.functionAt(l.Number) == function }) != nil
}

// stepFunction returns the function that goes through the cells: of those that ran a loop in the step, the busiest that is called least.
func (e evidence) stepFunction() string {
	if _, defined := e.judge.function(updateCells); e.Lines == nil && defined || e.does(updateCells, func(l script.Line) int { return l.Ran }) {
		return updateCells
	}
	return e.busiest(func(l script.Line) int {
		n := slices.IndexFunc(e.Calls, func(c script.Calls) bool { return c.Name == e.functionAt(l.Number) })
		if n >= 0 && e.Calls[n].Times > 30 {
			return 0
		}
		return l.Ran
	})
}

var (
	mentionsThree = regexp.MustCompile(`^[^#]*[^\w.#]3\b`).MatchString
	decides       = regexp.MustCompile(`^(?:if|elif|return)\b|\b[0-4]\b|True|False`).MatchString
	testsAnAnswer = regexp.MustCompile(`[=!]= *[1-9]\b`).MatchString
	testsAnEdge   = regexp.MustCompile(`^[^#]*(?:\b(?:3[3-6]|try|len)\b|[%<>])`).MatchString
)

// ruleFunction returns the function that decides the new states.
func (e evidence) ruleFunction(found mistake.Mistake) string {
	// Where the counts do decide, but wrongly, it is the one function that tests many of them against 3.
	testers := e.lines(func(l script.Line) bool { return l.Ran > board.Size && mentionsThree(" "+e.judge.Code("", l.Number)) })
	for n, line := range strings.Split(e.judge.Source(""), "\n") {
		if e.Lines == nil && mentionsThree(line) {
			testers = append(testers, n+1)
		}
	}
	if tester := e.onlyFunction(testers); tester != "" && found.Kind == mistake.WrongRule {
		return tester
	}
	// One that only stores what it is told is a helper of the one that decides.
	if setter := e.busiest(stores); setter != "" && e.does(setter, reads) {
		return setter
	}
	return e.stepFunction()
}

// countFunction returns the function that gets one cell's count wrong: the counter, or a helper that does its work.
func (e evidence) countFunction(counter string, cell grid.Place, found mistake.Mistake, gave int) string {
	if found.Kind == mistake.BoundariesSwapped { // it may have chosen the wrong helper
		return counter
	}
	atEdges := e.lines(func(l script.Line) bool { return l.Alone > 0 && testsAnEdge(" "+e.judge.Code("", l.Number)) })
	if tester := e.onlyFunction(atEdges); tester != "" && cell.OnEdge() && gave != script.NoCount { // the cells inside are right
		return tester
	}
	own := e.lines(func(l script.Line) bool { return l.Alone > 0 && e.functionAt(l.Number) == counter })
	works := e.lines(func(l script.Line) bool {
		return slices.Contains(own, l.Number) && (l.Alone > 1 || strings.ContainsAny(e.judge.Code("", l.Number), "+-%["))
	})
	returns := len(own) > 0 && strings.HasPrefix(e.judge.Code("", own[len(own)-1]), "return ")
	if helper := e.busiest(func(l script.Line) int {
		if slices.Contains(own, l.Number) {
			return 0
		}
		return l.Alone
	}); helper != "" && works == nil && returns {
		return helper
	}
	return counter
}

func (e evidence) passesFunction() string {
	if n := slices.IndexFunc(e.Notes, func(n script.Note) bool { return n.Did == "count" }); n >= 0 {
		return e.functionAt(e.Notes[n].Line)
	}
	return e.stepFunction()
}

// colorFunction returns the function that should have colored a cell: the one that colors others, or else takes the step.
func (e evidence) colorFunction() string { return cmp.Or(e.busiest(paints), e.stepFunction()) }

// Slips.

// slipsOn returns those of the source and of the run that are on these lines. A lost store may be on any line.
func (e evidence) slipsOn(lines []int) []script.Slip {
	var slips []script.Slip
	for _, s := range slices.Concat(e.Slips, e.judge.Outline().Slips) {
		if s.ID == "stays-local" || s.ID != "keeps-text" && slices.Contains(lines, s.Line) {
			slips = append(slips, s)
		}
		// The starter makes a number of the answer. So if that is text, the slip is where it was stored.
		for _, test := range slips {
			if s.ID == "keeps-text" && test.ID == "text-and-number" && test.Values[0][0] == '"' && strings.Contains(e.judge.Code("", test.Line), s.Values[0]) {
				slips = append(slips, script.Slip{ID: s.ID, Line: s.Line, Values: []string{s.Values[0], fmt.Sprint(test.Line)}})
				break
			}
		}
	}
	return slips
}

// slipsIn lists the slips that can be behind a mistake in a job, the likeliest first.
func slipsIn(job string, m mistake.Mistake) []string {
	slips := strings.Fields("turtle-compared keeps-text text-and-number or-constant color-compared compares-only no-effect sign-for-sum")
	switch {
	case job == "passes":
		return nil
	case job == "rule":
		return append(slips, "turtle-replaced", "not-called")
	case m.Kind == mistake.GivesNone:
		return append(slips, "prints-only", "stays-local")
	case m.Kind == mistake.BoundariesSwapped || m.Kind == mistake.GivesZero || m.Kind == mistake.CountsNothing:
		return append(slips, "stays-local")
	}
	return slips
}

// nameSlip points a failure to the line of the first of these slips that the program has. A crash keeps its own line.
func (j *judge) nameSlip(part *result.Part, has []script.Slip, ids ...string) {
	for _, id := range ids {
		n := slices.IndexFunc(has, func(s script.Slip) bool { return s.ID == id })
		if n < 0 || part.Status != result.Fail {
			continue
		}
		if s := has[n]; part.Error == "" {
			part.File, part.Line, part.Function, part.Code = s.File, s.Line, j.Outline().FunctionAt(s.File, s.Line).Name, j.Code(s.File, s.Line)
		}
		trouble.Name(part, has[n])
		return
	}
}

// withHabit names one of Python's habits in a Go program, if both its behaviour and its source point to that.
func (j *judge) withHabit(part result.Part, m mistake.Mistake, boundary int) result.Part {
	x := part.Example
	allDie := x != nil && x.Generation == 1 && len(x.Expected) > 0 && len(x.Yours) == 0
	neverFilled := part.Error != "" && regexp.MustCompile(`nil|length 0$`).MatchString(part.Reason)
	switch {
	case j.Language != result.Go:
	case m.Kind == mistake.WrapsOneWay, part.Error != "" && part.Mistake == "negative-index" && boundary == game.Periodic:
		j.nameSlip(&part, j.Outline().Slips, "negative-remainder")
	case m.Kind == mistake.NeverUpdates, m.Kind == mistake.HalfUpdates, allDie, neverFilled:
		j.nameSlip(&part, j.Outline().Slips, "range-copy", "array-copy")
	}
	return part
}

// Sentences about one cell.

func (e evidence) notes(cell grid.Place, did ...string) []script.Note {
	return slices.DeleteFunc(slices.Clone(e.Notes), func(n script.Note) bool { return n.Cell != cell.Number() || !slices.Contains(did, n.Did) })
}

// ofCount says which cells one call of the counter read.
func (e evidence) ofCount(counter string, cell grid.Place, boundary int) (trace []string) {
	if e.Lines == nil {
		return nil
	}
	var read board.Board
	for _, n := range e.Notes {
		if n.Did == "read" {
			read.Set(grid.Numbered(n.Cell), true)
		}
	}
	neighbors := board.Of(cell.Around(boundary == game.Periodic)...)
	switch missed := neighbors.Without(read); {
	case read.Empty():
		trace = append(trace, fmt.Sprintf("For %s, %s read no cell's state.", cell, counter))
	case missed.Empty():
		trace = append(trace, fmt.Sprintf("For %s, %s read all %d neighbours.", cell, counter, neighbors.Count()))
	default:
		trace = append(trace, fmt.Sprintf("For %s, %s read %d of its %d neighbours. It never read %s.",
			cell, counter, neighbors.Within(read).Count(), neighbors.Count(), names(missed.Cells(), "or")))
	}
	if others := read.Without(neighbors).Cells(); len(others) > 0 {
		others = others[:min(len(others), 4)]
		what := names(others, "and") + ", though no neighbour is there"
		if read.Has(cell) {
			others, what = []grid.Place{cell}, cell.String()+" itself"
		}
		trace = append(trace, fmt.Sprintf("Line %d read %s.", e.notes(others[0], "read")[0].Line, what))
	}
	return trace
}

// ofStep says which lines set the state and the color of an example's cell.
func (e evidence) ofStep(x *result.Example) []string {
	return slices.Concat(e.settings(cellOf(x), "state", "store", "change"), e.settings(cellOf(x), "colour", "paint"))
}

func (e evidence) settings(cell grid.Place, what string, did ...string) (trace []string) {
	notes := e.notes(cell, did...)
	if len(notes) == 0 && e.Lines != nil {
		return []string{fmt.Sprintf("No line set the %s of %s.", what, cell)}
	}
	for _, n := range notes {
		if sentence := fmt.Sprintf("Line %d set the %s of %s to %s.", n.Line, what, cell, n.Value); len(trace) < 3 && !slices.Contains(trace, sentence) {
			trace = append(trace, sentence)
		}
	}
	return trace
}

// ofEarlyChange names the first cell that the step changes before it counts for a neighbor, among some cells.
func (e evidence) ofEarlyChange(among board.Board) []string {
	changed := map[grid.Place]int{}
	for _, n := range e.Notes {
		cell := grid.Numbered(n.Cell)
		if n.Did == "change" {
			changed[cell] = n.Line
		}
		for _, neighbor := range cell.Around(false) {
			if line, has := changed[neighbor]; has && n.Did == "count" && among.Has(cell) {
				return []string{fmt.Sprintf("Line %d changed %s before line %d counted it for %s.", line, neighbor, n.Line, cell)}
			}
		}
	}
	return nil
}
