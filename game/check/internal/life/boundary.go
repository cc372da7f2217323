// The two boundary lines: the generations are the game's, on every board.

package life

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"turtlelife/game"
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/life/mistake"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/check/internal/trouble"
	"turtlelife/game/internal/grid"
)

// A side is a program's games under one boundary condition.
type side struct {
	boundary  int
	games     []*match // the right ones, and then any that is wrong
	wrong     *match
	long      *match // if it was right
	unproven  bool   // a board went wrong that was not put there in the program's own way
	comesBack bool   // a game was wrong only if cells were clicked off again

	mistake mistake.Mistake
	small   *match              // the wrong game, on as few cells as show it
	why     func() script.Trace // of that
}

func (s *side) passes() bool { return s.wrong == nil && !s.unproven }

func (s *side) steps() (steps []board.Step) {
	for _, m := range s.games {
		steps = append(steps, m.boards()...)
	}
	return steps
}

// playBoundaries plays no game whose answer is known. What shows only in
// a long game, or as a game ends, is the same under both boundaries.
func (j *judge) playBoundaries() [2]*side {
	constant, periodic := &side{boundary: game.Constant}, &side{boundary: game.Periodic}
	j.playAll(constant, append(plans(game.Constant), endings...))
	if j.playAll(periodic, plans(game.Periodic)); periodic.long == nil {
		j.playAll(constant, []plan{{proving[game.Periodic][0], longGenerations}})
	}
	if !constant.passes() {
		j.playAll(periodic, endings)
	}
	for _, s := range []*side{constant, periodic} {
		if s.wrong != nil && s.wrong.hasSteps() {
			s.mistake = j.diagnose(s)
		}
	}
	return [2]*side{constant, periodic}
}

// playAll stops at the first wrong game. To load a board saves a run, but a program that keeps
// its own copy of the cells ignores that. So a loaded board can only pass, and is otherwise played afresh.
func (j *judge) playAll(s *side, todo []plan) {
	for seed := 1; s.passes() && len(todo) > 0 && (j.Worked < wholeBudget || s.games == nil); seed++ {
		batch := todo[:1]
		if j.ownBoard && (seed > 1 || todo[0].generations < longGenerations) {
			batch = []plan{{generations: provingGenerations}} // a board of its own comes first
			todo = append(batch, todo...)
		}
		if !j.ignoresLoads {
			batch = todo
		}
		matches := j.playBatch(s, seed, batch)
		first, last := matches[0], matches[len(matches)-1]
		if last.End == script.Deep || last.Crash.Cause.ID == "recursion" { // whatever the board
			matches, last, first.ok, j.outlast = matches[:1], first, false, 0.001 // so the other boundary need not wait
		}
		if j.ignoresLoads = j.ignoresLoads || len(matches) == 2 && !last.ok && last.right == 0; last != first && !last.ok {
			matches = matches[:len(matches)-1]
		}
		switch todo = todo[len(matches):]; {
		case !first.ok && j.place && !first.hasKnownMistake():
			s.unproven = true
			return
		case !first.ok:
			s.wrong = first
		case first.generations == longGenerations:
			s.long = first
		}
		s.games = append(s.games, matches...)
		if j.ownBoard && len(todo) > 0 && (j.ignoresLoads || !last.ok && last != first || len(matches) == 1 && seed > 2) {
			j.playOwnBoards(s)
			return
		}
	}
}

// hasKnownMistake reports whether a wrong game is plainly made from its board.
func (m *match) hasKnownMistake() bool {
	return m.hasSteps() && m.changes() && !m.steps[0].After.Empty() && mistake.Diagnose(m.boundary, m.boards()).Kind != ""
}

// playBatch is play, for a game that counts: it ends in Escape, and a first one teaches the program's manner.
func (j *judge) playBatch(s *side, seed int, batch []plan) (matches []*match) {
	how := script.Life{Escape: true}
	if batch[0].generations == longGenerations {
		how.Outlast = j.outlast
	}
	if batch[0].generations == longGenerations && j.isKnown && !j.ownBoard {
		for _, c := range board.Where(func(c grid.Place) bool { return c.I%8 == 4 }).Without(batch[0].start).Cells() {
			how.Twice = append(how.Twice, c.Number())
		}
	}
	play := func() *match {
		alive, stride := j.alive, j.stride
		if matches = j.play(how, s.boundary, seed, batch...); j.isKnown && !matches[0].ok && (j.alive != alive || j.stride != stride) {
			matches = j.play(how, s.boundary, seed, batch...)
		}
		return matches[0]
	}
	if j.hasKeys {
		play()
	} else if first := j.findKeys(play); first != matches[0] {
		matches = []*match{first}
	}
	if first := matches[0]; !first.ok && !j.ownBoard && j.seedsAtPlay(first) {
		j.ownBoard, j.isKnown, how.Twice = true, false, nil
		batch = batch[:1]
		play()
	} else if first.hasSteps() && how.Twice != nil && first.right == 0 &&
		first.steps[0].After.Differences(board.Next(first.start, s.boundary)).Without(board.Where(func(c grid.Place) bool { return (c.I+5)%8 < 3 })).Empty() { // only beside those cells
		how.Twice = nil
		s.comesBack = play().right > first.right
	}
	return matches
}

// seedsAtPlay reports whether a program went wrong only by bringing a board of its own to life as it started.
func (j *judge) seedsAtPlay(m *match) bool {
	if m.right > 0 || len(m.steps) < 3 || !isPattern(m.steps[1].Before) || m.steps[1].After != board.Next(m.steps[1].Before, m.boundary) {
		return false
	}
	return j.showsOwnBoard()
}

// showsOwnBoard reports whether cells come alive with no click.
func (j *judge) showsOwnBoard() bool {
	was := j.manner
	defer func() { j.manner = was }()
	j.ownBoard = true
	play := func() *match { return j.play(script.Life{Patience: 60}, game.Constant, 1, plan{generations: 2})[0] }
	if j.hasKeys {
		return isPattern(play().start)
	}
	return isPattern(j.findKeys(play).start)
}

// playOwnBoards has a program make more boards, until its corners have been tested.
// A slip hides best there, since a corner seldom has two live neighbors.
func (j *judge) playOwnBoards(s *side) {
	for seed := 100; seed < 160 && s.wrong == nil && j.Worked < wholeBudget && !testsTheCorners(s); seed++ {
		m := j.play(script.Life{}, s.boundary, seed, plan{generations: provingGenerations})[0]
		if slices.ContainsFunc(s.games, func(earlier *match) bool { return earlier.start == m.start }) {
			return
		}
		if s.games = append(s.games, m); !m.ok {
			s.wrong = m
		}
	}
}

// testsTheCorners reports whether each neighbor of each corner has decided that corner's next state.
func testsTheCorners(s *side) bool {
	const last = board.Size - 1
	for _, corner := range []grid.Place{grid.At(0, 0), grid.At(0, last), grid.At(last, 0), grid.At(last, last)} {
		neighbors := board.Of(corner.Around(s.boundary == game.Periodic)...)
		untested := neighbors
		for _, step := range s.steps() {
			state, live := step.Before.State(corner), step.Before.Within(neighbors)
			if count := live.Count(); count > 0 && board.Lives(state, count) != board.Lives(state, count-1) {
				untested = untested.Without(live)
			}
		}
		if !untested.Empty() {
			return false
		}
	}
	return true
}

// diagnose names the mistake in a wrong side. Some show only when the states are held against the colors.
func (j *judge) diagnose(s *side) mistake.Mistake {
	if m := statesLag(s.wrong); m.Kind != "" {
		return m
	}
	return mistake.Diagnose(s.boundary, s.steps())
}

// statesLag fits if the colors reach generation 1, while the states get none of it, or only its births or its deaths.
func statesLag(m *match) mistake.Mistake {
	next := board.Next(m.start, m.boundary)
	n := slices.IndexFunc(m.shots[m.from:m.to], func(s shot) bool { return s.black == next })
	if n < 0 || slices.ContainsFunc(m.shots[m.from:m.to], func(s shot) bool { return s.states == next }) {
		return mistake.Mistake{}
	}
	switch states := m.shots[m.from+n].states; {
	case states == m.start && m.right < 2, states.Empty() && m.right == 1 && m.End == script.Frozen && m.shots[m.to-1].black == next:
		return mistake.Of(mistake.NeverUpdates)
	case states == m.start.With(next), states == m.start.Within(next):
		return mistake.Of(mistake.HalfUpdates)
	}
	return mistake.Mistake{}
}

func (j *judge) judgeBoundary(s, other *side, found jobs) result.Part {
	m := s.wrong
	switch {
	case s.unproven:
		return result.Unchecked
	case m == nil && !slices.ContainsFunc(s.steps(), func(s board.Step) bool { return board.Next(s.Before, 1) != board.Next(s.Before, 2) }):
		return result.CannotTell("The generations are right, but no board that the program shows would differ under " +
			"the other boundary condition, and the checker cannot click one into place.")
	case m == nil && j.stride > 1:
		return result.Part{Status: result.Pass, Reason: fmt.Sprintf("The window shows only one generation in %d. Those are right. "+
			"If you did not mean to skip any, look for a step that is taken more than once between two calls of %s.", j.stride, j.either("update()", "wn.Update()"))}
	case m == nil:
		return result.Passed
	}
	if m.End == script.Asking && other.wrong != nil && other.wrong.End == script.Asking && m.refuses() {
		return j.refusal(m.film, "it takes neither 1 nor 2")
	}
	if problem, troubled := j.problem(m.film); troubled {
		return j.withHabit(problem, mistake.Mistake{}, s.boundary)
	}
	if !m.has(m.from) || m.start.Empty() {
		return trouble.Doubted(m.Doubt, result.CannotTell("The program shows no board that the checker can judge."))
	}
	if found.unwritten.Status != "" {
		return found.unwritten
	}
	if problem, never := j.neverBegins(m); never {
		return trouble.Doubted(m.Doubt, trouble.Exited(m.Ending, problem))
	}
	return trouble.Doubted(m.Doubt, j.explainGenerations(s, other))
}

// playsRightly tries a game again, and then another board. It is for an edited copy.
func (j *judge) playsRightly(m *match) bool {
	if j.hasKeys = j.isKnown; !j.short(script.Life{Escape: m.right >= m.generations}, m.boundary, m.start, min(m.right+2, m.generations)).ok {
		return false
	}
	return j.short(script.Life{}, m.boundary, proving[game.Constant][1], 3).ok
}

func (j *judge) explainGenerations(s, other *side) result.Part {
	m := s.wrong
	part := j.failed("The window shows cells that belong to no generation.", s.mistake)
	if part.Why = j.whyAtAll(m.film, "still"); m.hasSteps() {
		part.Example = j.smallest(s, other).example()
		part.Reason = capital(explainStep(part.Example))
		part.Why = j.whySide(s, other)
	} else if m.finished() {
		part.Reason = fmt.Sprintf("After %s the program stops, though the board would still change. "+
			"The steps should go on until Escape is pressed.", count(m.right, "right generation"))
	}
	part = j.withHabit(trouble.Exited(m.Ending, part), s.mistake, s.boundary)

	swapped := s.mistake.Kind == mistake.BoundariesSwapped
	switch {
	case swapped && !j.wasTold(m):
		played := board.OtherBoundary(s.boundary)
		part.Reason = fmt.Sprintf("The program never asks for the boundary condition, and always plays the %s one.", game.BoundaryName(played))
		part.Hint, part.Example, part.Why = mistake.Of(mistake.NeverAsks).Hint(j.Language), nil, nil
		if keys := slices.DeleteFunc(likeliestFirst(m.Keys), func(key string) bool {
			return slices.Contains(j.keys, key) || slices.Contains([]string{strconv.Itoa(played), "q", "Q"}, key)
		}); len(keys) > 0 {
			return trouble.TakeBack(part, "the key "+strings.Join(keys, " or ")+" may choose the other")
		}
	case swapped && other.mistake.Kind == mistake.BoundariesSwapped: // it told the two answers apart, so it understood them
	case swapped, part.Mistake == "" && part.Example != nil && len(part.Example.Yours) == 0:
		return m.secondGuessed(part)
	case part.Mistake == "" && j.ownBoard && m.right == 0 && !j.wasTold(m):
		return trouble.TakeBack(part, "it has asked nothing yet, so this may be an opening animation")
	case part.Mistake == "":
		return m.guessedBadly(part)
	}
	return part
}

func (j *judge) wasTold(m *match) bool { return m.chosen || slices.Contains(j.keys, theAnswer) }

// neverBegins explains a game in which nothing changed, if it may never have begun.
func (j *judge) neverBegins(m *match) (part result.Part, never bool) {
	const fewSteps = 8 // more draws and pauses than this are a loop that ran
	last := m.shots[len(m.shots)-1]
	pressed := m.find(m.from, script.Pressing)
	started := m.find(m.from, script.Pressing, script.Asked, script.Blocked) < len(m.shots) || m.chosen
	defer func() { part.Why = j.whyAtAll(m.film, "still") }()
	switch {
	case m.changes() || m.right > 0:
		return part, false
	case m.LostFocus && pressed == len(m.shots):
		return j.failed("No key can start the game, since the window no longer has the keyboard.", mistake.Of(mistake.LostFocus)), true
	case !m.Listening && len(j.keys) > 0:
		return result.Failed("No key can start the game, since the program never calls " + j.either("listen().", "wn.Listen().")), true
	case len(j.keys) == 0 && (m.finished() && m.Listening || !started):
		part = j.failed("No function is bound to Return, so nothing starts the game.", mistake.Of(mistake.NoStart))
	case m.finished() && last.At-m.shots[min(pressed, m.from)].At < fewSteps+len(m.start.Cells()):
		part = result.Failed("The game does not start: where it should, the program changes no cell, and takes no more steps.")
	default:
		return part, false
	}
	return m.guessedBadly(part), true
}
