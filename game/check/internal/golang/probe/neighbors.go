// Calling the starter's getNeighbors by itself.

package probe

import (
	"slices"
	"sync/atomic"
)

// A file that is added to a program with the starter's names sets these.
var (
	GetNeighbors func(i, j int) int
	EachCell     func(visit func(i, j int, state *int))
)

var stepIn atomic.Bool

// Calling is called at the top of getNeighbors. At the program's own first
// call, all that the function needs is ready.
func Calling() {
	if stepIn.Load() && stepIn.Swap(false) {
		Report(Message{Event: Called})
	}
}

// count goes by the program's own i and j for each cell, which need not be its row and column.
func count(wanted, alive []int) (counts []int) {
	indexes := map[*int][2]int{}
	EachCell(func(i, j int, state *int) { indexes[state] = [2]int{i, j} })
	var at [size * size][2]int
	for cell := range at {
		b := cells.body(cell)
		if b == nil {
			return nil
		}
		var known bool
		if at[cell], known = indexes[b.State]; !known {
			return nil
		}
		if *b.State == 0 || *b.State == 1 {
			if *b.State = 0; slices.Contains(alive, cell) {
				*b.State = 1
			}
		}
	}
	for _, cell := range wanted {
		counts = append(counts, GetNeighbors(at[cell][0], at[cell][1]))
	}
	return counts
}
