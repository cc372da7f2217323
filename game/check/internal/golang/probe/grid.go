// Finding the cells among the turtles by where they stand, whatever the program calls them.

package probe

import (
	"math"
	"slices"
	"sync/atomic"
)

const size = 35

// Unseen is the colour of a turtle that does not show.
const Unseen = -1

// A Look is what matters of a turtle.
type Look struct {
	X, Y   float64
	Alive  bool
	Colour int // 0xRRGGBB, or Unseen
	Name   string
	Shape  string
	Radius float64
	Gone   bool // the screen has been cleared
}

// A Body is the probe's record of one turtle.
type Body struct {
	Look
	State  *int
	number int // later turtles are drawn on top
	spot   spot
}

type spot struct{ x, y float64 }

// A grid knows the turtles by position, and which cells may have changed since they were described.
type grid struct {
	bodies   []*Body
	standing map[spot][]*Body
	moved    bool

	found   atomic.Bool
	spots   []spot // row by row from the top left
	numbers map[spot]int
	shape   string
	touched []int
	told    [size * size][3]int
	named   map[int]bool
}

var cells = grid{standing: map[spot][]*Body{}, numbers: map[spot]int{}, named: map[int]bool{}}

// See notes how a turtle looks, and returns its body. For a new turtle, b is nil.
func See(b *Body, look Look) *Body {
	g := &cells
	if b == nil {
		b = &Body{Look: Look{Gone: true}, number: len(g.bodies)}
		g.bodies = append(g.bodies, b)
	}
	at := spot{math.Round(look.X*1000) / 1000, math.Round(look.Y*1000) / 1000}
	if at != b.spot || look.Gone != b.Gone {
		g.leave(b)
		if b.spot, g.moved = at, true; !look.Gone {
			g.standing[at] = append(g.standing[at], b)
		}
	}
	b.Look = look
	g.touch(at)
	return b
}

func (g *grid) leave(b *Body) {
	if i := slices.Index(g.standing[b.spot], b); i >= 0 {
		g.touch(b.spot)
		if g.standing[b.spot] = slices.Delete(g.standing[b.spot], i, i+1); len(g.standing[b.spot]) == 0 {
			delete(g.standing, b.spot)
		}
	}
}

func (g *grid) touch(at spot) {
	if cell, ok := g.numbers[at]; ok {
		g.touched = append(g.touched, cell)
	}
}

func (g *grid) wasFound() bool { return g.found.Load() }

// describe puts the cells that have changed in a message.
func (g *grid) describe(m *Message) {
	if !g.wasFound() && g.moved && len(g.standing) >= size*size {
		g.moved = false
		g.adopt(g.lattice())
	}
	m.HasGrid = g.wasFound()
	for _, cell := range g.touched {
		now := [3]int{cell, 0, Unseen}
		if b := g.body(cell); b != nil {
			if now[2] = b.Colour; b.Alive {
				now[1] = 1
			}
			if !g.named[b.Colour] {
				if m.Names == nil {
					m.Names = map[int]string{}
				}
				m.Names[b.Colour], g.named[b.Colour] = b.Name, true
			}
		}
		if now != g.told[cell] {
			g.told[cell] = now
			m.Changes = append(m.Changes, now)
		}
	}
	g.touched = g.touched[:0]
}

// body returns the cell's turtle, or nil. A pen or a spare turtle may share its spot.
func (g *grid) body(cell int) (best *Body) {
	rank := func(b *Body) int {
		rank := b.number
		if b.Colour != Unseen {
			rank += len(g.bodies)
		}
		if b.Shape == g.shape {
			rank += 2 * len(g.bodies)
		}
		return rank
	}
	for _, b := range g.standing[g.spots[cell]] {
		if best == nil || rank(b) > rank(best) {
			best = b
		}
	}
	return best
}

// lattice returns the spots of 35 rows of 35 turtles, or nil.
func (g *grid) lattice() []spot {
	xs, ys := g.crowded(func(s spot) float64 { return s.x }), g.crowded(func(s spot) float64 { return s.y })
	slices.Reverse(ys)
	if len(xs) == size+2 && len(ys) == size+2 && g.ringLooksDifferent(xs, ys) {
		xs, ys = xs[1:size+1], ys[1:size+1]
	}
	if len(xs) != size || len(ys) != size {
		return nil
	}
	var spots []spot
	for _, y := range ys {
		for _, x := range xs {
			if g.standing[spot{x, y}] == nil {
				return nil
			}
			spots = append(spots, spot{x, y})
		}
	}
	return spots
}

// crowded returns, in order, the coordinates that a whole row or column of turtles share. One turtle
// short is enough, or the corner of a larger grid that is still being made would be taken for the whole.
func (g *grid) crowded(coordinate func(spot) float64) (values []float64) {
	counts := map[float64]int{}
	for at := range g.standing {
		if counts[coordinate(at)]++; counts[coordinate(at)] == size-1 {
			values = append(values, coordinate(at))
		}
	}
	slices.Sort(values)
	return values
}

// ringLooksDifferent reports whether the outer turtles are a border, and not more cells.
func (g *grid) ringLooksDifferent(xs, ys []float64) bool {
	inRing := map[Look]bool{}
	for i, y := range ys {
		for j, x := range xs {
			here := g.standing[spot{x, y}]
			if here == nil {
				continue
			}
			look := Look{Colour: here[0].Colour, Shape: here[0].Shape, Radius: here[0].Radius}
			outer := i%(size+1) == 0 || j%(size+1) == 0
			if was, seen := inRing[look]; seen && was != outer {
				return false
			}
			inRing[look] = outer
		}
	}
	return true
}

func (g *grid) adopt(spots []spot) {
	for cell, at := range spots {
		g.numbers[at], g.told[cell] = cell, [3]int{cell, 0, Unseen}
		g.touch(at)
	}
	if g.spots = spots; spots != nil {
		here := g.standing[spots[size+1]]
		g.shape = here[len(here)-1].Shape
		g.found.Store(true)
	}
}

// placeToClick is off a cell's middle but not off its turtle: outwards, along the grid's edges.
// It gives whole numbers, as a window does.
func (g *grid) placeToClick(cell int, offCentre float64) (x, y float64) {
	side := cell % 4
	if outwards := slices.Index([]bool{cell < size, cell/size == size-1, cell%size == 0, cell%size == size-1}, true); outwards >= 0 {
		side = outwards
	}
	reach := offCentre * min(g.spots[1].x-g.spots[0].x, g.spots[0].y-g.spots[size].y)
	if b := g.body(cell); b != nil {
		reach = min(reach, b.Radius)
	}
	way := []spot{{0, 1}, {0, -1}, {-1, 0}, {1, 0}}[side]
	return math.Round(g.spots[cell].x + way.x*math.Floor(reach)), math.Round(g.spots[cell].y + way.y*math.Floor(reach))
}

// takeCensus counts the turtles.
func (g *grid) takeCensus(w *Window) {
	w.Turtles, w.Unmoved, w.Places = len(g.bodies), len(g.standing[spot{}]), len(g.standing)
	for _, b := range g.bodies {
		// An arrowhead is too small to hide any other shape, even from on top of it.
		if b.Shape == g.shape || b.Shape == "classic" || b.Colour == Unseen || b.Gone {
			continue
		}
		if cell, ok := g.numbers[b.spot]; ok && (g.shape == "classic" || b.number > g.body(cell).number) {
			w.Covered++
		}
	}
}
