// Finding a shortest solution, by elimination. ../manual/lightsout.md says why it works.

package lightsout

import (
	"fmt"
	"math/bits"
)

// A Press names the square that is pressed. Rows and columns count from 0.
type Press struct{ Row, Col int }

// String returns "ROW COL", which is how a press is typed in the console.
func (p Press) String() string { return fmt.Sprint(p.Row, p.Col) }

// A set is some of the 25 squares. Bit row*5 + col is 1 for each that is in it.
// Adding two sets modulo 2, square by square, is then the one operation a ^ b.
type set uint32

func (s set) has(square int) bool { return s>>square&1 == 1 }

func (s set) size() int { return bits.OnesCount32(uint32(s)) }

// presses lists the squares row by row.
func (s set) presses() []Press {
	var presses []Press
	for square := range 25 {
		if s.has(square) {
			presses = append(presses, Press{square / 5, square % 5})
		}
	}
	return presses
}

// lightsOn returns the squares that are lit.
func lightsOn(board Board) set {
	var lit set
	for square := range 25 {
		if board[square/5][square%5] != 0 {
			lit |= 1 << square
		}
	}
	return lit
}

// lightUp returns the board that these presses make of a dark one.
func lightUp(pressed set) Board {
	var board Board
	for _, p := range pressed.presses() {
		updateBoard(&board, p.Row, p.Col)
	}
	return board
}

// An equation is the fact that pressing these squares toggles just these lights.
type equation struct{ pressed, toggled set }

// plus adds two equations: do the one's presses, and then the other's.
func (e equation) plus(other equation) equation {
	return equation{e.pressed ^ other.pressed, e.toggled ^ other.toggled}
}

// The elimination does not depend on the board, so it is done once.
var pivots, quiet = eliminate()

// eliminate starts from the 25 single presses, and adds them to one another
// until no two have the same first light.
//
// pivots[n] toggles light n and no earlier one; it is empty if no presses do.
// quiet is every set of presses that toggles nothing, the empty set included.
func eliminate() (pivots [25]equation, quiet []set) {
	quiet = []set{0}
	for square := range 25 {
		single := set(1) << square
		e := reduce(equation{single, lightsOn(lightUp(single))}, pivots)
		if e.toggled != 0 {
			first := bits.TrailingZeros32(uint32(e.toggled))
			pivots[first] = e
			continue
		}
		for _, known := range quiet { // range sees only those from before the loop
			quiet = append(quiet, known^e.pressed)
		}
	}
	return pivots, quiet
}

// reduce cancels each of e's lights in turn, wherever there is a pivot to do so.
func reduce(e equation, pivots [25]equation) equation {
	for light := range 25 {
		if e.toggled.has(light) {
			e = e.plus(pivots[light])
		}
	}
	return e
}

// Solve returns a shortest solution, row by row, and whether there is one at all.
// The presses work in any order. After one of them, Solve returns the others.
func Solve(board Board) (presses []Press, solvable bool) {
	// Start with nothing pressed, and the board's lights left to put out.
	left := reduce(equation{toggled: lightsOn(board)}, pivots)
	if left.toggled != 0 {
		return nil, false
	}

	best := left.pressed
	for _, extra := range quiet {
		other := left.pressed ^ extra
		// Ties always go the same way, so that marks don't jump about during play.
		if other.size() < best.size() || other.size() == best.size() && other < best {
			best = other
		}
	}
	return best.presses(), true
}
