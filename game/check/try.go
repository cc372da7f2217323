// A student's program for the classroom to play, each time step beside the right one.

package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"turtlelife/game"
	"turtlelife/game/check/internal/life"
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/check/internal/trouble"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/observe"
	"turtlelife/game/internal/text/terminal"
)

// Try is for turtlelife's own use. It returns the Life program at path, which is yet to be loaded.
// What the program prints goes to console.
func (c *Checker) Try(ctx context.Context, path string, console io.Writer) observe.Program {
	return &trial{ctx: ctx, checker: c, path: path, console: plainLines{console}}
}

// A trial is an observe.Program.
type trial struct {
	ctx     context.Context
	checker *Checker
	path    string
	console io.Writer

	program          Program
	playing, probing subject // the second is opened for a right click, so that the game keeps its place
	live             *life.Live
	problem          error // why there is none
	fails            bool

	steps   map[int]*step // by the generation that each made
	began   int           // the generation at which live was last started
	reached int           // the generation that live has come to
}

// A step is what the program made of one board.
type step struct {
	board.Step
	colors [game.Size * game.Size]int32
	wrong  board.Board
}

func (t *trial) Load() error {
	t.Close()
	t.steps, t.fails = map[int]*step{}, false
	t.problem = t.inWords("cannot be played", t.load())
	return t.problem
}

func (t *trial) load() (err error) {
	if t.program, err = Read(t.path); err != nil {
		return fmt.Errorf("%s: %w", t.path, err)
	}
	s, err := t.checker.open(t.ctx, t.program)
	if err == nil {
		t.playing = s
	}
	if s.exercise == result.LightsOut {
		return fmt.Errorf("%s is the Lights Out lab, and only Life can be played. 'turtlelife check' gives a puzzle to try in your own window", t.path)
	} else if err == nil {
		t.live, err = life.NewLive(s.Program, t.console)
	}
	return err
}

func (t *trial) Close() {
	for _, s := range []subject{t.playing, t.probing} {
		if s.Session != nil {
			s.Close()
		}
	}
	t.live, t.playing, t.probing = nil, subject{}, subject{}
}

func (t *trial) FirstFault(only int) (game.Board, int, error) {
	if t.live == nil {
		return game.Board{}, only, nil
	}
	r := t.checker.judge(t.playing)
	if err := t.playing.Err(); err != nil {
		return game.Board{}, only, err
	}
	r.File, t.playing.Hurried, t.playing.Worked, t.fails = t.path, false, 0, r.Status == Fail
	WriteVerdict(t.console, r)
	WriteNext(t.console, r)
	seed, boundary := t.live.FirstFault(r, only)
	return seed.States(), boundary, t.playing.Err()
}

func (t *trial) Fails() bool { return t.fails }

func (t *trial) Step(g *game.Game, before game.Board, generation int) (err error) {
	// After B the program is ahead. To start it again would lose what it keeps from step to step.
	s := t.steps[generation+1]
	if s == nil || generation == 0 || s.Before != board.From(before) {
		if s, err = t.play(board.From(before), g.BoundaryCondition, generation); errors.Is(err, life.ErrEnded) {
			return observe.Ended{Generations: generation}
		} else if err != nil {
			return t.inWords("has stopped", err)
		}
	}
	for c := range grid.Places {
		cell := g.Cell(c.I, c.J)
		cell.State = s.After.State(c)
		cell.Color(fmt.Sprintf("#%06x", s.colors[c.Number()]&0xffffff)) // which makes Unseen white
	}
	return nil
}

// play has the program take a step, and holds it against the right one.
func (t *trial) play(before board.Board, boundary, generation int) (*step, error) {
	if t.live == nil {
		return nil, t.problem
	}
	if last := t.steps[generation]; last == nil || last.After != before || generation != t.reached {
		maps.DeleteFunc(t.steps, func(n int, _ *step) bool { return n > generation })
		t.began, t.reached = generation, -1
		if err := t.live.Start(before, boundary); err != nil {
			return nil, err
		}
	}
	if err := t.live.Step(); err != nil {
		return nil, err
	}
	s, right := &step{Step: board.Step{Before: before, After: t.live.Board()}}, t.live.Right(before)
	for cell, color := range t.live.Colors {
		s.colors[cell] = int32(color)
	}
	black := board.Where(func(c grid.Place) bool { return s.colors[c.Number()] == script.Black })
	s.wrong, t.reached = right.Differences(s.After).With(right.Differences(black)), generation+1
	t.steps[t.reached] = s
	delete(t.steps, t.reached-observe.Remembered-1)
	return s, nil
}

// made returns the step that made the cells as they stand, or nil if clicks did.
func (t *trial) made(g *game.Game, generation int) *step {
	if s := t.steps[generation]; s != nil && s.After == board.From(g.Board()) {
		return s
	}
	return nil
}

func (t *trial) Wrong(g *game.Game, generation int) (cells []grid.Place, stepped bool) {
	s := t.made(g, generation)
	if s != nil && !s.wrong.Empty() {
		cells = s.wrong.Cells()
	}
	return cells, s != nil
}

func (t *trial) Explain(g *game.Game, generation int, cell grid.Place) func() string {
	q := life.Question{Cell: cell, Boundary: cmp.Or(g.BoundaryCondition, game.Constant), Steps: []board.Step{{Before: board.From(g.Board())}}}
	if s := t.made(g, generation); s != nil {
		q.Steps, q.IsTaken, q.IsBlack = []board.Step{s.Step}, true, s.colors[cell.Number()] == script.Black
		const mostSteps = 4 // that can be played again, in case the program keeps something from them
		generation--
		for n := generation; len(q.Steps) < mostSteps && n > t.began && t.steps[n] != nil; n-- {
			q.Steps = slices.Insert(q.Steps, 0, t.steps[n].Step)
		}
	}
	return func() string {
		var text strings.Builder
		fmt.Fprintf(&text, "%s, from generation %d to %d, with the %s boundary\n", cell, generation, generation+1, game.BoundaryName(q.Boundary))
		sentences, cause, err := t.inspect(q)
		if t.ctx.Err() != nil {
			return ""
		}
		for _, line := range sentences {
			paragraph(&text, "  ", line)
		}
		if inNotebook(t.path, &cause); err != nil {
			paragraph(&text, "  ", sentence(err.Error()))
		} else {
			explain(&text, cause)
		}
		return text.String()
	}
}

func (t *trial) inspect(q life.Question) (sentences []string, cause Part, err error) {
	if t.live == nil {
		return nil, cause, errors.New("the program cannot be played, so mend it first")
	}
	if t.probing.Session == nil {
		s, err := t.checker.open(t.ctx, t.program)
		if err != nil {
			return nil, cause, err
		}
		t.probing = s
	}
	t.probing.Worked = 0 // each question has the whole budget
	sentences, cause = t.live.Inspect(t.probing.Program, q)
	return sentences, cause, t.probing.Err()
}

// inWords explains a problem in the program as a report does.
func (t *trial) inWords(heading string, err error) error {
	problem, ok := errors.AsType[life.Problem](err)
	if !ok {
		return err
	}
	var text strings.Builder
	if problem.Why != nil {
		trouble.Follow(&problem.Part, problem.Why(), t.playing.Code)
	}
	inNotebook(t.path, &problem.Part)
	explain(&text, problem.Part)
	words := fmt.Errorf("%s %s:\n%s", terminal.Plain(t.path), heading, strings.TrimRight(text.String(), "\n"))
	if problem.Status == Fail {
		return observe.Fault{Err: words}
	}
	return words
}

// plainLines keeps what a program prints from giving orders to the terminal.
type plainLines struct{ console io.Writer }

func (p plainLines) Write(text []byte) (int, error) {
	lines := strings.Split(strings.ReplaceAll(string(text), "\r", ""), "\n")
	for n, line := range lines {
		lines[n] = terminal.Plain(line)
	}
	_, err := io.WriteString(p.console, strings.Join(lines, "\n"))
	return len(text), err
}
