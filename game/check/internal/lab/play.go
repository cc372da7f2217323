// The games that a program has to get through, and which part is to blame when it does not.

package lab

import (
	"cmp"
	"slices"

	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/trouble"
)

// A fault is the first thing to go wrong in a game.
type fault struct {
	in   *result.Part // the report's line
	part result.Part
}

func (j *judge) judgeByPlaying(first *recording) {
	r := &j.result
	first, board := j.findSupply(first)
	drawing, canPlay := j.judgeFirstPicture(first, board)
	problem, troubled := j.trouble(first)
	switch {
	case troubled && !canPlay:
		r.Drawing = problem
	case j.supply.own != nil && board == dark && drawing.Status == result.Pass:
		r.Drawing = result.Failed("Before any click, every light is off. The program should show its puzzle.")
	default:
		if r.Drawing = drawing; canPlay && (drawing.Status == result.Pass || !j.stopAtFirst) {
			j.playGames()
		}
	}
	if j.stopAtFirst {
		return
	}

	if r.Toggling.Is(result.Unchecked) {
		r.Toggling = j.togglingAlone()
	}
	if r.Winning.Is(result.Unchecked) {
		r.Winning = j.winningAlone()
	}
	if r.Clicking.Is(result.Unchecked) && canPlay {
		r.Clicking = j.clickingByItsCalls()
	}
}

// playGames stops at the first fault, and leaves unchecked the parts that it has not finished with.
func (j *judge) playGames() {
	r := &j.result
	if !j.passes(firstBoard, everySquareTwice(middle, middle)) || !j.passes(firstBoard, everySquareTwice(topLeft, bottomRight)) {
		return
	}
	r.Clicking = result.Passed
	for _, board := range provingBoards {
		if !j.passes(board, everySquareTwice(middle, middle)) {
			return
		}
	}
	r.Toggling = result.Passed

	for n, board := range nearWins(j.supply.canReach) {
		// The first press reaches the board, and the second shows that the game has gone on.
		if last := squares[n*7%25]; !j.passes(board^last.reach(), inTheMiddle(last, last)) {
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
		return j.err == nil
	}
	if f.part.Status == result.Fail {
		f.part = trouble.Doubted(g.Outcome, f.part)
	}
	if f.in.Status != result.Fail {
		*f.in = f.part
	}
	j.result.Printed = g.Printed
	return false
}

func (j *judge) firstFault(g game) *fault {
	if len(g.moves) == 0 || declaresWin(g.Frames[0].Said) {
		return j.faultBeforeAnyClick(g)
	}
	for n, m := range g.moves {
		// The winning move may clear the window, or cover it.
		if m.expected() == dark && (m.isShown() || m.isOver()) {
			return j.judgeWin(g, n)
		}
		if f := j.faultAt(g, n); f != nil {
			return f
		}
	}
	return nil
}

// faultAt judges move n, after which the game should go on.
func (j *judge) faultAt(g game, n int) *fault {
	r, m := &j.result, g.moves[n]
	if m.last {
		if problem, troubled := j.trouble(g.recording); troubled {
			return j.blameForCrash(g, n, problem)
		}
	}
	holdsIt := m.Update != nil && m.Update.After != nil && *m.Update.After == m.expected()
	switch {
	case m.isShown() && !m.isOver():
		if shapes := j.judgeShapes(m.picture); shapes.Status == result.Fail && r.Drawing.Status != result.Fail {
			shapes.Reason = "After a click: " + shapes.Reason
			return &fault{&r.Drawing, shapes}
		}
		return nil
	case m.isOver() && (m.isShown() || holdsIt):
		return &fault{&r.Winning, j.earlyWin(m.expected(), m.frame)}
	case m.isOver() && m.Update == nil && (m.yours == m.before || m.odd != nil || m.yours == dark):
		return j.faultOfStopping(g, n)
	}
	return j.blameForPicture(g, n)
}

func (j *judge) faultBeforeAnyClick(g game) *fault {
	r := &j.result
	if problem, troubled := j.trouble(g.recording); troubled && len(g.moves) == 0 {
		if g.Frames[0].Winner != nil && !g.Frames[0].Winner.Done {
			return &fault{&r.Winning, problem}
		}
		return &fault{&r.Clicking, problem}
	}
	return j.faultOfStopping(g, -1)
}

// faultOfStopping explains a game that was over at move n, which changed nothing. Before the first, n is -1.
func (j *judge) faultOfStopping(g game, n int) *fault {
	board, said := g.start, g.Frames[max(n, 0)]
	if n >= 0 {
		board = g.moves[n].before
	}
	if n > 0 || declaresWin(said.Said) || said.Winner != nil && said.Winner.IsTrue {
		return &fault{&j.result.Winning, j.earlyWin(board, said)}
	}
	if j.text.Update.Name == "" && j.text.Winner.Name == "" {
		return &fault{&j.result.Toggling, notStarted("The program draws the board, as in the lab's first week, and plays no game.",
			"Write update_board, and a loop that waits for a click, calls it and draws the lights again.")}
	}
	part := result.Failed("The program ends before any click has changed a light.")
	if g.End == player.Waiting {
		part.Reason = "The program never takes a click."
	}
	part.Hint = "It needs a loop that goes on until the game is over, and calls getMouse() each time round."
	return &fault{&j.result.Clicking, part}
}

// blameForCrash goes by how far move n had got.
func (j *judge) blameForCrash(g game, n int, problem result.Part) *fault {
	r, m := &j.result, g.moves[n]
	if problem.Status == result.Fail {
		problem.Example = j.example(m.before, m.square, m.expected(), m.before)
		problem.Example.Show, problem.Example.Key = result.ShowCell, "O is on, and > is the light that was clicked"
		j.byLoading(problem.Example, m.before, j.describe(m.click)+" led to it.")
	}
	switch {
	case problem.Mistake == floatIndex.id || m.at != middle || m.wasGivenAnother():
		return &fault{&r.Clicking, problem}
	case m.Winner != nil && (!m.Winner.Done || m.Winner.IsTrue), m.yours == dark && m.expected() == dark:
		return &fault{&r.Winning, problem}
	case m.Update == nil && j.text.Update.Name != "":
		return &fault{&r.Clicking, problem}
	case m.Update != nil && m.Update.Done:
		return &fault{&r.Drawing, problem}
	}
	return &fault{&r.Toggling, namePastTheEdge(problem, m.square)}
}

// blameForPicture explains why the window is wrong after move n.
func (j *judge) blameForPicture(g game, n int) *fault {
	r, m := &j.result, g.moves[n]
	update := cmp.Or(m.Update, &call{})
	switch {
	case j.text.Update.Blank:
		return &fault{&r.Toggling, j.togglingAlone()}
	case m.odd != nil:
		return &fault{&r.Drawing, j.oddColor(m.picture, *m.odd)}
	case update.Count == 1 && update.After != nil && *update.After == m.expected():
		return &fault{&r.Drawing, j.staleWindow(m)}
	case j.landsElsewhere(m):
		return &fault{&r.Clicking, j.wrongClick(g.moves, m)}
	}
	var presses []press
	for _, m := range g.moves {
		if m.odd != nil || m.last {
			break
		}
		presses = append(presses, press{m.before, m.square, m.yours})
		if declaresWin(m.Said) {
			break
		}
	}
	part := j.wrongToggle(press{m.before, m.square, m.yours}, presses)
	if update.Returned != nil && *update.Returned == m.expected() {
		part.Mistake, part.Hint = boardNotChanged.id, boardNotChanged.hint
	}
	return &fault{&r.Toggling, part}
}
