// The games that a program has to get through.

package lab

import (
	"slices"

	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/run"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/check/internal/trouble"
)

// A click is a place in a square.
type click struct {
	square square
	at     spot
}

func inTheMiddle(presses ...square) (clicks []click) {
	for _, s := range presses {
		clicks = append(clicks, click{s, middle})
	}
	return clicks
}

// everySquareTwice leaves a right program's board as it was, having turned each light both ways.
func everySquareTwice(first, second spot) (clicks []click) {
	for _, s := range squares {
		clicks = append(clicks, click{s, first}, click{s, second})
	}
	return clicks
}

// A game is one run: the moves that the program took, which may be fewer than were offered.
type game struct {
	*recording
	start lights
	moves []move
}

// A move is a click, and what came of it.
type move struct {
	click
	picture
	before, yours lights  // as the window showed them
	odd           *square // a light whose colour means neither on nor off
	last          bool    // the program took no click after it, though it was not stopped for that
}

func (m move) expected() lights { return m.before ^ m.square.reach() }
func (m move) isShown() bool    { return m.odd == nil && m.yours == m.expected() }
func (m move) isOver() bool     { return m.last || m.Closed || declaresWin(m.Said) }

// play brings the program to a board, and then clicks.
func (j *judge) play(board lights, clicks []click) game {
	start, route := j.supply.route(board)
	clicks = append(inTheMiddle(route...), clicks...)
	p := j.supply.plan(start)
	for _, c := range clicks {
		p.Clicks = append(p.Clicks, j.layout.pixel(c.square, c.at))
	}
	g := game{recording: j.record(p), start: start}
	for n, c := range clicks[:min(len(clicks), len(g.Frames)-1)] {
		m := move{click: c, picture: g.picture(n + 1), before: start, last: n+2 == len(g.Frames) && g.End != script.Enough}
		m.yours, m.odd = m.read(j.layout, j.colors)
		g.moves, start = append(g.moves, m), m.yours
	}
	return g
}

// tour returns the clicks that lead from the first board through the others, with these at each.
func tour(boards []lights, atEach []click) (clicks []click) {
	for n, board := range boards {
		if n > 0 {
			presses, _ := (boards[n-1] ^ board).solution()
			clicks = append(clicks, inTheMiddle(withoutWinning(boards[n-1], presses)...)...)
		}
		clicks = append(clicks, atEach...)
	}
	return clicks
}

func (j *judge) judgeByPlaying(first *recording) {
	r := &j.result
	first, board := j.findSupply(first)
	drawing, canPlay := j.judgeFirstPicture(first, board)
	if problem, troubled := j.trouble(first); troubled && !canPlay {
		drawing = problem
	} else if j.supply.own != nil && board == dark && drawing.Status == result.Pass {
		drawing = result.Failed("Before any click, every light is off. The program should show its puzzle.")
	}
	if r.Drawing = drawing; drawing.Status == result.Fail {
		r.Drawing = j.traced(drawing, first, "slips")
		r.Drawing.Passes = func() bool {
			edited := newJudge(j.Session)
			edited.text = j.text
			part, canPlay := edited.judgeFirstPicture(edited.findSupply(edited.record(edited.supply.plan(firstBoard))))
			return canPlay && part.Status == result.Pass && edited.firstFault(edited.play(firstBoard, inTheMiddle(squares[:7]...))) == nil
		}
	}
	if canPlay {
		j.playGames()
	}
	if r.Toggling.IsUnchecked() {
		r.Toggling = j.togglingAlone()
	}
	if r.Winning.IsUnchecked() {
		r.Winning = j.winningAlone()
	}
	if r.Clicking.IsUnchecked() && canPlay {
		r.Clicking = j.clickingByItsCalls()
	}
}

// playGames stops at the first fault, and leaves unchecked the parts that it has not finished with.
func (j *judge) playGames() {
	r := &j.result
	if !j.passes(firstBoard, append(everySquareTwice(middle, middle), everySquareTwice(topLeft, bottomRight)...)) {
		return
	}
	r.Clicking = result.Passed
	if !j.passes(provingBoards[0], tour(provingBoards, everySquareTwice(middle, middle))) {
		return
	}
	r.Toggling = result.Passed

	// One game goes through all the near wins that presses can lead between.
	for left := nearWins(j.supply.canReach); len(left) > 0; {
		apart := func(board lights) bool { _, solvable := (left[0] ^ board).solution(); return !solvable }
		together := slices.DeleteFunc(slices.Clone(left), apart)
		clicks := slices.Concat(inTheMiddle(squares[12]), tour(together, nil), inTheMiddle(squares[0])) // so each is reached by a press, and left by one
		if left = slices.DeleteFunc(slices.Clone(left), func(board lights) bool { return !apart(board) }); !j.passes(together[0]^squares[12].reach(), clicks) {
			return
		}
	}
	if !j.supply.canReach(dark) {
		if r.Winning = j.winningAlone(); r.Winning.Status != result.Fail {
			r.Winning = result.CannotTell("The board that the program makes for itself has no solution, so the checker could not win it.")
		}
		return
	}
	for _, board := range []lights{firstBoard, allOn} {
		presses, _ := board.solution()
		if !j.passes(board, inTheMiddle(slices.Concat(presses, afterTheWin)...)) {
			return
		}
	}
	r.Winning = result.Passed
}

// passes plays a game. If there is a fault, it puts that in the report.
func (j *judge) passes(board lights, clicks []click) bool {
	g := j.play(board, clicks)
	f := j.firstFault(g)
	if f == nil {
		return j.Err() == nil
	}
	if part := j.result.ByKey()[f.key]; part.Status != result.Fail {
		*part = j.traced(trouble.Doubted(g.Doubt, f.part), g.recording, "slips")
		plays := func(clicks []click) bool { return j.firstFault(j.play(board, clicks)) == nil }
		part.Passes = func() bool {
			presses, _ := firstBoard.solution()
			return (f.key != "winning" || j.firstFault(j.play(firstBoard, inTheMiddle(slices.Concat(presses, afterTheWin)...))) == nil) &&
				plays(clicks[:min(len(clicks), f.move+2)]) && plays(clicks) && j.firstFault(j.play(firstBoard, everySquareTwice(topLeft, middle))) == nil
		}
	}
	j.result.Printed = run.FirstLines(g.output)
	return false
}
