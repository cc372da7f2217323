// Playing a program one generation at a time, for a person to watch.

package life

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"turtlelife/game"
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/run"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/check/internal/trouble"
	"turtlelife/game/internal/grid"
)

// A Problem is an error that lies in the program, and has a report's explanation.
type Problem struct{ result.Part }

func (p Problem) Error() string { return p.Reason }

// ErrEnded means that a program has come to its own end, after enough generations.
var ErrEnded = errors.New("the program has ended")

// A Live is a program that shows one generation after another, from any board.
type Live struct {
	Colors board.Numbers // of the generation that it has come to

	judge    *judge
	console  io.Writer
	reel     // whose first frame is that generation's
	learnt   [2]bool
	boundary int
	steps    int
}

// NewLive returns a Problem if no board can be clicked into the program. What the program prints goes to console.
func NewLive(p Program, console io.Writer) (*Live, error) {
	j := newJudge(p)
	look := j.look()
	part, cannot := j.cannotBegin(look)
	if !cannot {
		if part, look = j.judgeClicking(look); !j.ownBoard && !j.place {
			return &Live{judge: j, console: console}, j.Err()
		}
	}
	if part.Status == result.Skipped {
		part = result.CannotTell("The program makes its own board and takes no clicks, so it cannot be given a board to play. " +
			"Let every cell start dead, and toggle cells with clicks, as the starter does. 'turtlelife check' can judge it as it is.")
	}
	for _, line := range run.FirstLines(look.output) {
		fmt.Fprintln(console, line)
	}
	return nil, cmp.Or[error](j.Err(), Problem{part})
}

// Board returns the live cells of the generation that the program has come to.
func (l *Live) Board() board.Board { return l.board(0) }

// Right returns what the program should show after b.
func (l *Live) Right(b board.Board) board.Board { return l.judge.next(b, l.boundary) }

// Start runs the program from its first line, and clicks a board into it.
func (l *Live) Start(seed board.Board, boundary int) error {
	j := l.judge
	if !l.learnt[boundary-1] {
		j.learn(boundary)
		l.learnt[boundary-1] = true
	}
	request := j.request(script.Life{Clicks: []script.Board{seed.Script()}, Keys: j.keysFor(boundary), Steps: []script.Step{{}}}, boundary, 0)
	request.Live = true
	running, f := j.Start(request), &film{names: map[int]string{}, painted: j.painted}
	f.more = func() bool {
		var frame script.Frame
		if !running.Next(&frame) {
			f.Ending, f.more, frame = running.Ending, nil, script.Frame{Kind: script.Last, Output: running.Output}
		}
		f.add(frame)
		return f.more != nil
	}
	l.reel, l.boundary, l.steps = reel{f, 0, 1 << 62, j.alive, j.sweep}, boundary, 0
	for f.has(1) && f.shots[0].Kind != script.Clicked {
		l.pass(1)
	}
	if len(f.shots) == 0 || f.shots[0].Kind != script.Clicked {
		return l.whyEnded("Clicks on this board's cells do not make the same board in the program.")
	}
	for n := 0; l.has(n) && n <= l.patience(); n++ { // it may paint its clicks later
		if l.board(n) == seed {
			l.pass(n)
			break
		}
	}
	return j.Err()
}

// learn plays a crowded board, unseen, which shows how the program's generations end.
func (j *judge) learn(boundary int) {
	j.playBatch(&side{boundary: boundary}, 0, []plan{{proving[game.Constant][0], 3}})
}

// patience is the number of frames in which the program is sure to take a step. Its first may follow some banners.
func (l *Live) patience() int {
	if l.steps == 0 {
		return 2*l.judge.pace + 40
	}
	return 2*l.judge.pace + 4
}

// Step moves on by one generation.
func (l *Live) Step() error {
	now, soon := l.Board(), l.reel
	soon.to = l.patience() * max(1, l.judge.roundsEach)
	end, _ := soon.reaches(0, now, l.Right(now))
	if end == 0 || !l.judge.isKnown { // a program that was wrong on the crowded board is not trusted to finish what it draws
		end = soon.cut(0)
	}
	if end > 0 && l.shots[end].Kind == script.Last && !l.has(end+2) && l.troubled() { // it crashed half way
		end = 0
	}
	if end == 0 && !l.has(soon.to) {
		l.pass(len(l.shots) - 1)
		switch {
		case l.finished() && l.Right(now) == now:
			return nil
		case l.finished() && l.steps >= enoughGenerations:
			return ErrEnded
		}
		return l.whyEnded("The program takes no more steps. They should go on until Escape is pressed.")
	}
	// Up to its next pause, what the program paints and prints belongs to this generation too.
	end = max(end, 1)
	for n := end; n < end+soon.to && l.has(n) && l.board(n) == l.board(end); n++ {
		if kind := l.shots[n].Kind; kind == script.Slept || kind == script.Timer {
			end = n
			break
		}
	}
	l.steps++
	l.pass(end)
	return nil
}

// pass makes frame n the first.
func (l *Live) pass(n int) {
	for at := range n + 1 {
		l.shots[at].paint(&l.Colors)
		_, _ = io.WriteString(l.console, run.Ungreeted(l.shots[at].Output))
		l.shots[at].Output = ""
	}
	l.shots = l.shots[n:]
}

// whyEnded explains a crash or a hang, and otherwise gives this reason.
func (l *Live) whyEnded(reason string) error {
	part, troubled := trouble.Explain(l.Ending, l.judge.Limits)
	if !troubled {
		part = trouble.Exited(l.Ending, result.Failed(reason))
	}
	return cmp.Or[error](l.judge.Err(), Problem{part})
}

// FirstFault returns a small board on which a result shows a program to go wrong, with its boundary.
// The board is empty if there is none. A boundary other than 0 is the only one to look under.
func FirstFault(r result.Result, only int) (board.Board, int) {
	sides := []result.Part{r.First().Part, r.Constant, r.Periodic, r.Colours}
	if x := sides[0].Example; x != nil && x.Boundary == game.Periodic {
		sides[1], sides[2] = sides[2], sides[1]
	}
	for _, part := range sides {
		// An example with no way to see it was made with the checker's own counts.
		if x := part.Example; r.Status == result.Fail && x != nil && x.HowToSee != "" && len(x.Clicks) > 0 && cmp.Or(only, x.Boundary) == x.Boundary {
			return board.OfPairs(x.Clicks...), x.Boundary
		}
	}
	for n, part := range []result.Part{r.Constant, r.Periodic} { // it crashes, or never begins
		if part.Status == result.Fail && cmp.Or(only, boundaries[n]) == boundaries[n] {
			return blinker, boundaries[n]
		}
	}
	return board.Board{}, only
}

// Inspect explains a cell in the step from before. It plays that step again in p, a second session of the program.
// after is what the person saw next, or nil if the step is yet to come.
func (l *Live) Inspect(p Program, before board.Board, after *board.Board, boundary int, cell grid.Place) []string {
	j := newJudge(p)
	j.manner = l.judge.manner
	if !j.hasKeys {
		j.learn(boundary)
	}
	live, right := before.Within(board.Of(cell.Around(boundary == game.Periodic)...)).Cells(), j.next(before, boundary)
	neighbors := "no live neighbour"
	if len(live) > 0 {
		neighbors = count(len(live), "live neighbour") + ": " + names(live, "and")
	}
	sentences := []string{
		fmt.Sprintf("It begins %s, with %s.", deadOrAlive[before.State(cell)], neighbors),
		fmt.Sprintf("So it should end %s.", deadOrAlive[right.State(cell)]),
	}
	if j.stride > 1 {
		sentences[1] = fmt.Sprintf("After the %d steps that your program takes, it should be %s.", j.stride, deadOrAlive[right.State(cell)])
	}
	if after != nil {
		sentences[1] += fmt.Sprintf(" Yours is %s.", deadOrAlive[after.State(cell)])
	}

	m := j.short(script.Life{}, boundary, before, 1)
	m.right = 0
	var early []string
	if name := j.findCounter(&side{wrong: m}); name != "" {
		traced := j.supply(script.Life{Trace: 1, Focus: cell.Number()}, name, boundary, before)
		e, call := j.evidenceOf(traced.film), fmt.Sprintf("Called by itself on that board, your %s(%d, %d)", name, cell.I, cell.J)
		if answer, answered := traced.alone(); answer.Crash != nil {
			sentences = append(sentences, call+" gives no answer. "+trouble.Crashed(j.Placed(*answer.Crash)).Reason)
		} else if answered {
			gave := answer.Counts[0][0]
			sentences = append(sentences, call+" gives "+cmp.Or(map[int]string{script.NoCount: "None", script.OtherCount: "no number"}[gave], fmt.Sprint(gave))+".")
			sentences, early = append(sentences, e.ofCount(name, cell, boundary)...), e.ofEarlyChange(board.Of(cell))
		}
	}
	switch {
	case after == nil:
		return sentences
	case len(m.steps) > 0 && m.steps[0].After != *after, len(m.steps) == 0 && before != *after:
		return append(sentences, "Started afresh on that board, your program takes a different step. It may keep something from earlier steps.")
	}
	return slices.Concat(sentences, early, j.gather(m, "", cell).ofStep(&result.Example{Cell: [2]int{cell.I, cell.J}}))
}
