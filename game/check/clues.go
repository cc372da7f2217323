// What tells the search where to look first in a Life program.

package check

import (
	"context"
	"slices"
	"strings"

	"turtlelife/game"
	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/locate"
	"turtlelife/game/check/internal/mistake"
	"turtlelife/game/check/internal/pyrunner"
	"turtlelife/game/check/internal/runner"
	"turtlelife/game/check/internal/timeline"
	"turtlelife/game/starters"
)

// The words of each job that a program does.
const (
	dressing = "print write title sleep speed bgcolor setup hideturtle ht font"
	placing  = "goto setpos setposition setx sety"
	painting = "color fillcolor"
	binding  = "listen onkey onkeypress onkeyrelease onclick onscreenclick"
	asking   = "input numinput textinput"
	looping  = "while ontimer update"
)

// A detective plays each stage of a program, and notes which lines run and whether the stage goes wrong.
type detective struct {
	locate.Clues
	ctx context.Context
	run *pyrunner.Runner
}

func lifeClues(ctx context.Context, run *pyrunner.Runner, r Result) locate.Clues {
	d := &detective{ctx: ctx, run: run, Clues: locate.Clues{
		Words: map[string]float64{},
		Given: string(starters.Python()),
		Usual: strings.Fields(`0 1 2 3 20 35 340 350 "gray0" "gray90" "black" "Return" "1" "2" boundaryCondition`),
		Spare: []string{"tracer"}, // with the tracer on, no update() is missed
		Calls: []string{`__import__("turtle").update()`},
	}}
	run.Trace = true
	defer func() { run.Trace = false }()
	d.weigh(dressing, 0.03)
	setUp := d.play(runner.Script{NoKeys: true})
	switch line := stoppedAt(r); {
	case line > 0: // it is in or near the loop that never ends
		d.Failing = [][]int{nil}
		for near := line - 10; near <= line+10; near++ {
			d.Failing[0] = append(d.Failing[0], near)
		}
		d.weigh("while", 10)
	case r.Program != nil:
		d.note(Fail, setUp)
		d.weigh(placing+" penup up pu", 8)
	case r.Clicking.Status == Fail, r.Colours.Example != nil && r.Colours.Example.Generation == 0:
		d.followClicks(setUp)
	default:
		d.followGame(setUp, r)
	}
	return d.Clues
}

// stoppedAt returns the line where the program had to be stopped, or 0.
func stoppedAt(r Result) int {
	for _, part := range unplaced(&r) {
		if part.Line > 0 {
			return part.Line
		}
	}
	return 0
}

func (d *detective) play(script runner.Script) *timeline.Timeline {
	script.Boundary, script.Rounds = max(script.Boundary, game.Constant), max(script.Rounds, 1)
	recording, err := d.run.Play(d.ctx, script)
	if err != nil {
		recording = &runner.Recording{} // the search will meet the error too
	}
	return timeline.New(recording)
}

func (d *detective) note(status Status, t *timeline.Timeline) {
	switch status {
	case Fail:
		d.Failing = append(d.Failing, t.Ran)
	case Pass:
		d.Passing = append(d.Passing, t.Ran)
	}
}

func (d *detective) weigh(words string, weight float64) {
	for word := range strings.FieldsSeq(words) {
		d.Words[word] = weight
	}
}

// corners has a cell at each corner, and one inside.
var corners = []int{0, 34, 612, 1190, 1224}

func (d *detective) followClicks(setUp *timeline.Timeline) {
	on := d.play(runner.Script{Boards: [][]int{corners}, OffCentre: 0.45, OnlyClick: true, NoKeys: true})
	if len(setUp.Frames) == 0 || len(on.Clicks) == 0 { // nothing takes clicks
		d.note(Fail, on)
		d.weigh(binding, 10)
		return
	}
	// The lines that place the cells are suspected only if the grid is laid out in an unusual way.
	switch {
	case !setUp.Centred || setUp.Covered > 0:
		d.weigh(placing, 40)
	case !setUp.InOrder && on.Clicks[0].After > on.Clicks[0].Before: // so it may be turned or mirrored
		d.weigh(placing, 10)
	default:
		d.weigh(placing, 0.05)
	}
	last := len(setUp.Frames) - 1
	if !setUp.Frames[last].Drawn {
		d.note(Fail, setUp)
		d.weigh(placing, 10)
		return
	}
	if !setUp.Boards[timeline.Black][last].With(setUp.Boards[timeline.State][last]).Empty() {
		d.note(Fail, setUp)
		d.weigh(painting+" state", 5)
		return
	}
	d.note(Pass, setUp)
	var clicked board.Board
	for _, cell := range corners {
		clicked.Set(board.Numbered(cell), true)
	}
	if on.Find(clicked, timeline.Black, 0) < 0 {
		d.note(Fail, on)
		return
	}
	// A first click looks right, so it may be the second. If no clicks were waited for, it is the wait.
	d.note(Fail, d.play(runner.Script{Boards: [][]int{corners, {}}, OffCentre: 0.45, OnlyClick: true, NoKeys: true}))
	if on.Clicks[0].Idle {
		d.note(Pass, on)
	} else {
		d.weigh(looping, 10)
	}
}

func (d *detective) followGame(setUp *timeline.Timeline, r Result) {
	// Cells are born, stay and die on this board, at each corner and the edges near it.
	crowded := [][]int{nil}
	for cell := range board.Size * board.Size {
		if c := board.Numbered(cell); (c[0]+5)%board.Size < 10 && (c[1]+5)%board.Size < 10 && cell*cell%11 < 4 {
			crowded[0] = append(crowded[0], cell)
		}
	}
	onlyLooks := r.Constant.Status != Fail && r.Periodic.Status != Fail // it is the colours or the fade
	var played *timeline.Timeline
	for n, status := range []Status{r.Constant.Status, r.Periodic.Status} {
		script := runner.Script{Boundary: []int{game.Constant, game.Periodic}[n], Boards: crowded, Rounds: 1, Patience: 16}
		if onlyLooks {
			script.Rounds, script.Twice, status = 5, corners, Fail
		}
		if n == 0 || !onlyLooks {
			played = d.play(script)
			d.note(status, played)
		}
		if r.Neighbours.Status == Pass {
			script.Count = borderSample
			d.note(Pass, d.play(script))
		}
	}
	if x := r.Neighbours.Example; x != nil {
		d.note(Fail, d.play(runner.Script{Boundary: x.Boundary, Boards: crowded, Count: []int{board.Cell(x.Cell).Number()}}))
	}

	clicks := d.play(runner.Script{Boards: [][]int{corners, {}}, OnlyClick: true, NoKeys: true})
	started := !slices.Equal(played.Ran, clicks.Ran) && played.Started
	if started {
		d.note(Pass, setUp)
		d.note(Pass, clicks)
	}
	d.weigh(placing, 0.05)
	failure := r.Constant
	if failure.Status != Fail {
		failure = r.Periodic
	}
	if r.Colours.Status == Pass && r.Neighbours.Status != Skipped { // it keeps states, and the colours follow them
		d.weigh(painting, 0.3)
	}
	switch {
	case onlyLooks && setUp.Covered > 0:
		d.weigh(placing+" shape", 40)
	case onlyLooks && !slices.ContainsFunc(played.Frames[max(0, len(played.Frames)-3):], func(f runner.Frame) bool { return f.Drawn }):
		d.weigh(looping, 10)
	case onlyLooks:
		d.weigh(painting, 5)
	case !started:
		d.weigh(binding, 10)
	case failure.Mistake == mistake.BoundariesSwapped.ID:
		d.weigh(asking, 4)
		d.weigh("1 2", 2)
	case played.Finished():
		d.weigh(looping, 5)
	case failure.Mistake == "wrong-rule":
		d.weigh("2 3 4", 4)
	case r.Constant.Status == Pass || r.Periodic.Status == Pass: // so it is at an edge
		d.weigh("if elif 34 %", 3)
	case failure.Mistake == "" && failure.Example != nil && failure.Example.Generation == 1: // no wrong rule explains it
		d.weigh(painting+" 3", 0.2)
	}
}

// borderSample has each corner, a cell on each edge, and one inside.
var borderSample = []int{0, 17, 34, 595, 612, 629, 1190, 1207, 1224}
