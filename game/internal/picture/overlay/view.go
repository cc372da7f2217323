// Which cells show, and where.

package overlay

import (
	"image"
	"math"

	"turtlelife/game/internal/grid"
)

// A View lays some rows and columns out on the screen.
type View struct {
	Area      image.Rectangle // the columns (X) and rows (Y)
	Step      float64         // from one cell to the next
	left, top float64
	Zoomed    bool // the area may then reach one cell beyond the grid
}

// Whole is the starter's own view.
var Whole = Crop(image.Rect(0, 0, grid.Size, grid.Size))

// Crop enlarges an area until it is as big as the whole grid, or its cells are huge.
// The step is even, so that every edge is on a whole pixel.
func Crop(area image.Rectangle) View {
	step := min(700/max(area.Dx(), area.Dy()), 100) / 2 * 2
	return View{Area: area, Step: float64(step), left: float64(-area.Dx() * step / 2), top: float64(area.Dy() * step / 2)}
}

// A zoom has its middle cell, and this many more each way.
const reach = 5

// Zoom enlarges the cells round p. With its numbers and its caption it takes the place of the whole grid.
// At an edge it stops one cell beyond the grid, which is as far as getNeighbors looks.
func Zoom(p grid.Place) View {
	within := func(n int) int { return min(max(n, reach-1), grid.Size-reach) }
	return View{Area: Square(grid.At(within(p.I), within(p.J))).Inset(-reach), Step: 54, left: -258, top: 314, Zoomed: true}
}

// Moved returns the zoom that lies some rows and columns further on.
func (v View) Moved(by grid.Place) View {
	return Zoom(grid.At(v.Area.Min.Y+reach+by.I, v.Area.Min.X+reach+by.J))
}

// Busiest returns the middle of the zoom that holds the most live cells, and of those the one
// that has them nearest to its middle. For an empty board it is the middle of the grid.
func Busiest(board grid.Board) grid.Place {
	const forShowing = 10_000 // more than all the distances in a zoom together
	best, most := grid.At(grid.Size/2, grid.Size/2), 0
	for middle := range grid.Places {
		score := 0
		for p := range Zoom(middle).places {
			if p.Inside() {
				score += board[p.I][p.J] * (forShowing - (p.I-middle.I)*(p.I-middle.I) - (p.J-middle.J)*(p.J-middle.J))
			}
		}
		if score > most {
			best, most = middle, score
		}
	}
	return best
}

// Square returns the area that holds only p.
func Square(p grid.Place) image.Rectangle { return image.Rect(p.J, p.I, p.J+1, p.I+1) }

// Shows reports whether p is in view.
func (v View) Shows(p grid.Place) bool { return Square(p).In(v.Area) }

// Position returns the middle of p on the screen.
func (v View) Position(p grid.Place) (x, y float64) {
	return v.left + (float64(p.J-v.Area.Min.X)+0.5)*v.Step, v.top - (float64(p.I-v.Area.Min.Y)+0.5)*v.Step
}

// PlaceAt is the reverse of Position. The place may be out of view.
func (v View) PlaceAt(x, y float64) grid.Place {
	return grid.At(v.Area.Min.Y+int(math.Floor((v.top-y)/v.Step)), v.Area.Min.X+int(math.Floor((x-v.left)/v.Step)))
}

// scale is how many times larger than in the starter the cells are.
func (v View) scale() float64 { return v.Step / 20 }

// places yields every place in view, row by row.
func (v View) places(yield func(grid.Place) bool) {
	for i := v.Area.Min.Y; i < v.Area.Max.Y; i++ {
		for j := v.Area.Min.X; j < v.Area.Max.X; j++ {
			if !yield(grid.At(i, j)) {
				return
			}
		}
	}
}
