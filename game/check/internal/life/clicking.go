// The clicking line: a click toggles the cell under it.

package life

import (
	"cmp"
	"fmt"
	"slices"

	"turtlelife/game"
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/life/mistake"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/check/internal/trouble"
	"turtlelife/game/internal/grid"
)

// look is a program's first run. It clicks, and starts no game.
func (j *judge) look() *film {
	f := j.click(script.Life{}, clickBoards...)
	if keys := likeliestFirst(f.Keys); !f.hasGrid() && !f.troubled() && keys != nil { // a key may make the grid
		j.before = keys[0]
		if later := j.click(script.Life{}, clickBoards...); later.hasGrid() {
			return later
		}
		j.before = ""
	}
	return f
}

func (j *judge) click(s script.Life, boards ...board.Board) *film {
	for _, b := range boards {
		s.Clicks = append(s.Clicks, b.Script())
	}
	s.Aim = 0.45
	return j.record(s, game.Constant, 0)
}

// makes reports whether the nth lot of clicks led to a board, and whether a window would have shown it.
func (f *film) makes(n int, wanted board.Board, alive int) (made, shown bool) {
	from := f.find(0, script.Clicked)
	for range n {
		from = f.find(from+1, script.Clicked)
	}
	for _, s := range f.shots[min(from, len(f.shots)):min(f.find(from, script.Clicking), len(f.shots))] {
		if s.live(alive) == wanted {
			made, shown = true, shown || s.Shown
		}
	}
	return made, shown
}

// settled returns the last frame before the clicks that follow frame n.
func (f *film) settled(n int) shot { return f.shots[f.find(n, script.Clicking)-1] }

// readClicks returns the way of reading in which the first clicks made their board, if there is one.
func (j *judge) readClicks(f *film) (alive int, works bool) {
	for _, alive := range []int{script.Black, f.painted, script.ByState} {
		if made, _ := f.makes(0, clickBoards[0], alive); made {
			return alive, true
		}
	}
	return 0, false
}

// clicksWork is the whole of this line, for an edited copy.
func (j *judge) clicksWork() bool {
	j.manner = manner{stride: 1, said: j.said}
	f := j.look()
	_, cannot := j.cannotBegin(f)
	alive, works := j.readClicks(f)
	return !cannot && works && alive == script.Black && j.toggles(f, alive).Status == result.Pass
}

// judgeClicking also learns how boards get into the program. It returns the run that it went by.
func (j *judge) judgeClicking(look *film) (result.Part, *film) {
	j.bound = look.Keys
	before, after := look.find(0, script.Clicking), look.find(0, script.Clicked)
	changed := after < len(look.shots) && len(look.shots[after].Changes) > 0
	if alive, works := j.readClicks(look); changed && (!works || alive != script.Black) {
		if j.painted = look.colorsAt(after)[0]; j.painted != script.Black && j.painted != look.colorsAt(before)[0] {
			look = j.look() // it may have a color of its own for live cells
		}
	}
	if alive, works := j.readClicks(look); works {
		part := trouble.Doubted(look.Doubt, j.toggles(look, alive))
		setsStates, _ := look.makes(0, clickBoards[0], script.ByState)
		j.place = part.Status == result.Fail && !setsStates // or the steps would be judged on a board that they do not have
		return part, look
	}

	// It may not be ready for clicks at a question, or until a key has been pressed.
	waited := before > 0 && before < len(look.shots) && look.shots[before-1].Kind == script.Idle
	seeded := slices.ContainsFunc(look.shots[:after], func(s shot) bool { return isPattern(s.black) || isPattern(s.states) })
	changed = changed || !seeded && after < len(look.shots) && look.settled(after).black != look.shots[after].black // a timer paints them
	for _, key := range append([]string{""}, likeliestFirst(look.Keys)...) {
		if changed || seeded || look.troubled() || key == "" && (waited || before == len(look.shots)) {
			continue
		}
		j.late, j.before = true, key
		later := j.click(script.Life{Patience: 30}, clickBoards...)
		if alive, works := j.readClicks(later); works {
			j.bound = later.Keys
			return j.toggles(later, alive), later
		}
	}
	j.late, j.before = false, ""
	if (!changed || !waited) && (after < len(look.shots) || before == len(look.shots)) && (seeded && !changed || j.showsOwnBoard()) {
		j.ownBoard = true
		return result.Part{Status: result.Skipped, Reason: "The program makes its own board, and is judged from that."}, look
	}
	part := j.explainClicks(look, changed, waited)
	j.place = true
	return trouble.Doubted(look.Doubt, look.guessedBadly(part)), look
}

// toggles judges the later clicks of a program whose first ones work.
func (j *judge) toggles(f *film, alive int) result.Part {
	first := f.shots[f.find(0, script.Clicking)]
	if first.black.Count() == board.Size*board.Size && first.states == first.black {
		return result.Failed("Every cell is alive before the first click. All cells should start dead.")
	}
	if problem, troubled := j.problem(f); troubled && !f.clickedAll() {
		return problem
	}
	atQuestion := f.shots[max(0, f.find(0, script.Clicking)-1)].Kind == script.Asked && len(likeliestFirst(f.Keys)) > 0
	for n, failure := range []string{
		"", "A click brings a cell to life, but a second click on it does not kill it.",
		"A click brings a cell to life and a second click kills it, but a third does not bring it back.",
	} {
		switch made, shown := f.makes(n, clickBoards[n], alive); {
		case (!made || !shown) && f.chosen && f.movesByItself(alive): // so it is the step that has spoilt the board
			return result.Passed
		case !made:
			return j.ofClick(result.Failed(failure), script.Why{}, n+1)
		case !shown && alive != script.ByState && !atQuestion: // a state with no color is for the colours line
			return j.ofClick(result.Failed("A click changes the cell, but the window does not show it: "+j.needsUpdate()), script.Why{Unshown: true}, 1)
		}
	}
	if !slices.ContainsFunc(f.shots[:f.find(0, script.Clicking)], func(s shot) bool { return s.Shown }) {
		return result.Failed("The grid is not in the window until the first click: " + j.needsUpdate())
	}
	return result.Passed
}

// movesByItself reports whether cells change once they have been clicked into place.
func (f *film) movesByItself(alive int) bool {
	n := f.find(0, script.Clicked)
	return f.shots[n].live(alive) == clickBoards[0] && reel{film: f, to: f.find(n, script.Clicking), alive: alive}.change(n) > 0
}

// clickedAll reports whether the run did not end in a click's handler.
func (f *film) clickedAll() bool {
	for n := len(f.shots) - 1; n >= 0; n-- {
		if kind := f.shots[n].Kind; kind == script.Clicked || kind == script.Clicking {
			return kind == script.Clicked
		}
	}
	return true
}

func (j *judge) needsUpdate() string {
	return j.either("with tracer(0), nothing is drawn until update() is called.", "with wn.Tracer(0), nothing is drawn until wn.Update() is called.")
}

// explainClicks says why the first clicks did not make their board.
func (j *judge) explainClicks(f *film, changed, waited bool) result.Part {
	clicking := f.find(0, script.Clicking)
	tried := clicking < len(f.shots)
	problem, troubled := j.problem(f)
	switch {
	case troubled && (!tried || !f.clickedAll()):
		return problem
	case !f.clickedAll() || f.find(clicking, script.Asked, script.Blocked) < f.find(0, script.Clicked) && tried:
		return result.CannotTell("A click starts the game or asks a question, so the checker cannot click a board into place.")
	case changed:
		return j.misplacedClick()
	case f.shows(script.Blocked) && f.TakesClicks && !waited && j.Language == result.Go:
		return j.failed("Clicks change nothing, since the program is waiting for the console at the time to click.", mistake.Of(mistake.WaitsInConsole))
	case f.End == script.Exited && f.TakesClicks && !tried && j.Language == result.Go:
		return j.failed("The window closes before anyone can click in it.", mistake.Of(mistake.ClosesAtOnce))
	case f.TakesClicks && !tried && f.End == script.Frozen && f.shots[max(0, len(f.shots)-2)].Kind == script.Slept:
		part := j.failed("The window takes no click or key, since the program waits in a loop that only sleeps.", mistake.Of(mistake.OnlySleeps))
		part.Why = f.cause
		return part
	case f.chosen && !waited && !f.finished() && f.asksAfterItsGrid() && (f.TakesClicks || j.mentions("onscreenclick")):
		part := j.failed("The game began before the clicking: the program asked for the boundary condition and ran "+
			"before any key was pressed, so no click brings a cell to life.", mistake.Of(mistake.StartedTooSoon))
		part.Why = j.why(f, script.Why{Ask: "soon"}, -1, f.find(0, script.Asked, script.Blocked))
		return part
	case f.ClickCloses:
		return result.Failed("A click closes the window: " + j.either("exitonclick()", "wn.ExitOnClick()") + " takes the place of your own click handler.")
	case tried:
		return j.ofClick(result.Failed("Clicking on a cell changes nothing."), script.Why{}, 1)
	}
	part := j.failed("No function is bound to a click while the program waits, so no cell can be brought to life.", mistake.Of(mistake.NoClicks))
	return trouble.Exited(f.Ending, j.ofClick(part, script.Why{}, 1))
}

func (f *film) asksAfterItsGrid() bool {
	return slices.ContainsFunc(f.shots[:min(f.find(0, script.Asked, script.Blocked)+1, len(f.shots))], func(s shot) bool { return len(s.Changes) > 0 })
}

// misplacedClick looks for one click that goes wrong by itself.
func (j *judge) misplacedClick() result.Part {
	var boards []board.Board
	var all board.Board
	cells := clickBoards[0].Cells()
	for _, c := range cells {
		all.Set(c, true)
		boards = append(boards, all)
	}
	f, n := j.click(script.Life{}, boards...), 0
	for _, c := range cells {
		if n = f.find(n+1, script.Clicked); n >= len(f.shots) {
			break
		}
		before, after := f.shots[n-1], f.settled(n)
		changed := before.black.Differences(after.black).With(before.states.Differences(after.states))
		if changed != board.Of(c) {
			what := cmp.Or(names(changed.Cells(), "and"), "nothing")
			if changed.Count() > 2 {
				what = count(changed.Count(), "cell")
			}
			part := result.Failed(fmt.Sprintf("A click on %s, near its side, changes %s. Rows are counted from the top and columns from the left, from 0.", c, what))
			part.Why = j.why(f, script.Why{Ask: "click", Cell: c.Number()}, n-1, n)
			return part
		}
	}
	return result.Failed("Each click works by itself, but many together do not make the board that was clicked.")
}

// ofClick lets a failure ask about the last of so many clicks on one cell.
func (j *judge) ofClick(part result.Part, question script.Why, clicks int) result.Part {
	part.Why = j.whyClick(question, clicks)
	return part
}

func (j *judge) whyClick(question script.Why, clicks int) func() script.Trace {
	cell := grid.At(2, 7)
	question.Ask, question.Cell = "click", cell.Number()
	return func() script.Trace {
		defer func(was bool) { j.place = was }(j.place)
		j.place = false
		f, n := j.click(script.Life{}, []board.Board{board.Of(cell), {}, board.Of(cell)}[:clicks]...), -1
		for range clicks {
			n = f.find(n+1, script.Clicking)
		}
		return j.why(f, question, n, f.find(n, script.Clicked))()
	}
}

// clickingInPlay adds what only a game can show about the clicks.
func (j *judge) clickingInPlay(part result.Part, sides [2]*side) result.Part {
	switch {
	case part.Status != result.Pass:
	case sides[0].comesBack || sides[1].comesBack:
		return j.ofClick(j.failed("A cell that is clicked on and off again looks dead, but is alive when the run starts.", mistake.Of(mistake.ComesBack)), script.Why{Unstored: true}, 2)
	case j.runsAtOnce(sides[0]) && slices.Contains(j.bound, "Return"):
		return result.Failed("The game began before the clicking: it runs before Return is pressed, so a clicked cell dies at once.")
	}
	return part
}

// runsAtOnce reports whether clicks land in a running game, which steps with no key and no answer.
func (j *judge) runsAtOnce(s *side) bool {
	if len(s.games) == 0 || !s.games[0].clicked || s.games[0].right == 0 {
		return false
	}
	m := s.games[0]
	clicked := m.find(0, script.Clicked)
	return m.shots[max(0, clicked-2)].Kind != script.Asked && m.find(clicked, script.Pressing, script.Asked, script.Blocked) > m.steps[0].frame
}
