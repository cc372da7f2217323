// Random boards that can be made again.

package pattern

import "math/rand/v2"

// Random returns a board in which each cell is alive with the chance density,
// from 0 to 1. A seed gives the same board on every computer and Go version.
func Random(density float64, seed int) Board {
	// PCG's own numbers are fixed by its definition, so nothing else of rand is used.
	numbers := rand.NewPCG(uint64(seed), 0)
	var board Board
	for i := range size {
		for j := range size {
			fraction := float64(numbers.Uint64()>>11) / (1 << 53) // a float64 holds 53 bits
			if fraction < density {
				board[i][j] = 1
			}
		}
	}
	return board
}
