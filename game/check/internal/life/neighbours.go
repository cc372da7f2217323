// The neighbours line: getNeighbors, called by itself.

package life

import (
	"fmt"
	"slices"
	"strconv"

	"turtlelife/game"
	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/runner"
	"turtlelife/game/check/internal/timeline"
	"turtlelife/game/check/internal/trouble"
)

// countingBoards is how many boards a function is tried on, where the generations
// have not shown it to be right. Each shows a mistyped index four times in nine.
const countingBoards = 12

var noFunction = result.Part{Status: result.Skipped}

// judgeNeighbours takes a boundary's own line, and never fails a function whose generations are right.
func (e *exercise) judgeNeighbours(s *series, generations result.Part) result.Part {
	first, boards := s.runs[0], countingBoards
	switch {
	case generations.Status == result.Pass || e.quick:
		boards = 1
	case generations.Error != "" && !slices.Contains([]string{"getNeighbors", "updateCells"}, generations.Function):
		return result.Unchecked // it may have crashed before the function had what it needs
	}
	if generations.Status != result.Pass && slices.Contains(first.Blank, "getNeighbors") {
		return blankFunction(first.Timeline, "getNeighbors")
	}
	if !first.clicked {
		return noFunction
	}
	for seed := range boards {
		part := e.countOn(crowdedBoard(seed), first.script.Boundary)
		if part.Status == result.Fail && generations.Status != result.Fail {
			return noFunction
		}
		if part.Example != nil {
			return e.smallerCount(part)
		}
		if part != result.Passed {
			return part
		}
	}
	return result.Passed
}

// bothNeighbours makes one line of what was found under each boundary.
func bothNeighbours(constant, periodic result.Part) result.Part {
	for _, status := range []result.Status{result.Skipped, result.Fail, result.Unknown} {
		for _, part := range []result.Part{constant, periodic} {
			if part.Status == status {
				return part
			}
		}
	}
	return result.Passed
}

// countOn asks getNeighbors about every cell of a board.
func (e *exercise) countOn(b board.Board, boundary int) result.Part {
	everyCell := board.Where(func(board.Cell) bool { return true })
	t := e.play(runner.Script{Boundary: boundary, Boards: toClick(b), Count: toClick(everyCell)[0], Rounds: 1})
	if t.Counts == nil || t.Doubt != "" {
		return noFunction
	}
	if len(t.Counts) < board.Size*board.Size {
		part, _ := trouble.Explain(t.Outcome, e.Limits)
		if part.Status != result.Fail {
			return result.Unchecked
		}
		return part
	}

	wrong := wrongCounts(t.Counts, e.engine.Counts(b, boundary))
	if wrong.Empty() {
		return result.Passed
	}
	cell := easiest(wrong)
	x := e.example(&run{script: runner.Script{Boundary: boundary}}, 0, cell, b, b, b)
	x.Show, x.Key, x.HowToSee = result.ShowCell, fmt.Sprintf("O is alive, and > marks %s", board.Cell(x.Cell)), ""
	gave := t.Counts[cell.Number()]
	part := result.Failed(fmt.Sprintf("getNeighbors(%d, %d) gave %s; it should be %d. That is under the %s boundary.",
		cell[0], cell[1], gave, x.Neighbours, game.BoundaryName(boundary)))
	part.Example, part.Function = x, "getNeighbors"
	_, notNumber := strconv.Atoi(gave)
	switch {
	case gave == "None":
		part.Hint = "getNeighbors returned None, as a function does when it ends without coming to a return."
	case notNumber != nil:
		return noFunction // it lists the neighbours, perhaps, for another function to count
	case wrongCounts(t.Counts, e.engine.Counts(b, board.OtherBoundary(boundary))).Empty():
		// The function may be right, and never be told the answer.
		part.Function, part.Hint = "", "Every count is the other boundary condition's. Look at how the answer is stored and compared."
	case wrongCounts(t.Counts, board.Numbers{}).Empty():
		part.Function, part.Hint = "", "getNeighbors gives 0 for every cell."
	}
	return part
}

func wrongCounts(given []string, right board.Numbers) board.Board {
	return board.Where(func(c board.Cell) bool { return given[c.Number()] != strconv.Itoa(right[c.Number()]) })
}

// smallerCount keeps only the wrong cell's surroundings, if they show the same failure.
func (e *exercise) smallerCount(part result.Part) result.Part {
	x := part.Example
	crowded, neighbours := boardOf(x.Before), board.Cell(x.Cell).Neighbours(x.Boundary)
	own := crowded.Within(board.Where(func(c board.Cell) bool { return c == x.Cell || slices.Contains(neighbours[:], c) }))
	for _, b := range []board.Board{own, near(crowded, x.Cell, 1), near(crowded, x.Cell, 2)} {
		if b.Empty() {
			continue
		}
		if smaller := e.countOn(b, x.Boundary); smaller.Example != nil {
			smaller.Function, smaller.Hint = part.Function, part.Hint // a crowded board is the better evidence
			return smaller
		}
	}
	return part
}

// blankFunction is the part for one of the starter's two functions that is still as it was given.
func blankFunction(t *timeline.Timeline, name string) result.Part {
	part := result.Failed(name + " is still blank.")
	switch {
	case len(t.Blank) == 2:
		part = result.Failed("This is the starter as it was given: getNeighbors and updateCells are both blank.")
		part.Mistake = result.NotStarted
		part.Hint = "Write getNeighbors first, and check again. The neighbours line judges it before updateCells is written."
	case name == "updateCells":
		part.Function, part.Mistake = name, "never-updates"
		part.Hint = "Write it once the neighbours line passes. The comment above it says what it has to do."
	default:
		part.Function, part.Hint = name, "Write it first, since every step depends on it."
	}
	return part
}
