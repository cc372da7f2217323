// turtlelife compare: Python and Go side by side.

package cli

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strconv"

	"turtlelife/game/compare"
	"turtlelife/game/internal/terminal"
)

var compareCommand = command{
	name:    "compare",
	args:    "[FILE.py]",
	summary: "show Python and Go side by side",
	about: "Shows each function of a finished Python version, the twin, beside the Go that\n" +
		"does the same job, with notes on how the languages differ. This is a full\n" +
		"solution to the assignment. With FILE.py, your own functions take the twin's\n" +
		"place, matched by name. The file is only read, never run.",
	example: "turtlelife compare --func selectCells\n" +
		"turtlelife compare my_name.py | less\n" +
		"turtlelife compare --python > life.py",
	setup: setUpCompare,
}

func setUpCompare(flags *flag.FlagSet) action {
	only := flags.String("func", "", "show only the function called `NAME`")
	python := flags.Bool("python", false, "print the twin as a file that Python can run")

	return func(c console, args []string) error {
		file, err := atMostOne(args, "file")
		switch {
		case err != nil:
			return err
		case given(flags, "func") && *only == "":
			return usagef("--func needs the name of a function, such as selectCells")
		case *python && (file != "" || *only != ""):
			return usagef("--python prints the whole twin, so it takes no file and no --func")
		case *python:
			fmt.Fprint(c.stdout, compare.Twin)
			return nil
		}

		err = compare.Print(c.stdout, compare.Options{
			File:  file,
			Func:  *only,
			Width: pageWidth(c),
			Color: terminal.TakesEscapes(c.stdout) && os.Getenv("NO_COLOR") == "",
		})
		if errors.Is(err, compare.ErrUnknownFunc) {
			return usageError{err}
		}
		return err
	}
}

// pageWidth returns the number of columns that the output will be read in.
func pageWidth(c console) int {
	if columns, isTerminal := terminal.Width(c.stdout); isTerminal {
		return columns
	}
	if columns, err := strconv.Atoi(os.Getenv("COLUMNS")); err == nil && columns > 0 {
		return columns
	}
	// In a pipe to a pager, stderr is still the terminal.
	if columns, isTerminal := terminal.Width(c.stderr); isTerminal {
		return columns
	}
	return 140
}
