// The clicking line: a click toggles the cell under it.

package life

import (
	"fmt"
	"slices"
	"strings"

	"turtlelife/game"
	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/runner"
	"turtlelife/game/check/internal/timeline"
	"turtlelife/game/check/internal/trouble"
)

// clickBoards are clicked one after the other. The first has the corners, and
// no symmetry; the second kills some cells and adds others.
var clickBoards = []board.Board{
	blocks(board.Cell{0, 0}, board.Cell{0, 33}, board.Cell{33, 0}, board.Cell{33, 33}, board.Cell{2, 7}, board.Cell{17, 16}),
	blocks(board.Cell{0, 0}, board.Cell{0, 33}, board.Cell{33, 0}, board.Cell{33, 33}, board.Cell{25, 10}),
}

func (e *exercise) playClicks(boards ...board.Board) *timeline.Timeline {
	if len(boards) == 0 {
		boards = clickBoards
	}
	return e.play(runner.Script{
		Boundary: game.Constant, Boards: toClick(boards...), OffCentre: 0.3, OnlyClick: true, Rounds: provingGenerations,
	})
}

func (e *exercise) judgeClicking(recording *timeline.Timeline) result.Part {
	if problem, ok := e.problem(recording); ok && len(recording.Clicks) > 0 && recording.Clicks[len(recording.Clicks)-1].After < 0 {
		return problem // it came from the click handler
	}
	made, shown := clicksMake(recording, 0, clickBoards[0])
	if !made {
		return e.explainClicks(recording)
	}
	if made, _ := clicksMake(recording, 1, clickBoards[1]); !made {
		if len(recording.Clicks) < 2 || !recording.Clicks[1].Idle && recording.Started {
			return result.Passed // the game had begun
		}
		return doubted(recording, result.Failed("A click brings a cell to life, but a second click on it does not kill it."))
	}
	if !shown && recording.Clicks[0].Idle {
		return doubted(recording, result.Failed("A click changes the cell, but the window does not show it: "+
			"with tracer(0), nothing is drawn until update() is called."))
	}
	return result.Passed
}

// clicksMake reports whether the nth lot of clicks led to a board, and whether a window would have shown it.
func clicksMake(recording *timeline.Timeline, n int, wanted board.Board) (made, shown bool) {
	if n >= len(recording.Clicks) || recording.Clicks[n].After < 0 {
		return false, false
	}
	end := len(recording.Frames)
	if n+1 < len(recording.Clicks) {
		end = recording.Clicks[n+1].Before
	}
	visible := false
	for frame := recording.Clicks[n].After - 1; frame < end; frame++ {
		for view := range timeline.Views {
			if recording.Boards[view][frame] == wanted {
				made, visible = true, visible || view != timeline.State
				shown = shown || view != timeline.State && recording.Frames[frame].Drawn
			}
		}
	}
	return made, shown || !visible // a state with no colour is for the colours line
}

// explainClicks says why the first clicks did not make their board.
func (e *exercise) explainClicks(recording *timeline.Timeline) result.Part {
	tried := len(recording.Clicks) > 0
	changedAtOnce := tried && recording.Clicks[0].After != recording.Clicks[0].Before
	if byTheClicks := changedAtOnce && recording.Clicks[0].Idle; !byTheClicks && e.howItSeeds().itself {
		return result.Part{Status: result.Skipped, Reason: "The program makes its own board, and is judged from that."}
	}

	var part result.Part
	switch problem, troubled := e.problem(recording); {
	case changedAtOnce && (recording.Clicks[0].After < 0 || askedAmong(recording, recording.Clicks[0])):
		return result.CannotTell("A click starts the game or asks a question, so the checker cannot click a board into place.")
	case changedAtOnce:
		part = e.misplacedClick()
	case troubled && !tried:
		return problem
	case !tried && recording.End == runner.Enough:
		return result.CannotTell("The cells keep changing by themselves, so the checker finds no moment to click.")
	case recording.ClickCloses:
		part = result.Failed("A click closes the window: exitonclick() takes the place of your own click handler.")
	case tried:
		part = result.Failed("Clicking on a cell changes nothing.")
	default:
		part = result.Failed("No function is bound to a click while the program waits, so no cell can be brought to life.")
	}
	if keys := untriedKeys(recording); part.Status == result.Fail && !changedAtOnce && len(keys) > 0 && !slices.Contains(recording.Keys, "Return") {
		part = trouble.TakeBack(part, "it may be waiting for the key "+strings.Join(keys, " or "))
	}
	return doubted(recording, secondGuessed(recording, part))
}

func askedAmong(recording *timeline.Timeline, clicks runner.Clicks) bool {
	return slices.ContainsFunc(recording.Frames[clicks.Before:max(clicks.Before, clicks.After-1)], func(f runner.Frame) bool { return f.Asked })
}

// misplacedClick looks for one click that goes wrong by itself.
func (e *exercise) misplacedClick() result.Part {
	for _, c := range clickBoards[0].Cells() {
		recording := e.playClicks(board.Of(c))
		if made, _ := clicksMake(recording, 0, board.Of(c)); made || len(recording.Clicks) == 0 || recording.Clicks[0].After < 0 {
			continue
		}
		var changed board.Board
		for view := range timeline.Views {
			changed = changed.With(recording.Boards[view][recording.Clicks[0].Before-1].Differences(recording.Boards[view][recording.Clicks[0].After-1]))
		}
		what := fmt.Sprintf("%d cells", changed.Count())
		if changed == board.Of(c) {
			continue
		} else if changed.Empty() {
			what = "nothing"
		} else if changed.Count() == 1 {
			what = changed.Cells()[0].String()
		}
		return result.Failed(fmt.Sprintf("A click on %s, a little way from its middle, changes %s. "+
			"Rows are counted from the top and columns from the left, from 0.", c, what))
	}
	return result.CannotTell("Each click works by itself, but many together do not make the board that was clicked.")
}

// untriedKeys lists the bound keys that may start the game, for all the checker knows.
func untriedKeys(recording *timeline.Timeline) []string {
	return slices.DeleteFunc(slices.Clone(recording.Keys), func(key string) bool {
		return slices.Contains([]string{"Return", "Escape", "q", "Q"}, key)
	})
}
