// Package grid has Life's one board type, its size, and the places on it.
// It has no rule and no graphics, so that package pattern can share it with package game.
package grid

import "math"

// Size is the number of rows, and of columns.
const Size = 35

// A Board is the state of every cell, by row and then column: 0 dead, 1 alive.
type Board = [Size][Size]int

// A Place is row I and column J.
type Place struct{ I, J int }

// Places yields every place on the grid, row by row: for p := range grid.Places { ... }
func Places(yield func(Place) bool) {
	for i := range Size {
		for j := range Size {
			if !yield(Place{i, j}) {
				return
			}
		}
	}
}

// PlaceAt does the arithmetic of selectCells, and reports whether (x, y) is on the grid.
func PlaceAt(x, y float64) (Place, bool) {
	p := Place{I: int(math.Floor((350 - y) / 20)), J: int(math.Floor((x + 350) / 20))}
	return p, -350 < x && x < 350 && -350 < y && y < 350
}

// Around returns the places next to p: eight, or fewer at an edge that does not wrap.
func (p Place) Around(wrap bool) []Place {
	var around []Place
	for _, step := range []Place{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}} {
		next := Place{p.I + step.I, p.J + step.J}
		wrapped := Place{(next.I + Size) % Size, (next.J + Size) % Size}
		if wrap || wrapped == next {
			around = append(around, wrapped)
		}
	}
	return around
}
