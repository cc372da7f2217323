// Learning how a program is played: when it takes clicks, which key starts it, and how it shows a generation.

package life

import (
	"cmp"
	"slices"
	"strconv"

	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/script"
)

type manner struct {
	// From the clicks.
	late     bool
	before   string
	ownBoard bool // it makes its own
	place    bool // its clicks do not work
	bound    []string
	painted  int

	// From its questions.
	said         [2][]string // the answers under each boundary
	takesNumbers bool

	// From its first game.
	keys         []string
	hasKeys      bool
	isKnown      bool // a generation has been right, so these are settled
	alive        int
	stride       int // how many generations pass between two that it shows
	pace         int
	roundsEach   int
	ignoresLoads bool
	sweep
}

const (
	longestStride = 5
	theAnswer     = "1 or 2" // among keys, the one for the boundary

	// A slow program gets fewer generations, after so many seconds of processor time in one run, and in all.
	runBudget, wholeBudget = 5, 11
)

// request completes a script with all that is known.
func (j *judge) request(s script.Life, boundary, seed int) script.Request {
	s.Answers, s.Default = j.said[boundary-1], strconv.Itoa(boundary)
	s.Before, s.Late, s.Place, s.Alive, s.Pace = j.before, j.late, j.place, j.alive, j.pace
	s.Rounds, s.Budget = cmp.Or(s.Rounds, mostRounds), runBudget
	return script.Request{Script: s, Seed: seed}
}

func (j *judge) keysFor(boundary int) []string {
	keys := slices.Clone(j.keys)
	if n := slices.Index(keys, theAnswer); n >= 0 {
		if keys[n] = strconv.Itoa(boundary); choosesByKey(j.bound) && !slices.Contains(j.bound, keys[n]) { // so it is the default
			return slices.Delete(keys, n, n+1)
		}
	}
	return keys
}

// likeliestFirst orders the keys that may start a game. "" is any key, so Return will do.
func likeliestFirst(bound []string) (keys []string) {
	for _, key := range slices.Concat([]string{"Return", "KP_Enter", "", "space", "s", "S", "g", "n"}, bound) {
		if slices.Contains(bound, key) && key != "Escape" && !slices.Contains(keys, cmp.Or(key, "Return")) {
			keys = append(keys, cmp.Or(key, "Return"))
		}
	}
	return keys[:min(len(keys), 12)]
}

func choosesByKey(bound []string) bool {
	return slices.Contains(bound, "1") || slices.Contains(bound, "2")
}

// findKeys tries each key that the program binds, until one starts the game. play returns a first match.
func (j *judge) findKeys(play func() *match) *match {
	keys, first := slices.DeleteFunc(likeliestFirst(j.bound), func(key string) bool { return key == j.before }), []string{}
	if choosesByKey(j.bound) {
		keys, first = slices.DeleteFunc(keys, func(key string) bool { return key == "1" || key == "2" }), []string{theAnswer}
	}
	var tries [][]string
	for _, key := range keys {
		tries = append(tries, append(slices.Clone(first), key))
	}
	if tries = append(tries, first); j.before != "" {
		tries = append(tries, append(slices.Clone(first), j.before))
	}
	var likeliest *match
	for n := 0; n < len(tries); n++ {
		j.keys = tries[n]
		m := play()
		pressed := m.find(0, script.Pressing)
		asked := m.find(pressed, script.Asked, script.Blocked) < len(m.shots)
		if m.right > 0 || asked || n == 0 && m.troubled() || m.hasSteps() && m.changes() && !m.finished() {
			j.hasKeys = true
			return m
		}
		if likeliest = cmp.Or(likeliest, m); n == 0 && !choosesByKey(j.bound) && choosesByKey(m.Keys) { // the key offers 1 and 2
			tries = append(tries, append(slices.Clone(j.keys), theAnswer))
		}
	}
	j.keys, j.hasKeys = tries[0], true
	return likeliest
}

// learnToRead finds the way of reading a first, crowded match in which it is most nearly right.
func (j *judge) learnToRead(m *match) {
	if !m.has(m.from) {
		return
	}
	type way struct{ alive, stride, right, misses int }
	var ways []way
	for _, m.alive = range slices.Compact([]int{script.Black, script.ByState, j.painted}) {
		if m.shots[m.from].live(m.alive) != m.start && (m.alive != script.Black || m.shots[m.from].states == m.start) && !m.changes() {
			continue
		}
		for j.stride = 1; j.stride <= longestStride; j.stride++ {
			m.sweep = m.findSweep()
			j.follow(m)
			w := way{m.alive, j.stride, m.right, 2 * board.Size * board.Size}
			if w.right == 0 && m.changes() && m.steps != nil {
				w.misses = m.steps[0].After.Differences(board.Next(m.start, m.boundary)).Count()
			}
			if w.alive == script.ByState && w.right == 0 { // the surer guide, unless the colours come much nearer
				w.misses /= 2
			}
			if j.stride == 1 || w.right >= 3 { // or it might be an accident
				ways = append(ways, w)
			}
			if w.right > 0 || !m.changes() {
				break
			}
		}
	}
	best := slices.MinFunc(append(ways, way{script.Black, 1, 0, 1 << 20}), func(a, b way) int {
		return cmp.Or(min(b.right, 3)-min(a.right, 3), a.stride-b.stride, a.misses-b.misses)
	})
	j.alive, j.stride, m.alive, j.isKnown = best.alive, best.stride, best.alive, best.right >= 2
	m.sweep = m.findSweep()
	j.sweep = m.sweep
	if j.follow(m); len(m.steps) >= 2 {
		j.pace = m.shots[m.steps[1].frame].At - m.shots[m.steps[0].frame].At
		if m.End == script.Frozen && len(m.steps) == 2 {
			j.pace = 0
		}
		j.roundsEach = min(mostRounds, m.rounds(m.steps[0].frame, m.steps[1].frame))
	}
}

// rounds counts as the person does, between two frames.
func (m *match) rounds(from, to int) int {
	rounds, changed := 1, map[int]bool{}
	for _, s := range m.shots[from+1 : to+1] {
		cells := map[int]bool{}
		again := false
		for change := range slices.Chunk(s.Changes, 3) {
			cells[change[0]], again = true, again || changed[change[0]]
		}
		if again {
			rounds, changed = rounds+1, map[int]bool{}
		}
		for cell := range cells {
			changed[cell] = true
		}
	}
	return rounds
}
