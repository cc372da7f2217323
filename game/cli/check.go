// turtlelife check: runs students' Python files, and says what is wrong with them.

package cli

import (
	"context"
	"errors"
	"flag"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"turtlelife/game/check"
	"turtlelife/game/internal/terminal"
)

var checkCommand = command{
	name:    "check",
	args:    "PATH...",
	summary: "check students' Python files, and explain what is wrong",
	about: `Plays a student's Python file as a person would, with no window, and holds its
generations against this game's. One file gets a report; several, or a folder,
get a table. The exit code is 0 only if the required parts of every file pass.

It needs Python 3.8 or later. It is no sandbox: a file can do whatever you can.`,
	example: "turtlelife check my_name.py\nturtlelife check submissions --json > marks.json",
	setup: func(flags *flag.FlagSet) action {
		asJSON := flags.Bool("json", false, "print the results as JSON, for a gradebook")
		return func(c console, paths []string) error { return checkFiles(c, paths, *asJSON) }
	},
}

func checkFiles(c console, paths []string, asJSON bool) error {
	if len(paths) == 0 || slices.Contains(paths, "") {
		return usagef("expected the name of a Python file, or of a folder of them")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	results, err := check.Files(ctx, paths, terminal.Progress(c.stderr, "Checked"))
	stop()
	if errors.Is(err, context.Canceled) {
		return errors.New("the check was interrupted")
	} else if err != nil {
		return err
	}

	switch {
	case asJSON:
		if err := check.WriteJSON(c.stdout, results); err != nil {
			return err
		}
	case len(results) == 1 && results[0].File == paths[0]:
		check.WriteReport(c.stdout, results[0])
	default:
		check.WriteTable(c.stdout, results)
	}
	if slices.ContainsFunc(results, func(r check.Result) bool { return r.Status != check.Pass }) {
		return errReported
	}
	return nil
}
