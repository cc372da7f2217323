// Playing a program one generation at a time, for a person to watch.

package life

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"turtlelife/game"
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/run"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/check/internal/trouble"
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
	seed     board.Board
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
	l.learn(boundary)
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
	l.reel, l.seed, l.boundary, l.steps = reel{f, 0, 1 << 62, j.alive, j.sweep}, seed, boundary, 0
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

func (l *Live) learn(boundary int) {
	if !l.learnt[boundary-1] {
		l.judge.learn(boundary)
		l.learnt[boundary-1] = true
	}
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
	if j, seed := l.judge, l.seed; troubled && part.CrashLine > 0 && l.steps < mostRounds { // a tape holds only a few generations
		part.Why = func() script.Trace {
			j.Worked = 0
			if again := j.short(script.Life{}, l.boundary, seed, l.steps+2); again.End == l.End && again.Crash.Line == l.Crash.Line {
				return again.cause()
			}
			return script.Trace{}
		}
	}
	return cmp.Or[error](l.judge.Err(), Problem{part})
}
