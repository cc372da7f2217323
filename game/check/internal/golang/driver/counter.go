// Taking the starter's getNeighbors apart from the rest, as a script.Counter asks.

package driver

import (
	"fmt"
	"runtime/debug"
	"slices"

	"turtlelife/game/check/internal/script"
)

// A file that is added to a program with the starter's names sets these.
var (
	GetNeighbors func(i, j int) int
	EachCell     func(visit func(i, j int, state *int))
)

var counter struct {
	cells              map[[2]int]int // by the program's own i and j, which need not be a row and a column
	counts             []int          // for this generation
	alone              []int          // what the function gave, while the first step lasts
	asked              map[int]bool
	calls, began, last int
}

// Calling is called at the top of getNeighbors. It returns the count to give in the function's place, if there is one.
func Calling(i, j int) (count int, supplied bool) {
	if plan.Counter == nil || you.away || !you.hasBoard {
		return 0, false
	}
	you.Lock()
	defer you.Unlock()
	callAlone()
	c, now := &counter, int(progress.Load())
	cell, known := c.cells[[2]int{i, j}]
	if !known {
		return 0, false
	}
	if c.counts == nil || c.asked[cell] && cell != c.last && now > c.began { // so a generation has ended
		if you.record(script.Frame{Kind: script.Counting}); len(plan.Counter.Supply) == 0 {
			you.end(script.Enough)
		}
		if c.counts != nil {
			c.alone = nil
		}
		c.counts, plan.Counter.Supply, c.asked, c.began = plan.Counter.Supply[0], plan.Counter.Supply[1:], map[int]bool{}, now
	}
	if c.asked[cell], c.last, c.calls = true, cell, c.calls+1; c.calls%200 == 0 {
		you.record(script.Frame{Kind: script.Counted})
	}
	if c.alone != nil {
		you.away = true
		if GetNeighbors(i, j) != c.alone[cell] {
			you.record(script.Frame{Kind: script.Stale})
			c.alone = nil
		}
		you.away = false
	}
	return c.counts[cell], true
}

// callAlone records what the function gives, on each of the script's boards. It does so once.
func callAlone() {
	if plan.Counter == nil || GetNeighbors == nil || counter.cells != nil || !you.hasBoard {
		return
	}
	counter.cells = map[[2]int]int{}
	numbers, indexes, states := map[*int]int{}, make([][2]int, size*size), make([]int, size*size)
	for cell, t := range cells.all {
		numbers[t.State], states[cell] = cell, *t.State
	}
	EachCell(func(i, j int, state *int) {
		if cell, found := numbers[state]; found {
			counter.cells[[2]int{i, j}], indexes[cell] = cell, [2]int{i, j}
		}
	})
	you.record(script.Frame{Kind: script.Alone})
	frame := script.Frame{Kind: script.Alone}
	defer func() {
		if problem := recover(); problem != nil {
			frame.Crash = &script.Crash{Stack: fmt.Sprintf("panic: %v\n%s", problem, debug.Stack())}
		}
		for cell, t := range cells.all {
			*t.State = states[cell]
		}
		you.away = false
		you.record(frame)
	}()
	you.away = true
	for _, board := range plan.Counter.Boards {
		for cell := range board {
			*cells.all[cell].State = map[byte]int{'O': 1}[board[cell]]
		}
		var counts []int
		for _, cell := range plan.Counter.Cells {
			count := GetNeighbors(indexes[cell][0], indexes[cell][1])
			if count < 0 {
				count = 1e6 // which is as wrong, and stands for nothing else
			}
			counts = append(counts, count)
		}
		if frame.Counts = append(frame.Counts, counts); board == "" && len(counts) == size*size && !slices.Contains(counts, 1e6) {
			counter.alone = counts
		}
	}
}
