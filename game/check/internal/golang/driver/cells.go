// Finding the cells among the turtles by where they stand, and saying which have changed.

package driver

import (
	"bytes"
	"cmp"
	"maps"
	"math"
	"slices"

	"turtlelife/game/check/internal/script"
)

const size = 35

// A Turtle is what the hooks say of one. State points into the real one, and stands for it.
type Turtle struct {
	script.Turtle
	State *int
	Color int
	Name  string            // of the color
	Paint func(name string) // gives it a color, and draws nothing

	order int
	sent  [2]int // its state and color in the last frame, plus one
}

type spot struct{ x, y float64 }

type grid struct {
	turtles []*Turtle
	byState map[*int]*Turtle
	moved   bool
	touched bool // a color has changed since the last draw
	grown   int

	spots     []spot
	all       []*Turtle // each cell's turtle, row by row; nil until there is a grid
	live      []byte    // as a script.Board
	wereShown bool
	names     map[int]string
	named     map[int]bool
}

var cells = grid{byState: map[*int]*Turtle{}, live: bytes.Repeat([]byte("."), size*size), named: map[int]bool{}}

// See notes where a turtle is, and how it looks.
func See(now Turtle) {
	t := cells.byState[now.State]
	if t == nil {
		t = &Turtle{order: len(cells.turtles)}
		cells.turtles, cells.byState[now.State] = append(cells.turtles, t), t
	}
	now.X, now.Y, now.order, now.sent = math.Round(1000*now.X)/1000, math.Round(1000*now.Y)/1000, t.order, t.sent
	cells.moved = cells.moved || now.X != t.X || now.Y != t.Y || now.Shape != t.Shape
	cells.touched = cells.touched || now.Color != t.Color && t.OnCell
	now.OnCell = t.OnCell
	*t = now
}

// arrange looks for the cells if turtles have moved, and reports whether a grid is still growing.
func (g *grid) arrange() bool {
	const mostTurtles = 3000 // a program that has made so many, and no grid, is not about to make one
	if !g.moved || len(g.turtles) < size*size {
		grew := len(g.turtles) > g.grown
		g.grown = len(g.turtles)
		return grew
	}
	g.moved = false
	standing := map[spot][]*Turtle{}
	for _, t := range g.turtles {
		standing[spot{t.X, t.Y}] = append(standing[spot{t.X, t.Y}], t)
	}
	if g.spots == nil {
		g.spots = findGrid(standing)
	}
	if g.spots == nil {
		grew := len(g.turtles)+len(standing) > g.grown
		g.grown = len(g.turtles) + len(standing)
		return grew && len(g.turtles) < mostTurtles
	}
	if g.all == nil {
		g.all, g.touched = make([]*Turtle, size*size), true
	}
	shape := ""
	for _, t := range standing[g.spots[size+1]] {
		shape = t.Shape
	}
	rank := func(t *Turtle) int { return slices.Index([]bool{t.Shape != shape, !t.Shown, true}, true) }
	for cell, at := range g.spots {
		own := &Turtle{State: new(int), Color: script.Unseen, Paint: func(string) {}}
		for _, t := range standing[at] { // a pen or a spare turtle may share its spot
			t.OnCell = true
			if own.Shape == "" || rank(t) >= rank(own) {
				own = t
			}
		}
		if own != g.all[cell] {
			g.all[cell], own.sent = own, [2]int{}
		}
	}
	return false
}

// findGrid returns the spots of 35 rows of 35 turtles, or nil.
func findGrid(standing map[spot][]*Turtle) (spots []spot) {
	lines := func(along func(spot) float64) []float64 {
		counts := map[float64]int{}
		for at := range standing {
			counts[along(at)]++
		}
		maps.DeleteFunc(counts, func(_ float64, count int) bool { return count < size-1 })
		return slices.Sorted(maps.Keys(counts))
	}
	xs, ys := lines(func(at spot) float64 { return at.x }), lines(func(at spot) float64 { return -at.y })
	if len(xs) == size+2 && len(ys) == size+2 { // the outer ring may be a border, which looks different
		corner, inside := standing[spot{xs[0], -ys[1]}], standing[spot{xs[1], -ys[1]}]
		if corner != nil && inside != nil && (corner[0].Color != inside[0].Color || corner[0].Shape != inside[0].Shape) {
			xs, ys = xs[1:size+1], ys[1:size+1]
		}
	}
	for _, y := range ys {
		for _, x := range xs {
			if spots = append(spots, spot{x, -y}); standing[spot{x, -y}] == nil || len(xs) != size || len(ys) != size {
				return nil
			}
		}
	}
	return spots
}

func (g *grid) spacing() float64 { return min(g.spots[1].x-g.spots[0].x, g.spots[0].y-g.spots[size].y) }

// aim returns a pixel on a cell's turtle: outwards, along the grid's edges.
func (g *grid) aim(cell int) (x, y float64) {
	row, column := cell/size, cell%size
	side := slices.Index([]bool{row == 0, row == size-1, column == 0, column == size-1}, true)
	if side < 0 {
		side = cell % 4
	}
	way, reach := []spot{{0, 1}, {0, -1}, {-1, 0}, {1, 0}}[side], math.Floor(min(plan.Aim*g.spacing(), g.all[cell].Radius))
	return math.Round(g.spots[cell].x + way.x*reach), math.Round(g.spots[cell].y + way.y*reach)
}

func (g *grid) census(e *script.Ending) {
	own := map[spot]*Turtle{}
	for cell, t := range g.all {
		own[g.spots[cell]], e.Spacing, e.Cell = t, g.spacing(), g.all[size+1].Turtle
	}
	for _, t := range g.turtles[:min(len(g.turtles), 6000)] {
		if cell := own[spot{t.X, t.Y}]; cell != t && !math.IsInf(t.X+t.Y, 0) && !math.IsNaN(t.X+t.Y) {
			t.OnCell, t.Above = cell != nil, cell != nil && t.order > cell.order
			e.Spare = append(e.Spare, t.Turtle)
		}
	}
}

// changes returns the number, state and color of each cell that has changed.
func (g *grid) changes() (changes []int) {
	for cell, t := range g.all {
		state := *t.State
		if state != 0 && state != 1 {
			state = script.OtherState
		}
		if look := [2]int{state + 1, t.Color}; look != t.sent {
			t.sent, changes, g.live[cell] = look, append(changes, cell, state, t.Color), '.'
			if plan.Alive == script.ByState && state == 1 || plan.Alive == t.Color {
				g.live[cell] = 'O'
			}
			if !g.named[t.Color] {
				if g.named[t.Color] = true; g.names == nil {
					g.names = map[int]string{}
				}
				g.names[t.Color] = t.Name
			}
		}
	}
	return changes
}

// load gives each cell the state and the color of a live cell, or of a dead one.
func (g *grid) load(board script.Board) {
	names := map[byte]string{}
	for cell, t := range g.all {
		names[g.live[cell]] = t.Name
	}
	for cell, t := range g.all {
		if *t.State = 0; board[cell] == 'O' {
			*t.State = 1
		}
		t.Paint(cmp.Or(names[board[cell]], []string{"gray90", "gray0"}[*t.State]))
	}
}
