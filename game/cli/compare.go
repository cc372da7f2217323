// turtlelife compare: Python and Go side by side.

package cli

import (
	"errors"
	"fmt"
	"os"
	"strconv"

	"github.com/spf13/pflag"

	"turtlelife/game/compare"
	"turtlelife/game/internal/text/terminal"
)

var compareCommand = command{
	name:    "compare",
	args:    "[FILE.py]",
	summary: "show Python and Go side by side",
	about:   aboutCompare(),
	example: "turtlelife compare --func selectCells\n" +
		"turtlelife compare my_name.py | less\n" +
		"turtlelife compare --given --html > compare.html",
	setup: setUpCompare,
}

func aboutCompare() string {
	const ownFile = "With FILE.py, your own functions stand on the left, matched by name. The file\n" +
		"is only read, never run."
	if compare.Twin == "" {
		return "Shows each function that the course gives beside the Go that does the same job,\n" +
			"with notes on how the languages differ. This student edition holds no answers.\n" + ownFile
	}
	return "Shows each function of a finished Python version, the twin, beside the Go that\n" +
		"does the same job, with notes on how the languages differ. This is a full\n" +
		"solution to the assignment, unless you add --given.\n" + ownFile
}

func setUpCompare(flags *pflag.FlagSet) action {
	only := flags.String("func", "", "show only the function called `NAME`")
	onlyGiven := flags.Bool("given", false, "show only what the course gives, with no answers")
	html := flags.Bool("html", false, "print one web page, for a projector, a phone or paper")
	python := flags.Bool("python", false, "print the twin for Python to run (teacher's edition only)")

	return func(c console, args []string) error {
		file, err := atMostOne(args, "file")
		switch {
		case err != nil:
			return err
		case flags.Changed("func") && *only == "":
			return usagef("--func needs the name of a function, such as selectCells")
		case *python && (compare.Twin == "" || *onlyGiven):
			return usagef("--python prints the finished assignment, which the student edition and --given leave out; " +
				"'turtlelife starter my_name.py' writes the blank one")
		case *python && (file != "" || *only != "" || *html):
			return usagef("--python prints the whole twin, so it takes no file, no --func and no --html")
		case *python:
			fmt.Fprint(c.stdout, compare.Twin)
			return nil
		}

		err = compare.Print(c.stdout, compare.Options{
			File:  file,
			Func:  *only,
			Given: *onlyGiven,
			HTML:  *html,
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
