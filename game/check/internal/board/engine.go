// Everything that the checker expects of a program comes from package game, through here.

package board

import (
	"turtlelife/game"
	"turtlelife/turtle"
)

// An Engine is a game with no window. It belongs to one goroutine.
type Engine struct {
	game  *game.Game
	next  map[position]Board // the game's answers so far, since the same are wanted many times
	lives *[2][17]bool       // by state and count, once they are needed; a wrong program can count each neighbour twice
}

type position struct {
	board    Board
	boundary int
}

// WithEngine calls use with an engine that lasts until use returns.
func WithEngine(use func(*Engine)) error {
	return turtle.RunOffscreen(func(wn *turtle.Screen) { use(&Engine{game: game.New(wn), next: map[position]Board{}}) })
}

// learnRule asks the game what becomes of a cell with each number of neighbours.
func (e *Engine) learnRule() {
	e.lives = new([2][17]bool)
	middle := Cell{1, 1}
	around := middle.Around()
	for state := range 2 {
		for count := range len(around) + 1 {
			b := Of(around[:count]...)
			b.Set(middle, state == 1)
			next := e.Next(b, game.Constant)
			e.lives[state][count] = next.Has(middle)
		}
	}
}

// Lives reports whether a cell with this state and count is alive in the next generation.
func (e *Engine) Lives(state, count int) bool {
	if e.lives == nil {
		e.learnRule()
	}
	return e.lives[state][count]
}

func (e *Engine) load(b Board, boundary int) {
	var states game.Board
	for _, c := range b.Cells() {
		states[c[0]][c[1]] = 1
	}
	e.game.BoundaryCondition, e.game.Fade = boundary, false
	e.game.SetBoard(states)
}

// Next returns the generation after b.
func (e *Engine) Next(b Board, boundary int) Board {
	next, known := e.next[position{b, boundary}]
	if !known {
		e.load(b, boundary)
		e.game.Step()
		states := e.game.Board()
		next = Where(func(c Cell) bool { return states[c[0]][c[1]] == 1 })
		e.next[position{b, boundary}] = next
	}
	return next
}

// OtherBoundary returns the boundary condition that is not this one.
func OtherBoundary(boundary int) int { return game.Constant + game.Periodic - boundary }

// Numbers holds a number for each cell, by Cell.Number.
type Numbers [Size * Size]int

// Counts returns each cell's number of live neighbours.
func (e *Engine) Counts(b Board, boundary int) (counts Numbers) {
	e.load(b, boundary)
	e.game.Pass1()
	for c := range All() {
		counts[c.Number()] = e.game.Neighbors(c[0], c[1])
	}
	return counts
}

// Shades holds the name of each cell's colour, by Cell.Number.
type Shades [Size * Size]string

// Fade returns the colours, with the bonus, of each of the generations after b.
func (e *Engine) Fade(b Board, boundary, generations int) []Shades {
	e.load(b, boundary)
	e.game.Fade = true
	all := make([]Shades, generations)
	for n := range all {
		e.game.Step()
		for c := range All() {
			_, all[n][c.Number()] = e.game.Cell(c[0], c[1]).Colors()
		}
	}
	return all
}
