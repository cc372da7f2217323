// Playing a program one generation at a time, for a person to watch.

package life

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"sync/atomic"

	"turtlelife/game"
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/life/timeline"
	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/trouble"
)

// A Problem is an error that lies in the program, and has a report's explanation.
type Problem struct{ result.Part }

func (p Problem) Error() string { return p.Reason }

// A Live is a program that shows one generation after another, from any board.
type Live struct {
	*timeline.Stream // of the run that Start began

	exercise *exercise
	paces    map[int]timeline.Pace
	stop     func()             // ends the run, and waits for that
	ended    *timeline.Timeline // once it has
}

// NewLive returns a program that is to be closed. If it cannot be played, what it printed goes to console.
func NewLive(ctx context.Context, p Program, console io.Writer) (*Live, error) {
	runner, err := p.Open()
	if err != nil {
		return nil, err
	}
	l := &Live{exercise: newExercise(ctx, p, runner), paces: map[int]timeline.Pace{}, stop: func() {}}
	if err := cmp.Or(selfTest(), l.takesClicks(console)); err != nil {
		l.Close()
		return nil, err
	}
	return l, nil
}

// Close ends the program, and removes its files.
func (l *Live) Close() {
	l.stop()
	_ = l.exercise.runner.Close()
}

// takesClicks says why no board can be clicked into the program, or returns nil.
func (l *Live) takesClicks(console io.Writer) (problem error) {
	e := l.exercise
	err := e.withEngine(func() {
		clicks := e.playClicks(clickBoards[0])
		part, cannot := e.cannotBegin(clicks)
		if !cannot {
			if _, made := firstClicksMake(clicks, clickBoards[0]); made {
				return
			}
			part = e.judgeClicking(clicks)
		}
		if part.Status == result.Skipped {
			part = result.CannotTell("The program makes its own board and takes no clicks, so it cannot be given a board to play. " +
				"Let every cell start dead, and toggle cells with clicks, as the starter does. 'turtlelife check' can judge it as it is.")
		}
		for _, line := range clicks.Printed {
			fmt.Fprintln(console, line)
		}
		problem = Problem{part}
	})
	return cmp.Or(err, problem)
}

// learnPace plays a crowded board, once for each boundary.
func (l *Live) learnPace(boundary int) error {
	if _, known := l.paces[boundary]; known {
		return nil
	}
	return l.exercise.withEngine(func() {
		r := l.exercise.runBoard(crowdedBoard(1), player.Script{Boundary: boundary, Rounds: firstGenerations})
		if len(r.Frames) > 0 {
			s := &series{separator: r.FindSeparator(r.start, r.view)}
			patience := max(s.paced(r, 1).Patience, timeline.LeastPatience)
			l.paces[boundary] = timeline.Pace{View: r.view, Separator: s.separator, Background: r.Background, Patience: patience, Right: r.right}
		}
	})
}

// scriptFor clicks a board, unless it is empty: clicks that change nothing look ignored.
func scriptFor(b board.Board, boundary int) player.Script {
	if b.Empty() {
		return player.Script{Boundary: boundary}
	}
	return player.Script{Boundary: boundary, Boards: toClick(b)}
}

// framesAhead lets the program work on its next generations while this one is on show.
const framesAhead = 8

// Start runs the program from its first line, and clicks a board into it. What it prints goes to console.
func (l *Live) Start(seed board.Board, boundary int, console io.Writer) error {
	l.stop()
	if err := l.learnPace(boundary); err != nil {
		return err
	}
	var stopped atomic.Bool
	frames, script := make(chan player.Frame, framesAhead), scriptFor(seed, boundary)
	script.Watch = func(frame player.Frame) bool {
		frames <- frame
		return !stopped.Load()
	}
	go func() {
		defer close(frames)
		l.ended = l.exercise.play(script)
		frames <- player.Frame{Output: l.ended.Output}
	}()
	l.stop = func() {
		stopped.Store(true)
		for range frames {
		}
	}
	if l.Stream = timeline.NewStream(frames, l.paces[boundary], console); l.Begin(seed) {
		return nil
	}
	l.stop()
	return l.whyEnded("Clicks on this board's cells do not make the same board in the program.")
}

// Step moves the stream on by one generation, which ought to be this one.
func (l *Live) Step(right board.Board) error {
	if l.Next(right) || l.ended.Finished() && right == l.Board() { // a program may end once its board is still
		return nil
	}
	return l.whyEnded("The program takes no more steps. They should go on until Escape is pressed.")
}

// whyEnded explains a crash or a hang, and otherwise gives this reason.
func (l *Live) whyEnded(reason string) error {
	part, ok := l.exercise.problem(l.ended)
	if !ok {
		part = trouble.Exited(l.ended.Outcome, result.Failed(reason))
	}
	return cmp.Or[error](l.exercise.err, Problem{part})
}

// FirstFault checks the program, and returns a small board on which it goes wrong, with its boundary.
// The board is empty if there is none. A boundary other than 0 is the only one to look under.
func (l *Live) FirstFault(only int) (b board.Board, boundary int, r result.Result, err error) {
	if err = l.exercise.withEngine(func() { r = l.exercise.judge() }); err != nil || r.Status != result.Fail {
		return b, only, r, err
	}
	first := result.First(r).Part
	sides := []result.Part{first, r.Constant, r.Periodic, r.Colours}
	if first.Example != nil && first.Example.Boundary == game.Periodic {
		sides[1], sides[2] = sides[2], sides[1]
	}
	for _, part := range sides {
		// An example with no way to see it was made with the checker's own counts.
		if x := part.Example; x != nil && x.HowToSee != "" && len(x.Clicks) > 0 && cmp.Or(only, x.Boundary) == x.Boundary {
			return boardOf(x.Clicks), x.Boundary, r, err
		}
	}
	for n, part := range []result.Part{r.Constant, r.Periodic} {
		if boundary = game.Constant + n; part.Status != result.Fail || cmp.Or(only, boundary) != boundary {
			continue
		}
		// It crashes, or never begins. Most such programs do so on any board.
		if l.Start(blinker, boundary, io.Discard) != nil || l.Step(blinker) != nil || l.Board() == blinker {
			return blinker, boundary, r, err
		}
		return crowdedBoard(provingSeeds[boundary][0]), boundary, r, err
	}
	return b, only, r, err
}
