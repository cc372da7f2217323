// Drawing an example as three small boards, side by side.

package check

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"turtlelife/game"
	"turtlelife/game/check/internal/board"
)

// mostShown is the most rows or columns with something in them that are drawn.
const mostShown = 7

// drawExample reports whether there was a difference in live cells to draw.
func drawExample(w io.Writer, x *Example, ofColours bool) bool {
	before, expected, yours := boardOf(x.Before), boardOf(x.Expected), boardOf(x.Yours)
	if expected == yours {
		return false
	}
	titles, boards := []string{"before", "expected", "yours"}, []board.Board{before, expected, yours}
	key := "O is alive"
	if ofColours {
		key = `O is "gray0"`
	}
	if x.Generation == 0 {
		titles, boards = titles[1:], boards[1:]
	}

	busy := before.With(expected).With(yours)
	rows, columns := worthShowing(busy, 0), worthShowing(busy, 1)
	if len(rows) > 2*mostShown || len(columns) > mostShown {
		busy = near(before.With(board.Of(x.Cell)), x.Cell, 1).With(board.Of(x.Cell))
		rows, columns = worthShowing(busy, 0), worthShowing(busy, 1)
		key += "; only part of the grid is shown"
	}

	width := max(3*len(columns), 9)
	writeRow := func(label string, text func(panel int) string) {
		row := fmt.Sprintf("  %3s", label)
		for panel := range boards {
			row += fmt.Sprintf("%-*s   ", width, text(panel))
		}
		fmt.Fprintln(w, strings.TrimRight(row, " "))
	}
	across := func(text func(column int) string) (row string) {
		for _, column := range columns {
			row += fmt.Sprintf("%3s", text(column))
		}
		return row
	}
	writeRow("", func(panel int) string { return "  " + titles[panel] })
	writeRow("", func(int) string { return across(label) })
	for _, row := range rows {
		writeRow(label(row), func(panel int) string {
			return across(func(column int) string {
				if row == gap || column == gap {
					return ""
				}
				return []string{".", "O"}[boards[panel].State(board.Cell{row, column})]
			})
		})
	}
	fmt.Fprintf(w, "  (%s)\n", key)
	return true
}

// gap stands for rows or columns that are left out.
const gap = -1

func label(index int) string {
	if index == gap {
		return "~"
	}
	return strconv.Itoa(index)
}

// worthShowing lists the rows (axis 0) or columns (axis 1) that are busy or next to one that is.
func worthShowing(busy board.Board, axis int) (indexes []int) {
	cells := busy.Cells()
	for index := range board.Size {
		if !slices.ContainsFunc(cells, func(c board.Cell) bool { return c[axis] >= index-1 && c[axis] <= index+1 }) {
			continue
		}
		if len(indexes) > 0 && indexes[len(indexes)-1] < index-1 {
			indexes = append(indexes, gap)
		}
		indexes = append(indexes, index)
	}
	return indexes
}

// howToSee tells the student how to make the example in their own window.
func howToSee(x *Example) string {
	const mostClicks = 30
	if len(x.Clicks) == 0 {
		return "This is from the board that the program showed. The checker could not click a smaller one into place."
	}
	if len(x.Clicks) > mostClicks {
		return fmt.Sprintf("The smallest board found has %d live cells; --json lists them.", len(x.Clicks))
	}
	var names []string
	for _, c := range x.Clicks {
		names = append(names, board.Cell(c).String())
	}
	text := "To see it, start from an empty grid and click " + strings.Join(names, ", ")
	if x.Generation > 0 {
		text += fmt.Sprintf(", then choose %d (%s)", x.Boundary, game.BoundaryName(x.Boundary))
	}
	return text + ". The row comes first, and both count from 0 at the top left."
}
