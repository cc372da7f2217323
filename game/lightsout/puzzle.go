// The puzzles that need no file: the lab's example, the levels and random boards.

package lightsout

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
)

// MostPresses is the most that any board needs. It is also the number of levels.
const MostPresses = 15

// A Puzzle is a board to start from.
type Puzzle struct {
	Name  string // shown in the console when play starts
	Board Board
	Note  string // what the player should know of how its file was read, or ""

	after func() Puzzle // if nil, level 1 comes next
}

// next returns the puzzle that the key N goes to.
func (p Puzzle) next() Puzzle {
	if p.after == nil {
		return Level(1)
	}
	return p.after()
}

// Example returns the board that the lab gives as its example.
func Example() Puzzle {
	return Puzzle{Name: "The lab's example", Board: Board{
		{0, 0, 0, 0, 0},
		{0, 0, 1, 0, 0},
		{0, 1, 1, 1, 0},
		{0, 0, 1, 0, 0},
		{0, 1, 0, 1, 0},
	}}
}

// levels draws levels 1 to 5, 6 to 10 and 11 to 15, from left to right.
const levels = `
	.....   .....   .....   O...O   ..O..
	..O..   O...O   .OOO.   OO.OO   OO.OO
	.OOO.   OO.OO   O.O.O   .....   O.O.O
	..O..   O...O   .OOO.   OO.OO   OO.OO
	.....   .....   .....   O...O   ..O..

	OOOOO   ..O..   .OOO.   ..O..   O...O
	OOOOO   .O.O.   OOOOO   .O.O.   .O.O.
	.....   OO.OO   OO.OO   O.O.O   O.O.O
	OOOOO   .O.O.   OOOOO   .O.O.   .O.O.
	OOOOO   ..O..   .OOO.   ..O..   O...O

	.OOO.   OOOOO   OOOOO   O...O   OOOOO
	O...O   ..O..   .....   O...O   OOOOO
	OO.OO   .OOO.   O.O.O   O.O.O   OOOOO
	O...O   ..O..   .....   O...O   OOOOO
	.OOO.   OOOOO   OOOOO   O...O   OOOOO`

// Level returns the built-in puzzle that needs exactly n presses.
// It panics unless n is from 1 to MostPresses.
func Level(n int) Puzzle {
	mustBePossible(n)
	words := strings.Fields(levels)
	band, place := (n-1)/5, (n-1)%5

	var board Board
	for row := range 5 {
		for col, letter := range words[band*25+row*5+place] {
			if letter == 'O' {
				board[row][col] = 1
			}
		}
	}
	return Puzzle{
		Name:  fmt.Sprintf("Level %d of %d", n, MostPresses),
		Board: board,
		after: func() Puzzle { return Level(n%MostPresses + 1) },
	}
}

// Random returns any of the boards that can be solved and have a light on, all
// equally likely. A seed gives the same board on every computer and Go version.
func Random(seed int) Puzzle {
	// PCG's own numbers are fixed by its definition, so nothing else of rand is used.
	numbers := rand.NewPCG(uint64(seed), 0)
	var board Board
	for checkForWinner(board) {
		board = lightUp(set(numbers.Uint64() % (1 << 25)))
	}
	return Puzzle{
		Name:  fmt.Sprintf("A random board (--random --seed %d)", seed),
		Board: board,
		after: func() Puzzle { return Random(nextSeed(seed)) },
	}
}

// RandomNeeding returns a random board that needs exactly n presses. Its seed
// is like Random's. It panics unless n is from 1 to MostPresses.
func RandomNeeding(n, seed int) Puzzle {
	mustBePossible(n)
	numbers := rand.NewPCG(uint64(seed), 0)
	for {
		// Press n different squares, and keep the board if it has no shorter way
		// back. Even at 15 presses, about one try in a hundred is kept.
		var pressed set
		for pressed.size() < n {
			pressed |= 1 << (numbers.Uint64() % 25)
		}
		board := lightUp(pressed)
		if shortest, _ := Solve(board); len(shortest) == n {
			return Puzzle{
				Name:  fmt.Sprintf("A random board (--presses %d --seed %d)", n, seed),
				Board: board,
				after: func() Puzzle { return RandomNeeding(n, nextSeed(seed)) },
			}
		}
	}
}

// nextSeed counts up, and goes back to 0 after the largest that --seed takes.
func nextSeed(seed int) int { return (seed + 1) & math.MaxInt32 }

func mustBePossible(presses int) {
	if presses < 1 || presses > MostPresses {
		panic(fmt.Sprintf("lightsout: a puzzle needs from 1 to %d presses, not %d", MostPresses, presses))
	}
}
