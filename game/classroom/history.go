// Remembering recent generations, to step back and to notice a repeat.

package classroom

import (
	"fmt"
	"slices"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/observe"
)

// remembered is how many generations back the history reaches. Each takes 1.5 kB.
const remembered = observe.Remembered

// A moment is every cell's state and colour in one generation.
type moment struct {
	generation int
	rows       [game.Size]uint64           // bit j of rows[i] is the state of cells[i][j]
	colors     [game.Size][game.Size]uint8 // indexes into history.colors
	edited     bool                        // it did not simply follow from the moment before
}

func (m *moment) board() game.Board {
	var board game.Board
	for p := range grid.Places {
		board[p.I][p.J] = int(m.rows[p.I] >> p.J & 1)
	}
	return board
}

type history struct {
	moments []*moment // oldest first; the last is now
	colors  []string  // every colour seen so far
}

func (h *history) now() *moment { return h.moments[len(h.moments)-1] }

func (h *history) generation() int { return h.now().generation }

// restart forgets everything, and records the game's cells as generation 0.
func (h *history) restart(g *game.Game) { h.moments = []*moment{h.capture(g)} }

// add records the game's cells as the next generation.
func (h *history) add(g *game.Game) {
	m := h.capture(g)
	m.generation = h.generation() + 1
	h.moments = append(h.moments, m)
	if len(h.moments) > remembered+1 {
		h.moments = slices.Delete(h.moments, 0, 1)
	}
}

// amend records the game's cells in place of the present generation.
func (h *history) amend(g *game.Game) {
	m := h.capture(g)
	m.generation, m.edited = h.generation(), true
	h.moments[len(h.moments)-1] = m
}

func (h *history) capture(g *game.Game) *moment {
	m := &moment{}
	for p := range grid.Places {
		cell := g.Cell(p.I, p.J)
		color, _ := cell.Colors()
		index := slices.Index(h.colors, color)
		if index < 0 && len(h.colors) < 256 { // only a student's program has more, and B then gives those the last one
			index = len(h.colors)
			h.colors = append(h.colors, color)
		}
		m.rows[p.I] |= uint64(cell.State) << p.J
		m.colors[p.I][p.J] = uint8(index)
	}
	return m
}

// back forgets the present generation, unless it is the only one, and reports whether it did.
func (h *history) back() bool {
	if len(h.moments) < 2 {
		return false
	}
	h.moments = h.moments[:len(h.moments)-1]
	return true
}

// restore is the reverse of capture.
func (h *history) restore(g *game.Game, m *moment) {
	board := m.board()
	for p := range grid.Places {
		cell := g.Cell(p.I, p.J)
		cell.State = board[p.I][p.J]
		cell.Color(h.colors[m.colors[p.I][p.J]])
	}
}

// fate says what the board has settled into, or returns "" if it has not.
func (h *history) fate() string {
	now := h.now()
	if now.rows == [game.Size]uint64{} && !now.edited {
		return "died out"
	}
	for i := len(h.moments) - 2; i >= 0 && !h.moments[i+1].edited; i-- {
		if h.moments[i].rows != now.rows {
			continue
		}
		if period := now.generation - h.moments[i].generation; period > 1 {
			return fmt.Sprintf("repeats with period %d", period)
		}
		return "still"
	}
	return ""
}

// describe says how a game stands, as in "Generation 3, population 5, periodic boundary".
func (h *history) describe(g *game.Game) string {
	boundary := "boundary not chosen"
	if g.BoundaryCondition != 0 {
		boundary = game.BoundaryName(g.BoundaryCondition) + " boundary"
	}
	line := fmt.Sprintf("Generation %d, population %d, %s", h.generation(), g.Population(), boundary)
	if fate := h.fate(); fate != "" {
		line += ": " + fate
	}
	return line
}
