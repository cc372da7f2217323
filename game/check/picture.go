// Drawing an example as small boards, side by side.

package check

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"turtlelife/game"
)

// mostShown is the most rows or columns with something in them that are drawn.
const mostShown = 7

// drawExample reports whether there was anything to draw.
func drawExample(w io.Writer, x *Example) bool {
	pictures := x.Pictures()
	if len(pictures) == 0 {
		return false
	}
	rows, columns, whole := partToShow(x)
	width := max(3*len(columns), 9)
	writeRow := func(label string, text func(picture int) string) {
		row := fmt.Sprintf("  %3s", label)
		for n := range pictures {
			row += fmt.Sprintf("%-*s   ", width, text(n))
		}
		fmt.Fprintln(w, strings.TrimRight(row, " "))
	}
	across := func(text func(column int) string) (row string) {
		for _, column := range columns {
			row += fmt.Sprintf("%3s", text(column))
		}
		return row
	}
	writeRow("", func(n int) string { return "  " + pictures[n].Title })
	writeRow("", func(int) string { return across(label) })
	for _, row := range rows {
		writeRow(label(row), func(n int) string {
			return across(func(column int) string {
				cell, mark := [2]int{row, column}, "."
				if row == gap || column == gap {
					return ""
				} else if slices.Contains(pictures[n].Cells, cell) {
					mark = "O"
				}
				if pictures[n].Marked && cell == x.Cell {
					return ">" + mark
				}
				return mark
			})
		})
	}
	key := cmp.Or(x.Key, "O is alive")
	if !whole {
		key += "; only part of the grid is shown"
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

// partToShow chooses the rows and columns to draw, and reports whether they hold every filled cell.
func partToShow(x *Example) (rows, columns []int, whole bool) {
	size := cmp.Or(x.Size, game.Size)
	busy := slices.Concat(x.Before, x.Expected, x.Yours, [][2]int{x.Cell})
	rows, columns = worthShowing(busy, 0, size), worthShowing(busy, 1, size)
	if len(rows) <= 2*mostShown && len(columns) <= mostShown {
		return rows, columns, true
	}
	far := func(a, b int) bool { return (a-b+size+1)%size > 2 } // even round the edges
	busy = slices.DeleteFunc(slices.Concat(x.Before, [][2]int{x.Cell}), func(c [2]int) bool {
		return far(c[0], x.Cell[0]) || far(c[1], x.Cell[1])
	})
	return worthShowing(busy, 0, size), worthShowing(busy, 1, size), false
}

// worthShowing lists the rows (axis 0) or columns (axis 1) that are busy or next to one that is. A small board is shown whole.
func worthShowing(busy [][2]int, axis, size int) (indexes []int) {
	for index := range size {
		if size > mostShown && !slices.ContainsFunc(busy, func(c [2]int) bool { return c[axis] >= index-1 && c[axis] <= index+1 }) {
			continue
		}
		if len(indexes) > 0 && indexes[len(indexes)-1] < index-1 {
			indexes = append(indexes, gap)
		}
		indexes = append(indexes, index)
	}
	return indexes
}
