// Everything that the checker expects of a program comes from package game, through here.

package board

import (
	"errors"
	"fmt"
	"hash/crc32"
	"sync"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/turtle"
)

// engine takes work for the one game with no window, which has a goroutine to itself.
var engine = sync.OnceValue(func() chan<- func(*game.Game) {
	work := make(chan func(*game.Game))
	go func() {
		_ = turtle.RunOffscreen(func(wn *turtle.Screen) { // it never returns
			g := game.New(wn)
			for job := range work {
				job(g)
			}
		})
	}()
	return work
})

// play gives the game a board, and calls use. A game that panics gives no answers, which SelfTest notices.
func play(b Board, boundary int, use func(*game.Game)) {
	done := make(chan any)
	engine() <- func(g *game.Game) {
		defer func() { done <- recover() }()
		if states := b.States(); states != g.Board() || g.Fade {
			g.SetBoard(states)
		}
		g.BoundaryCondition, g.Fade = boundary, false
		use(g)
	}
	<-done
}

// Next returns the generation after b.
func Next(b Board, boundary int) Board {
	known.Lock()
	defer known.Unlock()
	if known.next == nil || len(known.next) > 2000 {
		known.next = map[position]Board{}
	}
	if _, has := known.next[position{b, boundary}]; !has {
		play(b, boundary, func(g *game.Game) {
			g.Step()
			known.next[position{b, boundary}] = From(g.Board())
		})
	}
	return known.next[position{b, boundary}]
}

// known has the game's answers so far, since every program is given the same boards.
var known struct {
	sync.Mutex
	next map[position]Board
}

type position struct {
	board    Board
	boundary int
}

// Numbers holds a number for each cell, by its Number.
type Numbers [Size * Size]int

// Counts returns each cell's number of live neighbors.
func Counts(b Board, boundary int) (counts Numbers) {
	play(b, boundary, func(g *game.Game) {
		g.Pass1()
		for c := range grid.Places {
			counts[c.Number()] = g.Neighbors(c.I, c.J)
		}
	})
	return counts
}

// Fade returns the name of each cell's color, with the bonus, in each of the generations after b.
func Fade(b Board, boundary, generations int) [][Size * Size]string {
	all := make([][Size * Size]string, generations)
	play(b, boundary, func(g *game.Game) {
		g.SetBoard(b.States())
		g.Fade = true
		for n := range all {
			g.Step()
			for c := range grid.Places {
				_, all[n][c.Number()] = g.Cell(c.I, c.J).Colors()
			}
		}
	})
	return all
}

// Lives reports whether a cell with this state and count is alive in the next generation.
func Lives(state, count int) bool { return count <= 8 && rule()[state][count] }

var rule = sync.OnceValue(func() (lives [2][9]bool) {
	middle := grid.At(1, 1)
	around := middle.Eight(false)
	for state := range lives {
		for count := range lives[state] {
			b := Of(around[:count]...)
			b.Set(middle, state == 1)
			next := Next(b, game.Constant)
			lives[state][count] = next.Has(middle)
		}
	}
	return lives
})

// OtherBoundary returns the boundary condition that is not this one.
func OtherBoundary(boundary int) int { return game.Constant + game.Periodic - boundary }

// KnownAnswers is the Checksum of Life itself. A test works it out without package game.
const KnownAnswers = 0xedc52a72

// SelfTest matters since game/solution.go is the file that a student of Go edits.
var SelfTest = sync.OnceValue(func() error {
	if Checksum(Counts, Next) != KnownAnswers {
		return errors.New("the checker's own Game of Life is wrong, so it can judge no program: " +
			"undo the changes to game/solution.go, and build turtlelife again")
	}
	return nil
})

// Checksum sums up a game's counts and generations on a few crowded boards.
func Checksum(counts func(Board, int) Numbers, next func(Board, int) Board) uint32 {
	sum := crc32.NewIEEE()
	for seed := range 12 {
		for _, boundary := range []int{game.Constant, game.Periodic} {
			b := Crowded(seed)
			var bytes []byte
			for _, count := range counts(b, boundary) {
				bytes = append(bytes, byte(count))
			}
			sum.Write(fmt.Append(bytes, next(b, boundary)))
		}
	}
	return sum.Sum32()
}
