// What tells the search where to look first in a Life program.

package check

import (
	"context"
	"strings"

	"turtlelife/game"
	"turtlelife/game/check/internal/locate"
	"turtlelife/game/check/internal/pyrunner"
	"turtlelife/game/check/internal/runner"
)

// lifeClues plays each stage of the program, notes which lines run, and takes from r whether the stage goes wrong.
func lifeClues(ctx context.Context, run *pyrunner.Runner, r Result) locate.Clues {
	clues := locate.Clues{
		Usual: strings.Fields(`20 35 340 350 "gray0" "gray90" "black" "Return"`),
		Words: wordsFor(r),
		Spare: []string{"tracer"}, // with the tracer on, no update() is missed
		Calls: []string{`__import__("turtle").update()`},
	}
	stage := func(status Status, script runner.Script) {
		recording, err := run.Play(ctx, script)
		if err == nil && status == Fail {
			clues.Failing = append(clues.Failing, recording.Ran)
		} else if err == nil && status == Pass {
			clues.Passing = append(clues.Passing, recording.Ran)
		}
	}
	run.Trace = true
	defer func() { run.Trace = false }()

	// Cells are born, stay and die on this board, and one is clicked off again.
	board := [][]int{{0, 1, 35, 36, 80, 81, 82, 1224}}
	play := func(boundary int) runner.Script {
		return runner.Script{Boundary: boundary, Boards: board, Twice: []int{600}, Rounds: 3}
	}
	if r.Program != nil {
		stage(Fail, play(game.Constant))
		return clues
	}
	stage(Pass, runner.Script{Boundary: game.Constant, Boards: [][]int{}, OnlyClick: true, Rounds: 1})
	stage(r.Clicking.Status, runner.Script{Boundary: game.Constant, Boards: board, Twice: []int{600}, OnlyClick: true, Rounds: 1})
	if r.Clicking.Status == Fail {
		return clues
	}
	for n, status := range []Status{r.Constant.Status, r.Periodic.Status} {
		boundary := []int{game.Constant, game.Periodic}[n]
		if r.Constant.Status != Fail && r.Periodic.Status != Fail {
			status = Fail // it is the colours or the fade
		}
		stage(status, play(boundary))
		if r.Neighbours.Status == Pass || r.Neighbours.Status == Fail && status == Fail {
			stage(r.Neighbours.Status, runner.Script{Boundary: boundary, Boards: board, Count: borderSample, Rounds: 1})
		}
	}
	return clues
}

// wordsFor returns the words of the statements that most often cause such a failure.
func wordsFor(r Result) []string {
	switch {
	case strings.Contains(r.Clicking.Reason+r.Constant.Reason+r.Periodic.Reason+r.Colours.Reason, "update()"):
		return strings.Fields("update while def")
	case r.Program != nil:
		return strings.Fields("goto setpos setposition setx sety range")
	case strings.Contains(r.Clicking.Reason, "changes nothing"), strings.Contains(r.Clicking.Reason, "No function"):
		return strings.Fields("onclick onscreenclick")
	case r.Clicking.Status == Fail:
		return strings.Fields("goto setpos setposition setx sety")
	case r.Colours.Status == Fail:
		return strings.Fields("color fillcolor")
	}
	return nil
}

// borderSample has each corner, a cell on each edge, and one inside.
var borderSample = []int{0, 17, 34, 595, 612, 629, 1190, 1207, 1224}
