// What a person who watches a program can ask for: a board that shows its fault, and the story of one cell.

package life

import (
	"cmp"
	"fmt"

	"turtlelife/game"
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/life/mistake"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/check/internal/trouble"
	"turtlelife/game/internal/grid"
)

// FirstFault returns a small board on which a result's first fault shows, with its boundary.
// The board is empty if there is none. A boundary other than 0 is the only one to look under.
func (l *Live) FirstFault(r result.Result, only int) (board.Board, int) {
	if r.Status != result.Fail {
		return board.Board{}, only
	}
	sides := []result.Part{r.First().Part, r.Constant, r.Periodic, r.Colours}
	if x := sides[0].Example; x != nil && x.Boundary == game.Periodic {
		sides[1], sides[2] = sides[2], sides[1]
	}
	for _, part := range sides {
		switch x := part.Example; {
		case x == nil || cmp.Or(only, x.Boundary) != x.Boundary:
		case x.Show == result.ShowCell:
			if b, shows := l.showCount(x); shows {
				return b, x.Boundary
			}
		case len(x.Clicks) > 0:
			return board.OfPairs(x.Clicks...), x.Boundary
		}
	}
	for n, part := range []result.Part{r.Constant, r.Periodic} { // it crashes, or never begins
		if part.Status == result.Fail && cmp.Or(only, boundaries[n]) == boundaries[n] {
			return blinker, boundaries[n]
		}
	}
	return board.Board{}, only
}

// showCount changes the neighbors of a cell that is miscounted, until its count decides its next state.
func (l *Live) showCount(x *result.Example) (board.Board, bool) {
	j, cell := l.judge, cellOf(x)
	l.learn(x.Boundary)
	for _, b := range []board.Board{board.OfPairs(x.Before...), board.Of(cell)} {
		for _, neighbor := range append([]grid.Place{cell}, cell.Around(x.Boundary == game.Periodic)...) {
			if b.Set(neighbor, neighbor != cell || b.Has(cell)); b.Count() < 2 || b.Count() > 6 {
				continue
			}
			m, right := j.short(script.Life{}, x.Boundary, b, 1), j.next(b, x.Boundary)
			if m.hasSteps() && m.steps[0].After.Has(cell) != right.Has(cell) {
				return b, true
			}
		}
	}
	return board.Board{}, false
}

// A Question is about a cell in the last of some steps.
type Question struct {
	Cell     grid.Place
	Boundary int
	Steps    []board.Step // as the person saw them
	IsTaken  bool         // or else the step is yet to come, and has no After
	IsBlack  bool         // the cell, after it
}

// Inspect plays the steps again in p, a second session of the program.
// It says what the cell should do and what it does, and then points to the cause if the two differ.
func (l *Live) Inspect(p Program, q Question) (sentences []string, cause result.Part) {
	j := newJudge(p)
	if j.manner = l.judge.manner; !j.hasKeys {
		j.learn(q.Boundary)
	}
	cell, s := q.Cell, q.Steps[len(q.Steps)-1]
	live, right := s.Before.Within(board.Of(cell.Around(q.Boundary == game.Periodic)...)).Cells(), j.next(s.Before, q.Boundary)
	neighbors, outcome := "no live neighbour", fmt.Sprintf("So it should end %s.", deadOrAlive[right.State(cell)])
	if len(live) > 0 {
		neighbors = count(len(live), "live neighbour") + ": " + names(live, "and")
	}
	if j.stride > 1 {
		outcome = fmt.Sprintf("After the %d steps that your program takes, it should be %s.", j.stride, deadOrAlive[right.State(cell)])
	}
	if q.IsTaken {
		outcome += fmt.Sprintf(" Yours is %s.", deadOrAlive[s.After.State(cell)])
	}
	ask := "state"
	if q.IsTaken && s.After.Has(cell) == right.Has(cell) && s.After.Has(cell) != q.IsBlack {
		ask, outcome = "color", outcome+` But its colour does not match: "gray0" is for live cells, and only for them.`
	}
	sentences = []string{fmt.Sprintf("It begins %s, with %s.", deadOrAlive[s.Before.State(cell)], neighbors), outcome}

	m := j.short(script.Life{}, q.Boundary, q.Steps[0].Before, len(q.Steps)+1)
	n := min(len(q.Steps), len(m.steps)) - 1
	if q.IsTaken && (n < 0 && s.Before != s.After || n >= 0 && m.steps[n].After != s.After) {
		return append(sentences, "Started afresh on that board, your program takes a different step. It may keep something from earlier steps."), cause
	}
	var trace script.Trace
	if n >= 0 {
		trace = j.why(m.film, about(ask, cell, s.Before, q.Boundary, statesLag(m)), m.frameBefore(n), m.steps[n].frame+1)()
	}
	if _, defined := j.function(getNeighbors); trace.Count != "" {
		sentences = append(sentences, "Your program counts "+trace.Count+".")
	} else if defined {
		if gave, why, counted := j.countAlone(getNeighbors, q.Boundary, s.Before, cell, mistake.Mistake{}); counted {
			sentences = append(sentences, fmt.Sprintf("Called by itself on that board, your %s(%d, %d) gives %s.", getNeighbors, cell.I, cell.J, countWords(gave)))
			if gave != len(live) {
				trace = why()
			}
		}
	}
	if q.IsTaken && (s.After.Has(cell) != right.Has(cell) || ask == "color") || trace.Count != "" && trace.Count != fmt.Sprint(len(live)) {
		trouble.Follow(&cause, trace, j.Code)
	}
	return sentences, cause
}
