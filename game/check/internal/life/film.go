// Reading a recording as boards, and finding the generations in it.
// A program may draw once in a generation or a thousand times, and never says where one ends.

package life

import (
	"maps"
	"slices"

	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/internal/grid"
)

// A film is a recording, with the live cells of each frame worked out.
type film struct {
	shots []shot
	script.Ending
	script.Window // as it last was

	request script.Request      // that made it
	cause   func() script.Trace // if it crashed or was stopped
	output  string
	names   map[int]string // the program's word for each colour
	painted int            // a colour other than black that the program may use for live cells
	more    func() bool    // adds a frame, if the run is still going
	answers
}

// A shot is a frame, and the cells that are alive in it by each way of telling.
type shot struct {
	script.Frame
	black, states, painted board.Board
}

func (f *film) add(frame script.Frame) {
	s := shot{}
	if len(f.shots) > 0 {
		s = f.shots[len(f.shots)-1]
	}
	s.Frame = frame
	for change := range slices.Chunk(frame.Changes, 3) {
		if cell := grid.Numbered(change[0]); len(change) == 3 && cell.Inside() {
			s.states.Set(cell, change[1] == 1)
			s.black.Set(cell, change[2] == script.Black)
			s.painted.Set(cell, change[2] == f.painted)
		}
	}
	if frame.Window != nil {
		f.Window = *frame.Window
	}
	maps.Copy(f.names, frame.Names)
	f.shots = append(f.shots, s)
}

// has waits for frame n, and reports false if the run ends before it.
func (f *film) has(n int) bool {
	for n >= len(f.shots) && f.more != nil && f.more() {
	}
	return n < len(f.shots)
}

// live returns the live cells, going by a colour or by script.ByState.
func (s *shot) live(alive int) board.Board {
	switch alive {
	case script.Black:
		return s.black
	case script.ByState:
		return s.states
	}
	return s.painted
}

// paint brings the colours of the frame before up to date.
func (s *shot) paint(colors *board.Numbers) {
	for change := range slices.Chunk(s.Changes, 3) {
		if len(change) == 3 && grid.Numbered(change[0]).Inside() {
			colors[change[0]] = change[2]
		}
	}
}

func (f *film) colorsAt(frame int) (colors board.Numbers) {
	for n := range frame + 1 {
		f.shots[n].paint(&colors)
	}
	return colors
}

// find returns the first frame of one of these kinds, from frame n on; or the number of frames.
func (f *film) find(n int, kinds ...script.Kind) int {
	for n < len(f.shots) && !slices.Contains(kinds, f.shots[n].Kind) {
		n++
	}
	return n
}

func (f *film) shows(kinds ...script.Kind) bool { return f.find(0, kinds...) < len(f.shots) }

func (f *film) hasGrid() bool {
	return slices.ContainsFunc(f.shots, func(s shot) bool { return len(s.Changes) > 0 })
}

// finished reports whether the program stopped of its own accord.
func (f *film) finished() bool { return f.End == script.Exited || f.End == script.Waiting }

// A reel is the frames of one board's game, read in one way.
type reel struct {
	*film
	from, to int // the frame of the first board, and the one after the last
	alive    int
	sweep
}

func (r reel) has(n int) bool          { return n < r.to && r.film.has(n) }
func (r reel) board(n int) board.Board { return r.shots[n].live(r.alive) }

// reaches returns the frame after n that shows right, or 0. This decides every pass. On the way
// a frame may be half drawn or half wiped, but none may have a stray cell, that is alive in neither board.
func (r reel) reaches(n int, now, right board.Board) (frame int, stray bool) {
	for allowed := now.With(right); r.has(n + 1); n++ {
		if shown := r.board(n + 1); !shown.Without(allowed).Empty() {
			return 0, true
		} else if shown == right && right != now {
			return n + 1, false
		}
	}
	return 0, false
}

// A sweep says how a program draws a generation. The zero sweep draws it whole.
type sweep struct {
	inPieces  bool
	byColumns bool
	inOrder   bool // from the top, or from the left
	pauses    bool // only between generations
}

// findSweep needs a crowded board, where a whole generation changes cells all over the grid.
func (r reel) findSweep() (s sweep) {
	var pieces []board.Board
	var at []int
	for n := r.change(r.from); n > 0 && len(pieces) < 12; n = r.change(n) {
		piece := r.board(n).Differences(r.board(n - 1))
		cells := piece.Cells()
		inRow := !slices.ContainsFunc(cells, func(c grid.Place) bool { return c.I != cells[0].I })
		if !inRow && slices.ContainsFunc(cells, func(c grid.Place) bool { return c.J != cells[0].J }) {
			return sweep{}
		}
		pieces, at = append(pieces, piece), append(at, n)
	}
	if len(pieces) < 12 {
		return sweep{}
	}
	s = sweep{inPieces: true, pauses: r.find(at[0], script.Slept, script.Timer) > at[len(at)-1]}
	for _, s.byColumns = range []bool{false, true} {
		if s.inOrder = slices.IsSortedFunc(pieces, func(a, b board.Board) int { return s.span(a)[0] - s.span(b)[1] }); s.inOrder {
			break
		}
	}
	return s
}

// span returns the places in the sweep of a piece's first cell and of its last.
func (s sweep) span(piece board.Board) [2]int {
	if s.byColumns {
		piece = piece.Transposed()
	}
	cells := piece.Cells()
	return [2]int{cells[0].Number(), cells[len(cells)-1].Number()}
}

// change returns the next frame after n that changes the board, or 0.
func (r reel) change(n int) int {
	for ; r.has(n + 1); n++ {
		if r.board(n+1) != r.board(n) {
			return n + 1
		}
	}
	return 0
}

// cut returns the frame that ends the generation after frame n, right or wrong; or 0 if none does.
func (r reel) cut(n int) int {
	end := r.change(n)
	if end > 0 && r.board(end).Empty() && r.change(end) > 0 && !r.inPieces { // the grid was only wiped
		end = r.change(end)
	}
	for end > 0 && r.inPieces {
		next := r.change(end)
		if next == 0 && r.End == script.Lost {
			return 0 // it was stopped half way
		} else if next == 0 || r.pauses && r.find(end, script.Slept, script.Timer) < next {
			break
		}
		done, coming := r.board(end).Differences(r.board(n)), r.board(next).Differences(r.board(end))
		if done.Overlaps(coming) || r.inOrder && !done.Empty() && r.span(coming)[0] < r.span(done)[1] {
			break
		}
		end = next
	}
	return end
}

// isPattern reports whether a board is more than a stray cell, and less than a grid not yet painted.
func isPattern(b board.Board) bool { return b.Count() >= 3 && b.Count() <= board.Size*board.Size*5/6 }
