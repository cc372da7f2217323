// Rows and columns.

package classroom

import (
	"math"

	"turtlelife/game"
)

// A place is row i and column j.
type place struct{ i, j int }

// places yields every place on the grid, row by row: for p := range places { ... }
func places(yield func(place) bool) {
	for i := range game.Size {
		for j := range game.Size {
			if !yield(place{i, j}) {
				return
			}
		}
	}
}

// placeAt does the arithmetic of selectCells, and reports whether (x, y) is on the grid.
func placeAt(x, y float64) (place, bool) {
	p := place{i: int(math.Floor((350 - y) / 20)), j: int(math.Floor((x + 350) / 20))}
	return p, -350 < x && x < 350 && -350 < y && y < 350
}

func (p place) isOnGrid() bool {
	return 0 <= p.i && p.i < game.Size && 0 <= p.j && p.j < game.Size
}

// neighbors returns the places around p: eight, or fewer at a constant boundary.
func (p place) neighbors(boundary int) []place {
	var around []place
	for i := p.i - 1; i <= p.i+1; i++ {
		for j := p.j - 1; j <= p.j+1; j++ {
			n := place{i, j}
			if boundary == game.Periodic {
				n = place{(i + game.Size) % game.Size, (j + game.Size) % game.Size}
			}
			if n != p && n.isOnGrid() {
				around = append(around, n)
			}
		}
	}
	return around
}
