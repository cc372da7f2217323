// The clicking line: a click toggles the cell under it.

package check

import (
	"fmt"
	"slices"
	"strings"

	"turtlelife/game"
	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/reel"
)

// clickBoards are clicked one after the other. The first has the corners, and
// no symmetry; the second kills some cells and adds others.
var clickBoards = []board.Board{
	blocks(board.Cell{0, 0}, board.Cell{0, 33}, board.Cell{33, 0}, board.Cell{33, 33}, board.Cell{2, 7}, board.Cell{17, 16}),
	blocks(board.Cell{0, 0}, board.Cell{0, 33}, board.Cell{33, 0}, board.Cell{33, 33}, board.Cell{25, 10}),
}

func (e *exam) playClicks(boards ...board.Board) *reel.Reel {
	if len(boards) == 0 {
		boards = clickBoards
	}
	return e.play(player.Order{
		Boundary: game.Constant, Boards: toClick(boards...), OffCentre: 0.3, OnlyClick: true, Rounds: provingGenerations,
	})
}

func (e *exam) judgeClicking(film *reel.Reel) Part {
	if problem, ok := e.trouble(film); ok && len(film.Clicks) > 0 && film.Clicks[len(film.Clicks)-1].After < 0 {
		return problem // it came from the click handler
	}
	made, shown := clicksMake(film, 0, clickBoards[0])
	if !made {
		return e.explainClicks(film)
	}
	if made, _ := clicksMake(film, 1, clickBoards[1]); !made {
		if len(film.Clicks) < 2 || !film.Clicks[1].Idle && film.Started {
			return passed // the game had begun
		}
		return doubted(film, failed("A click brings a cell to life, but a second click on it does not kill it."))
	}
	if !shown && film.Clicks[0].Idle {
		return doubted(film, failed("A click changes the cell, but the window does not show it: "+
			"with tracer(0), nothing is drawn until update() is called."))
	}
	return passed
}

// clicksMake reports whether the nth lot of clicks led to a board, and whether a window would have shown it.
func clicksMake(film *reel.Reel, n int, wanted board.Board) (made, shown bool) {
	if n >= len(film.Clicks) || film.Clicks[n].After < 0 {
		return false, false
	}
	end := len(film.Frames)
	if n+1 < len(film.Clicks) {
		end = film.Clicks[n+1].Before
	}
	visible := false
	for frame := film.Clicks[n].After - 1; frame < end; frame++ {
		for reading := range reel.Readings {
			if film.Boards[reading][frame] == wanted {
				made, visible = true, visible || reading != reel.State
				shown = shown || reading != reel.State && film.Frames[frame].Drawn
			}
		}
	}
	return made, shown || !visible // a state with no colour is for the colours line
}

// explainClicks says why the first clicks did not make their board.
func (e *exam) explainClicks(film *reel.Reel) Part {
	tried := len(film.Clicks) > 0
	changedAtOnce := tried && film.Clicks[0].After != film.Clicks[0].Before
	if byTheClicks := changedAtOnce && film.Clicks[0].Idle; !byTheClicks && e.howItSeeds().itself {
		return Part{Status: Skipped, Reason: "The program makes its own board, and is judged from that."}
	}

	var part Part
	switch problem, troubled := e.trouble(film); {
	case changedAtOnce && (film.Clicks[0].After < 0 || askedAmong(film, film.Clicks[0])):
		return cannotTell("A click starts the game or asks a question, so the checker cannot click a board into place.")
	case changedAtOnce:
		part = e.misplacedClick()
	case troubled && !tried:
		return problem
	case !tried && film.End == player.Enough:
		return cannotTell("The cells keep changing by themselves, so the checker finds no moment to click.")
	case film.ClickCloses:
		part = failed("A click closes the window: exitonclick() takes the place of your own click handler.")
	case tried:
		part = failed("Clicking on a cell changes nothing.")
	default:
		part = failed("No function is bound to a click while the program waits, so no cell can be brought to life.")
	}
	if keys := untriedKeys(film); part.Status == Fail && !changedAtOnce && len(keys) > 0 && !slices.Contains(film.Keys, "Return") {
		part = takeBack(part, "it may be waiting for the key "+strings.Join(keys, " or "))
	}
	return doubted(film, secondGuessed(film, part))
}

func askedAmong(film *reel.Reel, clicks player.Clicks) bool {
	return slices.ContainsFunc(film.Frames[clicks.Before:max(clicks.Before, clicks.After-1)], func(f player.Frame) bool { return f.Asked })
}

// misplacedClick looks for one click that goes wrong by itself.
func (e *exam) misplacedClick() Part {
	for _, c := range clickBoards[0].Cells() {
		film := e.playClicks(board.Of(c))
		if made, _ := clicksMake(film, 0, board.Of(c)); made || len(film.Clicks) == 0 || film.Clicks[0].After < 0 {
			continue
		}
		var changed board.Board
		for reading := range reel.Readings {
			changed = changed.With(film.Boards[reading][film.Clicks[0].Before-1].Differences(film.Boards[reading][film.Clicks[0].After-1]))
		}
		what := fmt.Sprintf("%d cells", changed.Count())
		if changed == board.Of(c) {
			continue
		} else if changed.Empty() {
			what = "nothing"
		} else if changed.Count() == 1 {
			what = changed.Cells()[0].String()
		}
		return failed(fmt.Sprintf("A click on %s, a little way from its middle, changes %s. "+
			"Rows are counted from the top and columns from the left, from 0.", c, what))
	}
	return cannotTell("Each click works by itself, but many together do not make the board that was clicked.")
}

// untriedKeys lists the bound keys that may start the game, for all the checker knows.
func untriedKeys(film *reel.Reel) []string {
	return slices.DeleteFunc(slices.Clone(film.Keys), func(key string) bool {
		return slices.Contains([]string{"Return", "Escape", "q", "Q"}, key)
	})
}
