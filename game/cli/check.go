// turtlelife check: runs students' programs, and says what is wrong with them.

package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/pflag"

	"turtlelife/game/check"
	"turtlelife/game/internal/source/program"
	"turtlelife/game/internal/text/terminal"
)

var checkCommand = command{
	name:    "check",
	args:    "PATH...",
	summary: "check students' programs, and explain what is wrong",
	about: `Plays a student's program as a person would, with no window, and holds what it
shows against this game. It takes Life in Python, in a notebook or in Go, and
the Lights Out lab. One program gets a report; several, or a folder, get a
table. The exit code is 0 only if the required parts of every program pass.

It needs Python 3.8 or later, or Go for a Go program. A guard keeps each
program to its own files, and off the network.`,
	example: "turtlelife check my_name.py --watch\nturtlelife check submissions --json > marks.json",
	setup: func(flags *pflag.FlagSet) action {
		var k checking
		flags.BoolVar(&k.asJSON, "json", false, "print the results as JSON, for a gradebook")
		flags.BoolVar(&k.watch, "watch", false, "check one program again at every save, until Ctrl-C")
		declarePythonFlag(flags, &k.options.Python)
		return func(c console, paths []string) error {
			k.console = c
			ctx, stop := interruptible()
			defer stop()
			err := k.run(ctx, paths)
			if errors.Is(err, context.Canceled) {
				return errors.New("the check was interrupted")
			}
			return err
		}
	},
}

func declarePythonFlag(flags *pflag.FlagSet, python *string) {
	flags.StringVar(python, "python", "", "the `command` or path of the Python to use (default: that of 'python -m turtlelife', or the newest)")
}

// checking is one use of the command.
type checking struct {
	console
	asJSON, watch bool
	options       check.Options
	checker       *check.Checker
}

func (k *checking) run(ctx context.Context, paths []string) (err error) {
	if len(paths) == 0 || slices.Contains(paths, "") {
		return usagef("expected the name of a Python file, or of a folder of them")
	}
	files, _, err := program.List(paths)
	if err != nil {
		return err
	}
	if k.watch && (k.asJSON || len(files) != 1) {
		return usagef("--watch takes one program, and no --json")
	}
	k.options.NoSearch = len(files) > 1 && !k.asJSON // a table has no lines
	if k.checker, err = check.New(ctx, k.options); err != nil {
		return err
	}
	if k.watch {
		return k.atEverySave(ctx, files[0])
	}
	return k.once(ctx, paths)
}

func (k *checking) once(ctx context.Context, paths []string) error {
	results, err := k.checker.Files(ctx, paths, terminal.Progress(k.stderr, "Checked"))
	if err != nil {
		return err
	}
	switch {
	case k.asJSON:
		err = check.WriteJSON(k.stdout, results)
	case len(results) == 1 && results[0].File == paths[0]:
		r := results[0]
		check.WriteReport(k.stdout, r)
		if r.Status == check.Fail && r.Exercise == "life" && r.Clicking.Status == check.Pass {
			fmt.Fprintf(k.stdout, "To watch it one generation at a time: %s try %s\n", ownCommand(), asTyped(r.File))
		}
		if k.watch { // a long report has pushed its first lines off the screen
			fmt.Fprintln(k.stdout)
			check.WriteVerdict(k.stdout, r)
			check.WriteNext(k.stdout, r)
		}
	default:
		check.WriteTable(k.stdout, results)
		_, skipped, _ := program.List(paths) // Files has met any error
		program.WriteSkipped(k.stdout, skipped)
	}
	if err == nil && slices.ContainsFunc(results, func(r check.Result) bool { return r.Status != check.Pass }) {
		return errReported
	}
	return err
}
