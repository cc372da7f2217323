// Package board has the checker's boards, which are small and quick to
// compare, and steps them on the real game.
package board

import (
	"bytes"
	"math/bits"
	"math/rand/v2"

	"turtlelife/game"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/internal/grid"
)

// Size is the number of rows, and of columns.
const Size = game.Size

// Neighbors returns the eight places next to a cell. Under the constant boundary, some may be off the grid.
func Neighbors(c grid.Place, boundary int) [8]grid.Place { return c.Eight(boundary == game.Periodic) }

// A Board is a set of cells, usually the live ones: a row to a number, a column to a bit.
type Board [Size]uint64

// Of returns the board that has these cells.
func Of(cells ...grid.Place) (b Board) {
	for _, c := range cells {
		b.Set(c, true)
	}
	return b
}

// Where returns the board of the cells for which has is true.
func Where(has func(grid.Place) bool) (b Board) {
	for c := range grid.Places {
		b.Set(c, has(c))
	}
	return b
}

// From returns the live cells of one of the game's boards.
func From(states game.Board) Board {
	return Where(func(c grid.Place) bool { return states[c.I][c.J] == 1 })
}

// States is the reverse of From.
func (b Board) States() (states game.Board) {
	for _, c := range b.Cells() {
		states[c.I][c.J] = 1
	}
	return states
}

// Has reports whether the board has a cell. It has none that is off the grid.
func (b *Board) Has(c grid.Place) bool { return c.Inside() && b[c.I]>>c.J&1 == 1 }

// State is Has as 1 or 0.
func (b *Board) State(c grid.Place) int {
	if b.Has(c) {
		return 1
	}
	return 0
}

// Set adds or removes a cell.
func (b *Board) Set(c grid.Place, has bool) {
	b[c.I] &^= 1 << c.J
	if has {
		b[c.I] |= 1 << c.J
	}
}

// Cells lists the board's cells, row by row. The list is never nil.
func (b Board) Cells() []grid.Place {
	cells := make([]grid.Place, 0, b.Count())
	for i, row := range b {
		for ; row != 0; row &= row - 1 {
			cells = append(cells, grid.At(i, bits.TrailingZeros64(row)))
		}
	}
	return cells
}

// Count returns the number of cells.
func (b Board) Count() (count int) {
	for _, row := range b {
		count += bits.OnesCount64(row)
	}
	return count
}

// Empty reports whether the board has no cells.
func (b Board) Empty() bool { return b == Board{} }

// With returns the cells that are in either board.
func (b Board) With(other Board) Board {
	for i := range b {
		b[i] |= other[i]
	}
	return b
}

// Without returns the cells that are not also in other.
func (b Board) Without(other Board) Board {
	for i := range b {
		b[i] &^= other[i]
	}
	return b
}

// Within returns the cells that are in both boards.
func (b Board) Within(other Board) Board { return b.Without(b.Without(other)) }

// Differences returns the cells that are in one board and not the other.
func (b Board) Differences(other Board) Board { return b.Without(other).With(other.Without(b)) }

// Overlaps reports whether the boards share a cell.
func (b Board) Overlaps(other Board) bool { return b.Without(other) != b }

// Transposed returns the board with its rows as columns.
func (b Board) Transposed() Board {
	return Where(func(c grid.Place) bool { return b.Has(c.Transposed()) })
}

// Script returns the board as a script has it.
func (b Board) Script() script.Board {
	letters := bytes.Repeat([]byte("."), Size*Size)
	for _, c := range b.Cells() {
		letters[c.Number()] = 'O'
	}
	return script.Board(letters)
}

// Pairs returns the cells as a result has them.
func (b Board) Pairs() [][2]int {
	pairs := [][2]int{}
	for _, c := range b.Cells() {
		pairs = append(pairs, [2]int{c.I, c.J})
	}
	return pairs
}

// OfPairs is the reverse of Pairs.
func OfPairs(pairs ...[2]int) (b Board) {
	for _, pair := range pairs {
		b.Set(grid.At(pair[0], pair[1]), true)
	}
	return b
}

// Around returns the cells within reach of c, looking round the edges too.
func Around(c grid.Place, reach int) (b Board) {
	for i := -reach; i <= reach; i++ {
		for j := -reach; j <= reach; j++ {
			b.Set(grid.At(c.I+i, c.J+j).Wrapped(), true)
		}
	}
	return b
}

// Crowded returns a seeded board with a third of its cells alive.
func Crowded(seed int) Board {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	return Where(func(grid.Place) bool { return random.Uint64()%3 == 0 })
}

// A Step is a board, and what a program made of it.
type Step struct{ Before, After Board }
