// turtlelife try: a student's own program, one generation at a time.

package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/spf13/pflag"

	"turtlelife/game"
	"turtlelife/game/check"
	"turtlelife/game/classroom"
	"turtlelife/game/internal/observe"
	"turtlelife/game/internal/picture/export"
	"turtlelife/game/internal/source/program"
	"turtlelife/game/internal/text/terminal"
	"turtlelife/turtle"
)

var tryCommand = command{
	name:    "try",
	args:    "FILE [PATTERN]",
	summary: "watch your own program, one generation at a time",
	about: `Plays your Life program, in Python or Go, in the game's window, and outlines
the cells that it gets wrong. With no PATTERN it opens, paused, on a small board
that shows its first fault. N steps, B goes back, a right click explains a cell,
and ? shows the other keys. Saving FILE checks and plays it again.`,
	example: "turtlelife try my_name.py\nturtlelife try my_name.py glider --boundary periodic\n" +
		"turtlelife try my_life glider --generations 40 --out mine.gif",
	setup: func(flags *pflag.FlagSet) action {
		t := trying{life: declareLifeFlags(flags, -1)}
		flags.BoolVar(&t.Exit, "exit", false, "close the window when the game stops")
		flags.StringVar(&t.out, "out", "", "open no window, and write a .cells, .rle, .png or animated .gif `FILE`")
		declarePythonFlag(flags, &t.checker.Python)
		declareBrowserFlag(flags)
		return func(c console, args []string) error {
			err := t.readArguments(c, args)
			if err != nil {
				return err
			}
			ctx, stop := interruptible()
			defer stop()
			if err = t.run(ctx, c); err != nil && ctx.Err() != nil {
				return errors.New("interrupted")
			}
			return err
		}
	},
}

// trying is one use of the command.
type trying struct {
	classroom.Options
	life    *lifeFlags
	checker check.Options
	out     string

	path   string
	saved  string // the file's last save before it was loaded
	seeded bool   // the command line gives the board
}

func (t *trying) run(ctx context.Context, c console) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	checker, err := check.New(ctx, t.checker)
	if err != nil {
		return err
	}
	t.Host.Program, t.saved = checker.Try(ctx, t.path, c.stdout), checker.LastSaved(t.path)
	defer t.Host.Program.Close()
	if t.Host.Fault = t.Host.Program.Load(); t.Host.Fault != nil && !errors.As(t.Host.Fault, &observe.Fault{}) {
		return t.Host.Fault
	}
	if !t.seeded || t.out == "" {
		seed, boundary, err := t.firstFault()
		if err != nil {
			return err
		} else if seed != (game.Board{}) {
			t.Board, t.Boundary, t.Host.StartPaused = seed, boundary, true
		}
	}
	if t.out != "" {
		if t.Host.Fault != nil {
			return t.Host.Fault
		}
		if !t.seeded && !t.Host.StartPaused {
			fmt.Fprintln(c.stderr, "turtlelife: note: with no PATTERN, no --random and no fault to show, the board is empty")
		}
		return t.save(c)
	}

	// A window can close in the middle of a step, which must end before the program is closed.
	var playing sync.WaitGroup
	defer playing.Wait()
	defer cancel()
	return inWindowOrConsole(c, func(wn *turtle.Screen) {
		playing.Add(1)
		defer playing.Done()
		t.inWindow(ctx, wn, checker)
	}, func() error { return t.inConsole(ctx, c) })
}

// firstFault checks the program. It returns a board that shows the fault, unless the command line gives one.
func (t *trying) firstFault() (game.Board, int, error) {
	seed, boundary, err := t.Host.Program.FirstFault(t.life.boundary)
	if t.seeded {
		return game.Board{}, 0, err
	}
	return seed, boundary, err
}

func (t *trying) readArguments(c console, args []string) error {
	if len(args) == 0 || args[0] == "" {
		return usagef("expected the name of your program, as in 'turtlelife try my_name.py'")
	}
	name, err := atMostOne(args[1:], "pattern")
	if err != nil {
		return err
	}
	files, _, err := program.List(args[:1])
	if err != nil {
		return err
	} else if len(files) > 1 {
		return usagef("%s holds %d programs; name one, such as %s", args[0], len(files), files[0])
	}
	t.path, t.Host, t.KeepTime, t.Stdout, t.Stderr = files[0], &observe.Host{}, true, c.stdout, c.stderr
	t.Boundary, t.Delay, t.Generations, t.Zoom = t.life.boundary, t.life.delay, t.life.generations, t.life.zoom
	if t.life.flags.Changed("out") {
		if err := t.export(c).CheckName(t.out); err != nil {
			return usagef("--out %q: %w", t.out, err)
		}
	}
	t.Board, t.FileBoundary, err = t.life.board(c, name)
	t.seeded = name != "" || t.life.flags.Changed("random")
	return err
}

// save writes the generations that the program has, if it ends by itself before the last.
func (t *trying) save(c console) error {
	run := t.export(c)
	err := run.Save(t.out)
	if ended, early := errors.AsType[observe.Ended](err); early {
		fmt.Fprintf(c.stderr, "turtlelife: note: the program ends by itself, so the file has its %d generations\n", ended.Generations)
		run.Generations = ended.Generations
		return run.Save(t.out)
	}
	return err
}

// export has the defaults of "turtlelife run".
func (t *trying) export(c console) export.Run {
	run := export.Run{
		Board: t.Board, Boundary: cmp.Or(t.Boundary, t.FileBoundary, game.Constant), Generations: t.Generations,
		Delay: t.Delay, Figure: export.Figure{Zoom: t.Zoom}, Progress: terminal.Progress(c.stderr, "Generation"), Program: t.Host.Program,
	}
	if t.Generations < 0 {
		run.Generations = runGenerations
	}
	return run
}

func (t *trying) inConsole(ctx context.Context, c console) error {
	if t.Host.Fault != nil {
		return t.Host.Fault
	}
	lines, typed := io.Pipe() // so that Ctrl-C can end the wait for a line
	context.AfterFunc(ctx, func() { typed.CloseWithError(ctx.Err()) })
	go func() {
		_, err := io.Copy(typed, c.stdin)
		typed.CloseWithError(err)
	}()
	t.Boundary = t.export(c).Boundary
	return classroom.PlayInConsole(lines, t.Options)
}

func (t *trying) inWindow(ctx context.Context, wn *turtle.Screen, checker *check.Checker) {
	saves := make(chan bool, 1)
	go func() {
		for saved := t.saved; ctx.Err() == nil; {
			saved = nextSave(ctx, checker, t.path, saved)
			select {
			case saves <- true:
			default: // an earlier save is still waiting, and the file is read only then
			}
		}
	}()
	t.Host.Saved = func() bool {
		if ctx.Err() != nil {
			wn.Bye()
		}
		return ctx.Err() == nil && len(saves) > 0 && <-saves
	}
	t.Host.Reload = func() (game.Board, int, error) {
		fmt.Fprintf(t.Stdout, "\n%s %s was saved.\n", time.Now().Format(time.TimeOnly), terminal.Plain(t.path))
		if err := t.Host.Program.Load(); err != nil {
			return game.Board{}, 0, err
		}
		return t.firstFault()
	}
	if t.Host.StartPaused {
		fmt.Fprintln(t.Stdout, "\nThe window has a board on which it goes wrong. Press N there for each generation.")
	}
	fmt.Fprintf(t.Stdout, "Wrong cells are outlined in red. Right-click a cell to have it explained here.\nSave %s to check and play it again.\n\n", terminal.Plain(t.path))
	classroom.Play(wn, t.Options)
}
