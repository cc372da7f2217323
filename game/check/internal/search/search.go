// Package search finds the line to change in a Python program: from the clues of a traced run, and by
// trying small edits on a copy until one passes. It knows no exercise, and holds no text of an answer.
package search

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/run"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/check/internal/trouble"
)

// A Search is of one program, whose session it borrows for the copies.
type Search struct {
	*run.Session
	Read  func(script.Reading) script.Outline
	Given string // the starter, whose own lines are right
	Tries int    // the most edits to try

	// Check is the whole check of the session's source. It is nil unless a result's Slip is wanted.
	Check func() result.Result
}

const (
	mostLines  = 3000 // far more than any student writes; a longer program is not searched
	mostRivals = 3    // edits on other lines, tried after one has passed

	// No edit is tried after so many seconds of processor time in the search, or in the whole check.
	searchBudget, wholeBudget = 3, 12
)

// Ask plays a request again with a tape running, and returns the answer to a question about it.
func Ask(s *run.Session, request script.Request, question script.Why) script.Trace {
	if s.Worked > wholeBudget || strings.Count(s.Source(""), "\n") > mostLines {
		return script.Trace{}
	}
	defer func(was bool) { s.Hurried = was }(s.Hurried)
	request.Why, s.Hurried = &question, false // the tape has its own limit
	return run.Play[struct{}](s, request).Trace
}

// Locate gives each of r's failures the place that its clues show, and tries edits for the first.
// With a Check, it also sets r.Slip.
func (s Search) Locate(r *result.Result) {
	var first script.Trace
	for n, finding := range r.Findings() {
		if part := r.ByKey()[finding.Key]; part.Status == result.Fail && part.Why != nil {
			trace, placed := part.Why(), *part
			if n == 0 {
				first = trace
			}
			if trouble.Follow(&placed, trace, s.Code); n == 0 || placed.IsSure { // an earlier fault can mislead a walk
				*part = placed
			}
		}
	}
	if s.Tries > 0 {
		s.edit(r, first)
	}
}

// edit gives r's first finding the line on which an edit mends it.
func (s Search) edit(r *result.Result, trace script.Trace) {
	first, source := r.First(), s.Source("")
	if first.Status != result.Fail || first.File != "" || first.CrashFile != "" || first.IsUnwritten() || strings.Count(source, "\n") > mostLines {
		return
	}
	defer func() { s.Files[s.Name] = source }()
	s.Hurried = true
	if s.Check != nil && s.repair(r, source) || first.Passes == nil || first.IsSure && s.Check == nil {
		return
	}
	near := []int{first.Line, first.CrashLine}
	for _, clue := range trace.Clues {
		near = append(near, clue.Line)
	}
	outline := s.Read(script.Reading{Edit: append(s.suspects(source, trace.Suspects), near...)})
	edits := slices.DeleteFunc(outline.Edits, func(e script.Edit) bool {
		return (first.Key == "passes" || first.IsLacking) && !e.Moves && s.Check == nil
	})
	odds := func(e script.Edit) float64 {
		if slices.Contains(near, e.Line) {
			return e.Odds * 6
		} else if outline.FunctionAt("", e.Line).Name != first.Function && first.Function != "" {
			return e.Odds / 2
		}
		return e.Odds * max(1, 3-math.Abs(float64(e.Line-first.Line))/3)
	}
	slices.SortStableFunc(edits, func(a, b script.Edit) int { return cmp.Compare(odds(b), odds(a)) })
	budget := min(s.Worked+searchBudget, wholeBudget)
	if s.Check != nil { // marks should not turn on the speed of a computer
		budget = wholeBudget
	}
	mends := func(e script.Edit) bool {
		s.Files[s.Name] = apply(source, e)
		return s.Worked < budget && first.Passes() && s.Err() == nil
	}
	tries := s.Tries
	if first.Line > 0 && first.Key != "rule" && s.Check == nil { // only a likely edit can do better than the clue, but a rule has many tests
		tries = min(tries/2, len(slices.DeleteFunc(slices.Clone(edits), func(e script.Edit) bool { return odds(e) < 2 })))
	}
	n := slices.IndexFunc(edits[:min(len(edits), tries)], mends)
	if n < 0 {
		return
	}
	found := edits[n]
	_, agrees := found.Lines[first.Line]
	rivals := slices.DeleteFunc(edits[n+1:], func(e script.Edit) bool { return odds(e) < odds(found)/2 || overlap(e, found) })
	if !first.IsSure && !agrees && !slices.ContainsFunc(rivals[:min(len(rivals), mostRivals)], mends) {
		s.Files[s.Name] = source
		part := r.ByKey()[first.Key]
		part.PointTo("", found.Line, outline.FunctionAt("", found.Line).Name, s.Code("", found.Line))
		part.Trace, part.Gist = append(trouble.Facts(trace), "A small change to this line puts that right."), ""
	}
	if s.Check != nil && !found.Many {
		s.offer(r, source, apply(source, found), found.Line)
	}
}

// suspects returns the lines to edit, of those that ran. Those of the starter are left alone, as are those that only dress the window.
func (s Search) suspects(source string, ran []int) (lines []int) {
	given := map[string]bool{}
	for line := range strings.Lines(s.Given) {
		given[strings.TrimRight(line, "\n")] = !strings.HasPrefix(strings.TrimSpace(line), "for ")
	}
	for n, line := range strings.Split(source, "\n") {
		dresses := slices.ContainsFunc([]string{"print(", "write(", "title(", "sleep(", "import "}, func(call string) bool { return strings.Contains(line, call) })
		if (len(ran) == 0 || slices.Contains(ran, n+1)) && !given[line] && !dresses {
			lines = append(lines, n+1)
		}
	}
	return lines
}

func apply(source string, e script.Edit) string {
	lines := strings.Split(source, "\n")
	for number, text := range e.Lines {
		if number >= 1 && number <= len(lines) {
			lines[number-1] = text
		}
	}
	return strings.Join(lines, "\n")
}

func overlap(a, b script.Edit) bool {
	_, inA := a.Lines[b.Line]
	_, inB := b.Lines[a.Line]
	return inA || inB
}

// offer checks an edited copy, and makes the edit r's Slip if the copy does better than any so far.
func (s Search) offer(r *result.Result, source, edited string, line int) result.Result {
	s.Files[s.Name] = edited
	mended, best := s.Check(), r
	if r.Slip != nil {
		best = r.Slip.Mended
	}
	if partsPassed(mended) > partsPassed(*best) {
		r.Slip = &result.Slip{Line: line, Before: strings.Split(source, "\n")[line-1], After: strings.Split(edited, "\n")[line-1], Mended: &mended}
	}
	return mended
}

func partsPassed(r result.Result) (count int) {
	statuses := r.Counting[:]
	for _, part := range r.Parts() {
		statuses = append(statuses, part.Status)
	}
	return len(statuses) - len(slices.DeleteFunc(statuses, func(s result.Status) bool { return s == result.Pass }))
}
