// Reading flags, which may stand before or after a file name.

package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/text/rowcol"
	"turtlelife/game/internal/text/terminal"
)

// parseFlags sets the flags that args name, and returns the other arguments.
func parseFlags(flags *pflag.FlagSet, args []string) ([]string, error) {
	flags.Usage = func() {} // execute prints the help
	err := flags.Parse(withCropValue(args))
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return nil, unknownFlag(flags, unknown)
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return nil, usagef("--%s needs a value", bare.GetSpecifiedName())
	}
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if bad.GetFlag().NoOptDefVal != "" {
			return nil, usagef("--%s takes no value, but was given %q", bad.GetFlag().Name, bad.GetValue())
		}
		return nil, usagef("--%s %q: %w", bad.GetFlag().Name, bad.GetValue(), bad.Unwrap())
	}
	if err != nil && !errors.Is(err, pflag.ErrHelp) {
		return nil, usageError{err}
	}
	return flags.Args(), err
}

// intFlag declares a flag that stores a whole number from least to most in *n.
func intFlag(flags *pflag.FlagSet, n *int, name string, least, most int, usage string) {
	flags.Func(name, usage, func(text string) error {
		value, err := strconv.Atoi(text)
		if err != nil || value < least || value > most {
			return fmt.Errorf("expected a whole number from %d to %d", least, most)
		}
		*n = value
		return nil
	})
}

// placeFlag declares a flag that stores a row and a column in *p.
func placeFlag(flags *pflag.FlagSet, p **grid.Place, name, usage string) {
	flags.Func(name, usage, func(text string) error {
		row, col, ok := rowcol.Parse(text, grid.Size)
		if !ok {
			return fmt.Errorf("expected ROW,COL, each from 0 to %d, such as 3,10", grid.Size-1)
		}
		*p = &grid.Place{I: row, J: col}
		return nil
	})
}

// seedFlag declares --seed. Without the flag the seed is picked at random,
// and is short enough to be typed again.
func seedFlag(flags *pflag.FlagSet) *int {
	seed := rand.IntN(1_000_000)
	intFlag(flags, &seed, "seed", 0, 1<<31-1, "the same `N` gives the same random board")
	return &seed
}

// atMostOne returns the only argument, or "" if there is none.
func atMostOne(args []string, what string) (string, error) {
	switch {
	case len(args) == 0:
		return "", nil
	case len(args) > 1:
		return "", usagef("expected one %s, but got %q and %q", what, args[0], args[1])
	case args[0] == "":
		return "", usagef("the name of the %s is empty", what)
	}
	return args[0], nil
}

// asTyped returns a path as it is to be typed, in quotes if a shell would otherwise take it apart.
func asTyped(path string) string {
	if path = terminal.Plain(path); strings.ContainsAny(path, " '&();") {
		return `"` + path + `"`
	}
	return path
}

// noArguments refuses arguments to a command that takes none.
func noArguments(args []string) error {
	if len(args) > 0 {
		return usagef("this command takes no arguments, but got %q", args[0])
	}
	return nil
}
