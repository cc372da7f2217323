// Package board has the checker's boards, which are small and quick to
// compare, and steps them on the real game.
package board

import (
	"fmt"
	"iter"
	"math/bits"

	"turtlelife/game"
)

// Size is the number of rows, and of columns.
const Size = game.Size

// A Cell is a row and a column.
type Cell [2]int

// Numbered returns the cell that is nth, counting along each row from 0.
func Numbered(n int) Cell { return Cell{n / Size, n % Size} }

// Number is the reverse of Numbered.
func (c Cell) Number() int { return c[0]*Size + c[1] }

// String names the cell as the starter does.
func (c Cell) String() string { return fmt.Sprintf("cells[%d][%d]", c[0], c[1]) }

// Inside reports whether the cell is on the grid.
func (c Cell) Inside() bool { return min(c[0], c[1]) >= 0 && max(c[0], c[1]) < Size }

// OnEdge reports whether the cell is in the first or last row or column.
func (c Cell) OnEdge() bool { return min(c[0], c[1]) == 0 || max(c[0], c[1]) == Size-1 }

// Transposed swaps the row and the column.
func (c Cell) Transposed() Cell { return Cell{c[1], c[0]} }

// Wrapped brings a cell that is just off the grid in at the other side.
func (c Cell) Wrapped() Cell { return Cell{(c[0] + Size) % Size, (c[1] + Size) % Size} }

// Around returns the eight places next to the cell, which may be off the grid.
func (c Cell) Around() [8]Cell {
	i, j := c[0], c[1]
	return [8]Cell{{i - 1, j - 1}, {i - 1, j}, {i - 1, j + 1}, {i, j - 1}, {i, j + 1}, {i + 1, j - 1}, {i + 1, j}, {i + 1, j + 1}}
}

// Neighbours is Around under a boundary condition. Under the constant one, some may be off the grid.
func (c Cell) Neighbours(boundary int) [8]Cell {
	around := c.Around()
	if boundary == game.Periodic {
		for n := range around {
			around[n] = around[n].Wrapped()
		}
	}
	return around
}

// All yields every cell, row by row.
func All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for n := 0; n < Size*Size && yield(Numbered(n)); n++ {
		}
	}
}

// A Board is a set of cells, usually the live ones: a row to a number, a column to a bit.
type Board [Size]uint64

// Of returns the board that has these cells.
func Of(cells ...Cell) (b Board) {
	for _, c := range cells {
		b.Set(c, true)
	}
	return b
}

// Where returns the board of the cells for which has is true.
func Where(has func(Cell) bool) (b Board) {
	for c := range All() {
		b.Set(c, has(c))
	}
	return b
}

// Has reports whether the board has a cell. It has none that is off the grid.
func (b *Board) Has(c Cell) bool { return c.Inside() && b[c[0]]>>c[1]&1 == 1 }

// State is Has as 1 or 0.
func (b *Board) State(c Cell) int {
	if b.Has(c) {
		return 1
	}
	return 0
}

// Set adds or removes a cell.
func (b *Board) Set(c Cell, has bool) {
	b[c[0]] &^= 1 << c[1]
	if has {
		b[c[0]] |= 1 << c[1]
	}
}

// Cells lists the board's cells, row by row. The list is never nil.
func (b Board) Cells() []Cell {
	cells := make([]Cell, 0, b.Count())
	for i, row := range b {
		for ; row != 0; row &= row - 1 {
			cells = append(cells, Cell{i, bits.TrailingZeros64(row)})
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
	return Where(func(c Cell) bool { return b.Has(c.Transposed()) })
}

// A Step is a board, and what a program made of it.
type Step struct{ Before, After Board }
