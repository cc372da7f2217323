// Playing boards through a program, and following each one's generations.

package life

import (
	"slices"

	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/run"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/check/internal/trouble"
)

const (
	// enoughGenerations is how many a program must show before it may end by itself on a board that still changes.
	enoughGenerations = 50

	mostRounds = 6 // that a generation may take, and so how many wrong ones are watched
)

// A plan is a board, and how long to play it.
type plan struct {
	start       board.Board
	generations int
}

// A match is what a program made of one plan.
type match struct {
	reel
	plan
	boundary int
	clicked  bool // so a student can do the same

	steps []step
	right int  // how many of them, from the first
	ok    bool // all is as it should be
}

// A step is one generation, and the frame that shows it.
type step struct {
	board.Step
	frame int
}

// hasSteps reports whether what is wrong with a match is in its generations.
func (m *match) hasSteps() bool { return !m.troubled() && m.right < len(m.steps) }

func (m *match) boards() (steps []board.Step) {
	for _, s := range m.steps {
		steps = append(steps, s.Step)
	}
	return steps
}

// frameBefore returns the frame that shows the board from which step n was taken.
func (m *match) frameBefore(n int) int {
	if n == 0 {
		return m.from
	}
	return m.steps[n-1].frame
}

// troubled reports whether the run crashed, or had to be stopped.
func (f *film) troubled() bool {
	return !f.finished() && !slices.Contains([]script.End{script.Enough, script.Lost, script.Slow, script.Frozen}, f.End)
}

func (m *match) changes() bool { return m.change(m.from) > 0 }

// record plays a script. If the program asks something new, it is played again with the right answers.
func (j *judge) record(s script.Life, boundary, seed int) *film {
	var before *film
	for tries := 0; ; tries++ {
		request := j.request(s, boundary, seed)
		r := run.Play[script.Frame](j.Session, request)
		f := &film{Ending: r.Ending, request: request, names: map[int]string{}, painted: j.painted}
		for _, frame := range r.Frames {
			f.add(frame)
			f.output += frame.Output
		}
		f.output += r.Output
		f.cause = j.whyAtAll(f, trouble.Question(f.End))
		wanted, given := f.answer(boundary)
		if before != nil && f.Crash.Type == "ValueError" && before.Crash.Type == "" { // it names the boundaries, but takes their numbers
			before.answer(boundary)
			j.said, j.takesNumbers = [2][]string{}, true
			return before
		}
		if j.takesNumbers || slices.Equal(wanted, given) || tries == 6 || f.End == script.Hung {
			return f
		}
		if other := board.OtherBoundary(boundary); j.said[other-1] == nil { // it is likely to ask the same
			j.said[other-1], _ = f.answer(other)
		}
		j.said[boundary-1], before = wanted, f
	}
}

// play has the program play some plans in one run. The first board is clicked, or is the program's
// own; the others are loaded. It returns their matches, as far as the first that is wrong.
func (j *judge) play(s script.Life, boundary, seed int, plans ...plan) (matches []*match) {
	s.Keys = j.keysFor(boundary)
	for n, p := range plans {
		switch {
		case n == 0 && j.ownBoard:
			s.Steps = append(s.Steps, script.Step{Board: script.AnyPattern})
			s.Steps = append(s.Steps, slices.Repeat([]script.Step{{Board: script.AnyChange}}, p.generations*max(1, j.roundsEach))...)
			continue
		case n == 0:
			s.Clicks = []script.Board{p.start.Script()}
		default:
			s.Steps = append(s.Steps, script.Step{Board: p.start.Script(), Load: true})
		}
		for b, left := p.start, p.generations; left > 0; left-- {
			next := j.next(b, boundary)
			if s.Steps = append(s.Steps, script.Step{Board: next.Script()}); next == b {
				break
			}
			b = next
		}
	}
	f := j.record(s, boundary, seed)

	from := f.find(0, script.Clicked)
	for n, p := range plans {
		to := f.find(from+1, script.Loaded, script.Escaping)
		m := &match{plan: p, boundary: boundary, clicked: n == 0 && !j.ownBoard && !j.place}
		if m.reel = (reel{f, from, to, j.alive, j.sweep}); n == 0 && j.ownBoard {
			m.to = f.find(0, script.Loaded, script.Escaping)
			m.findOwnBoard()
		}
		if n == 0 && m.clicked {
			m.awaitPaint()
		}
		if !j.isKnown && n == 0 {
			j.learnToRead(m)
		}
		j.follow(m)
		if matches, from = append(matches, m), m.to; !m.ok || from == len(f.shots) || f.shots[from].Kind != script.Loaded {
			break
		}
	}
	return matches
}

// awaitPaint begins a match once its clicks show, in a program that paints them as it waits for a key.
func (m *match) awaitPaint() {
	pressed := m.find(m.from, script.Pressing)
	if m.has(m.from) && m.shots[m.from].states != m.start {
		m.from += max(0, slices.IndexFunc(m.shots[m.from:min(pressed, m.to)], func(s shot) bool { return s.black == m.start }))
	}
}

// findOwnBoard begins a match at the first whole pattern that the program shows, or has in its states.
func (m *match) findOwnBoard() {
	for _, alive := range []int{script.ByState, script.Black} {
		r := reel{m.film, 0, m.to, alive, sweep{}}
		r.sweep = r.findSweep()
		for n := 0; r.has(n); n = r.cut(n) {
			if isPattern(r.board(n)) {
				m.from, m.start = n, r.board(n)
				return
			} else if r.cut(n) == 0 {
				break
			}
		}
	}
	m.from, m.start = len(m.shots), board.Board{}
}

// follow finds a match's generations, and whether they are right.
func (j *judge) follow(m *match) {
	m.steps, m.right, m.ok = nil, 0, false
	if !m.has(m.from) {
		return
	}
	now, n, stray, still := m.start, m.from, false, false
	for !still {
		right := j.next(now, m.boundary)
		var frame int
		if frame, stray = m.reaches(n, now, right); frame == 0 {
			still = right == now && !stray && (m.board(m.to-1) == now || m.finished())
			break
		}
		m.steps, now, n = append(m.steps, step{board.Step{Before: now, After: right}, frame}), right, frame
	}
	m.right = len(m.steps)

	goesOn := m.to < len(m.shots) // so the person saw it through
	switch {
	case stray:
	case goesOn:
		m.ok = (still || m.right*mostRounds >= m.generations) && (m.shots[m.to].Kind == script.Loaded || !m.troubled())
	case still: // with nothing new to draw, it may well loop or print until it is stopped
		m.ok = !m.troubled() || m.End == script.Hung || m.End == script.Flood
	default:
		m.ok = m.End == script.Slow || (m.finished() || m.End == script.Frozen) && m.right >= enoughGenerations
	}
	if m.ok || goesOn && !stray && m.troubled() {
		return
	}
	for frame := m.cut(n); frame > 0; frame = m.cut(frame) {
		m.steps, now = append(m.steps, step{board.Step{Before: now, After: m.board(frame)}, frame}), m.board(frame)
	}
	if m.End == script.Frozen && !goesOn {
		m.steps = append(m.steps, step{board.Step{Before: now, After: now}, m.to - 1})
	}
}

// short plays one board briefly, to look into a failure that is already known. Past the budget, its match is empty.
func (j *judge) short(s script.Life, boundary int, b board.Board, generations int) *match {
	if j.Worked > wholeBudget {
		return &match{reel: reel{film: &film{Ending: script.Ending{End: script.Slow}}}, plan: plan{b, generations}, boundary: boundary}
	}
	s.Rounds, s.Patience = max(1, j.roundsEach)+min(generations-1, 1), 8
	if !j.ownBoard {
		return j.play(s, boundary, 0, plan{b, generations})[0]
	}
	s.Keys, s.Steps = j.keysFor(boundary), []script.Step{{Board: script.AnyPattern}, {Board: b.Script(), Load: true}}
	for next := b; len(s.Steps) < 2+generations; {
		next = j.next(next, boundary)
		s.Steps = append(s.Steps, script.Step{Board: next.Script()})
	}
	f := j.record(s, boundary, 0)
	from := f.find(0, script.Loaded)
	m := &match{reel: reel{f, from, f.find(from, script.Escaping), j.alive, j.sweep}, plan: plan{b, generations}, boundary: boundary}
	j.follow(m)
	return m
}
