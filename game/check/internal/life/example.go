// Making a failure small enough to click by hand, and the example that shows it.

package life

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"turtlelife/game"
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/life/mistake"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/internal/grid"
)

// smallest returns a side's wrong game, on as few live cells as still show it.
func (j *judge) smallest(s, other *side) *match {
	if s.small == nil {
		var first []board.Board
		if other.small != nil && other.mistake == s.mistake {
			first = append(first, other.small.start)
		}
		s.small = shrink(s.wrong, first, func(b board.Board) *match { return j.short(script.Life{}, s.boundary, b, 2) })
	}
	return s.small
}

const fewClicks = 4

// shrink tries a blinker, and then ever more of what is round a wrong cell, less any cells that make no difference.
// The match that it returns has been played through the program.
func shrink(m *match, tries []board.Board, play func(board.Board) *match) *match {
	if !m.clicked {
		return m
	}
	s := m.steps[m.right]
	wrong := s.After.Differences(board.Next(s.Before, m.boundary))
	cell := easiest(s.Before, cmp.Or(wrong.Without(s.Before), wrong)) // a late death, by itself, looks like slow drawing
	if !cell.OnEdge() {
		tries = append(tries, blinker)
	}
	for _, b := range append(tries, s.Before.Within(board.Around(cell, 1)), s.Before.Within(board.Around(cell, 2))) {
		if b.Empty() {
			b = blinker
		}
		small := play(b)
		if !small.hasSteps() || small.right > m.right+1 {
			continue
		}
		for _, c := range b.Cells()[:min(b.Count(), 12)] {
			if small.start.Count() <= fewClicks {
				break
			} else if smaller := play(small.start.Without(board.Of(c))); smaller.hasSteps() && smaller.right <= small.right {
				small = smaller
			}
		}
		return small
	}
	return m
}

// easiest returns the wrong cell that is easiest to think about: away from the edges, with few live cells near it.
func easiest(live, wrong board.Board) grid.Place {
	difficulty := func(c grid.Place) int {
		near := live.Within(board.Around(c, 1)).Count()
		if near == 0 {
			near = 4
		}
		if min(c.I, c.J) < 2 || max(c.I, c.J) >= board.Size-2 {
			near += 10
		}
		return near
	}
	return slices.MinFunc(wrong.Cells(), func(a, b grid.Place) int { return difficulty(a) - difficulty(b) })
}

// example shows a match's first wrong generation.
func (m *match) example() *result.Example {
	s := m.steps[m.right]
	return m.compare(m.right+1, s.Before, board.Next(s.Before, m.boundary), s.After)
}

// compare shows two boards that differ.
func (m *match) compare(generation int, before, expected, yours board.Board) *result.Example {
	wrong := expected.Differences(yours)
	if wrong.Empty() { // it is right, in a program that should have gone further
		wrong = board.Of(grid.At(0, 0))
	}
	x := m.exampleAt(generation, easiest(before, wrong), before, expected, yours)
	if generation == 0 {
		x.Show = result.ShowOutcome
	}
	return x
}

func (m *match) exampleAt(generation int, cell grid.Place, before, expected, yours board.Board) *result.Example {
	x := &result.Example{
		Size: board.Size, Key: "O is alive", Boundary: m.boundary, Generation: generation,
		Cell: [2]int{cell.I, cell.J}, Neighbours: board.Counts(before, m.boundary)[cell.Number()],
		Clicks: [][2]int{}, Before: before.Pairs(), Expected: expected.Pairs(), Yours: yours.Pairs(),
	}
	const mostClicks = 30 // that a student would make by hand
	if !m.clicked {
		x.HowToSee = "This is from the board that the program showed."
	} else if x.Clicks = m.start.Pairs(); len(x.Clicks) > mostClicks {
		x.HowToSee = fmt.Sprintf("The smallest board found has %d live cells; --json lists them.", len(x.Clicks))
	} else if x.HowToSee = "To see it, click " + names(m.start.Cells(), "and"); generation > 0 {
		x.HowToSee += fmt.Sprintf(", then choose %d (%s).", x.Boundary, game.BoundaryName(x.Boundary))
	} else {
		x.HowToSee += "."
	}
	return x
}

func cellOf(x *result.Example) grid.Place { return grid.At(x.Cell[0], x.Cell[1]) }

var deadOrAlive = [2]string{"dead", "alive"}

func explainStep(x *result.Example) string {
	before, expected, cell := board.OfPairs(x.Before...), board.OfPairs(x.Expected...), cellOf(x)
	return fmt.Sprintf("generation %d is wrong at %s, which was %s with %s. It should be %s, and yours is %s.", x.Generation, cell,
		deadOrAlive[before.State(cell)], count(x.Neighbours, "live neighbour"), deadOrAlive[expected.State(cell)], deadOrAlive[1-expected.State(cell)])
}

func names(cells []grid.Place, last string) string {
	var all []string
	for _, c := range cells {
		all = append(all, c.String())
	}
	return mistake.List(all, last)
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// count words a number of things.
func count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
