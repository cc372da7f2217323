// Recording how the cells change: a frame each time that the program draws or waits.

package golang

import (
	"maps"

	"turtlelife/game/check/internal/golang/probe"
	"turtlelife/game/check/internal/runner"
	"turtlelife/game/internal/grid"
)

const cellCount = grid.Size * grid.Size

type recorder struct {
	*runner.Recording
	looks [cellCount][3]int

	// A round ends when some cell changes again. Nobody tells us where a
	// generation ends, but each takes about one round, or a few.
	rounds int
	round  map[int]bool
}

// record adds a frame if any cell has changed, notes the event, and reports whether one had.
func (r *recorder) record(m probe.Message) bool {
	if !m.HasGrid {
		return false
	}
	if m.NewClick {
		r.restartRounds()
	}
	maps.Copy(r.Names, m.Names)
	if len(m.Changes) > 0 || len(r.Frames) == 0 {
		r.Frames = append(r.Frames, runner.Frame{Changes: m.Changes})
		r.countRound(m.Changes)
	}
	switch frame := &r.Frames[len(r.Frames)-1]; m.Event {
	case probe.Drawn:
		frame.Drawn = true
	case probe.Asked:
		frame.Paused, frame.Asked = true, true
	case probe.Paused, probe.Idle, probe.Closed:
		frame.Paused = true
	}
	return len(m.Changes) > 0
}

func (r *recorder) restartRounds() { r.rounds, r.round = 0, map[int]bool{} }

func (r *recorder) countRound(changes [][3]int) {
	for _, change := range changes {
		if r.round[change[0]] {
			r.rounds, r.round = r.rounds+1, map[int]bool{}
			break
		}
	}
	for _, change := range changes {
		r.round[change[0]], r.looks[change[0]] = true, change
	}
}

// toToggle returns, in order, the cells that a person would click to make a board.
func (r *recorder) toToggle(board []int) []int {
	var wanted [cellCount]bool
	for _, cell := range board {
		wanted[cell] = true
	}
	isBlack := func(cell int) bool { return r.looks[cell][2] == runner.Black }
	black := 0
	for cell := range cellCount {
		if isBlack(cell) {
			black++
		}
	}
	cells := []int{}
	for cell := range cellCount {
		alive := r.looks[cell][1] == 1
		if 0 < black && black < cellCount {
			alive = isBlack(cell)
		}
		if alive != wanted[cell] {
			cells = append(cells, cell)
		}
	}
	return cells
}
