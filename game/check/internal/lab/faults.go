// The first thing to go wrong in a game, and which part is to blame.

package lab

import (
	"cmp"
	"fmt"
	"slices"

	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/script"
)

type fault struct {
	key  string // of the report's line
	part result.Part
	move int
}

func (j *judge) firstFault(g game) *fault {
	first := g.Frames[0]
	if problem, troubled := j.trouble(g.recording); troubled && len(g.moves) == 0 {
		if first.Winner != nil && !first.Winner.Done {
			return &fault{"winning", problem, 0}
		}
		return &fault{"clicking", problem, 0}
	} else if len(g.moves) == 0 || declaresWin(first.Said) {
		return j.stopping(g.start, first, g.End, 0)
	}
	for n, m := range g.moves {
		if m.expected() == dark && (m.isShown() || m.isOver()) { // the winning move may clear the window, or cover it
			if part, wrong := j.judgeWin(g, n); wrong {
				return &fault{"winning", part, n + len(afterTheWin)}
			}
			return nil
		}
		if f := j.faultAt(g, n); f != nil {
			f.move = n
			return f
		}
	}
	return nil
}

// faultAt judges move n, after which the game should go on.
func (j *judge) faultAt(g game, n int) *fault {
	m := g.moves[n]
	update := cmp.Or(m.Update, &call{})
	holdsIt := update.After != nil && *update.After == m.expected()
	if m.last {
		if problem, troubled := j.trouble(g.recording); troubled {
			return j.crashAt(m, problem)
		}
	}
	switch {
	case m.isShown() && !m.isOver():
		if isNew := len(m.New) > 0 || len(m.Shapes) != len(g.Frames[n].Shapes) || n < 2; !isNew || j.result.Drawing.Status == result.Fail {
			return nil
		}
		if shapes := j.judgeShapes(m.picture); shapes.Status == result.Fail {
			shapes.Reason = "After a click: " + shapes.Reason
			return &fault{key: "drawing", part: shapes}
		}
		return nil
	case m.isOver() && (m.isShown() || holdsIt):
		return &fault{key: "winning", part: j.earlyWin(m.expected(), m.frame)}
	case m.isOver() && m.Update == nil && (m.yours == m.before || m.odd != nil || m.yours == dark):
		return j.stopping(m.before, g.Frames[n], g.End, n)
	case j.text.Update.Blank:
		return &fault{key: "toggling", part: j.togglingAlone()}
	case m.odd != nil:
		return &fault{key: "drawing", part: j.oddColor(m.picture, *m.odd)}
	case update.Count == 1 && holdsIt:
		return &fault{key: "drawing", part: j.staleWindow(m)}
	case j.landsElsewhere(m):
		return &fault{key: "clicking", part: j.wrongClick(g.moves, m)}
	}
	var presses []press
	for _, m := range g.moves {
		if m.odd != nil || m.last {
			break
		}
		if presses = append(presses, press{m.before, m.square, m.yours}); declaresWin(m.Said) {
			break
		}
	}
	return &fault{key: "toggling", part: j.wrongToggle(press{m.before, m.square, m.yours}, presses, update.Returned)}
}

// stopping explains a game that was over at a frame, after so many moves had changed the board.
func (j *judge) stopping(board lights, f frame, end script.End, moves int) *fault {
	if moves > 0 || declaresWin(f.Said) || f.Winner != nil && f.Winner.IsTrue {
		return &fault{key: "winning", part: j.earlyWin(board, f)}
	}
	if j.text.Update.Name == "" && j.text.Winner.Name == "" {
		return &fault{key: "toggling", part: notStarted("The program draws the board, as in the lab's first week, and plays no game.",
			"Write update_board, and a loop that waits for a click, calls it and draws the lights again.")}
	}
	part := result.Failed("The program ends before any click has changed a light.")
	if end == script.Waiting {
		part.Reason = "The program never takes a click."
	}
	part.Hint = "It needs a loop that goes on until the game is over, and calls getMouse() each time round."
	return &fault{key: "clicking", part: part}
}

// crashAt goes by how far a move had got.
func (j *judge) crashAt(m move, problem result.Part) *fault {
	if problem.Status == result.Fail {
		problem.Example = j.example(m.before, m.square, m.expected(), m.before)
		problem.Example.Show, problem.Example.Key = result.ShowCell, "O is on, and > is the light that was clicked"
		j.byLoading(problem.Example, m.before, j.describe(m.click)+" led to it.")
	}
	switch {
	case problem.Mistake == floatIndex.id, m.at != middle, m.wasGivenAnother():
		return &fault{key: "clicking", part: problem}
	case m.Winner != nil && (!m.Winner.Done || m.Winner.IsTrue):
		return &fault{key: "winning", part: problem}
	case m.Update == nil && j.text.Update.Name != "":
		return &fault{key: "clicking", part: problem}
	case m.Update != nil && m.Update.Done:
		return &fault{key: "drawing", part: problem}
	}
	return &fault{key: "toggling", part: namePastTheEdge(problem, m.square)}
}

// Clicks that land on the wrong light.

func (j *judge) describe(c click) string {
	pixel := j.layout.pixel(c.square, c.at)
	return fmt.Sprintf("A click at x = %d, y = %d, which is in %v,", pixel[0], pixel[1], c.square)
}

// wasGivenAnother reports whether update_board is known to have got a square that was not the one clicked.
func (m move) wasGivenAnother() bool {
	return m.Update != nil && m.Update.Square != nil && *m.Update.Square != [2]float64{float64(m.square.Row), float64(m.square.Col)}
}

// landedOn returns the square that a move pressed, if that is known.
func (m move) landedOn() (square, bool) {
	if m.Update != nil && m.Update.Square != nil {
		return square{int(m.Update.Square[0]), int(m.Update.Square[1])}, true
	}
	n := slices.IndexFunc(squares, func(s square) bool { return m.yours == m.before^s.reach() })
	return squares[max(n, 0)], n >= 0
}

// landsElsewhere reports whether a wrong move is the click's fault, and not the toggling's.
func (j *judge) landsElsewhere(m move) bool {
	switch {
	case m.at != middle: // the same press worked from the middle of the square
		return true
	case m.Update == nil && j.text.Update.Name != "":
		return m.yours == m.before
	case m.Update != nil && m.Update.Square != nil:
		return m.wasGivenAnother()
	}
	landed, known := m.landedOn()
	return known && landed != m.square && (m.Update == nil || j.togglingAlone().Status != result.Fail)
}

// wrongClick explains m, one of a game's moves.
func (j *judge) wrongClick(moves []move, m move) result.Part {
	part := result.Failed(j.describe(m.click) + " does not press that light.")
	if landed, known := m.landedOn(); known {
		part.Reason = fmt.Sprintf("%s presses %v.", j.describe(m.click), landed)
	}
	switch {
	case m.Update == nil && j.text.Update.Name != "":
		part.Hint = j.text.Update.Name + " is not called after this click."
	case !slices.ContainsFunc(moves, func(other move) bool {
		landed, known := other.landedOn()
		return (!other.last || other.click == m.click) && (!known || landed != other.square.swapped())
	}):
		part = named(swappedInClick, part.Reason)
	case m.at != middle:
		part.Hint = "A click in the middle of the square works. One anywhere in the square should count."
	}
	part.Example = j.example(m.before, m.square, m.expected(), m.yours)
	return part
}

// clickingByItsCalls judges the clicks of a program that fails in some other
// way, by the row and column that update_board gets. A game that ends is begun again.
func (j *judge) clickingByItsCalls() result.Part {
	start, _ := j.supply.route(firstBoard)
	for clicks := everySquareTwice(topLeft, bottomRight); len(clicks) > 0; {
		g := j.play(start, clicks)
		seen := slices.IndexFunc(append(g.moves, move{}), func(m move) bool { return m.Update == nil || m.Update.Square == nil })
		if seen == 0 || g.End == script.Hung {
			return result.Unchecked
		}
		if n := slices.IndexFunc(g.moves[:seen], move.wasGivenAnother); n >= 0 {
			part := j.wrongClick(g.moves[:seen], g.moves[n])
			if part.Example = nil; part.Mistake == "" { // the other fault would muddle them
				part.Hint = ""
			}
			return part
		}
		clicks = clicks[seen:]
	}
	return result.Passed
}
