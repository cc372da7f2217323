// Package search finds the line of a slip in a Python program, by trying small edits
// on a copy until one passes. It knows no exercise, and holds no text of an answer.
package search

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/run"
	"turtlelife/game/check/internal/script"
)

// A Retry says where a failure may come from, and how to see quickly whether it is gone.
type Retry struct {
	Lines     []int // that ran in the failing job; none means the whole file
	Near      int   // a line that was seen to do wrong, or 0
	OnlyMoves bool  // nothing but indentation can be at fault
	Passes    func() bool
}

// Retries has one for each part that fails, by its key.
type Retries map[string]Retry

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

// Locate gives r's first finding the line on which an edit mends it. With a Check, it also sets r.Slip.
func (s Search) Locate(r *result.Result, retries Retries) {
	first, source := r.First(), s.Source("")
	if first.Status != result.Fail || first.File != "" || first.Mistake == result.NotStarted || first.Mistake == result.NotWritten ||
		strings.Count(source, "\n") > mostLines {
		return
	}
	defer func() { s.Files[s.Name] = source }()
	s.Hurried = true
	if s.Check != nil && s.repair(r, source) {
		return
	}
	retry, known := retries[first.Key]
	isPlaced := first.Error != "" || first.Line > 0 && first.Hint != "" // a crash keeps its line, and so does a slip that is explained
	if !known || isPlaced && s.Check == nil {
		return
	}
	outline := s.Read(script.Reading{Edit: s.suspects(source, first.Part, retry)})
	edits := slices.DeleteFunc(outline.Edits, func(e script.Edit) bool { return retry.OnlyMoves && !e.Moves })
	odds := func(e script.Edit) float64 {
		if outline.FunctionAt("", e.Line).Name != first.Function && first.Function != "" {
			return e.Odds / 3
		}
		near := cmp.Or(first.Line, retry.Near, -mostLines)
		return e.Odds * max(1, 6-2*math.Abs(float64(e.Line-near)))
	}
	slices.SortStableFunc(edits, func(a, b script.Edit) int { return cmp.Compare(odds(b), odds(a)) })
	budget := min(s.Worked+searchBudget, wholeBudget)
	if s.Check != nil { // marks should not turn on the speed of a computer
		budget = wholeBudget
	}
	mends := func(e script.Edit) bool {
		s.Files[s.Name] = apply(source, e)
		return s.Worked < budget && retry.Passes() && s.Err() == nil
	}
	n := slices.IndexFunc(edits[:min(len(edits), s.Tries)], mends)
	if n < 0 {
		return
	}
	found := edits[n]
	rivals := slices.DeleteFunc(edits[n+1:], func(e script.Edit) bool { return odds(e) < odds(found)/2 || overlap(e, found) })
	if part := r.ByKey()[first.Key]; !isPlaced && !slices.ContainsFunc(rivals[:min(len(rivals), mostRivals)], mends) {
		s.Files[s.Name] = source
		part.Line, part.Function, part.Code = found.Line, outline.FunctionAt("", found.Line).Name, s.Code("", found.Line)
	}
	if s.Check != nil && !found.Many {
		s.offer(r, source, apply(source, found), found.Line)
	}
}

// suspects returns the lines to edit. Those of the starter are left alone, as are those that only dress the window.
func (s Search) suspects(source string, part result.Part, retry Retry) (lines []int) {
	given := map[string]bool{}
	for line := range strings.Lines(s.Given) {
		given[strings.TrimRight(line, "\n")] = !strings.HasPrefix(strings.TrimSpace(line), "for ")
	}
	for n, line := range strings.Split(source, "\n") {
		dresses := slices.ContainsFunc([]string{"print(", "write(", "title(", "sleep(", "import "}, func(call string) bool { return strings.Contains(line, call) })
		if (retry.Lines == nil || slices.Contains(retry.Lines, n+1)) && !given[line] && !dresses || n+1 == part.Line {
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
