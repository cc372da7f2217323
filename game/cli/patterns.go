// turtlelife patterns, and finding the pattern that a PATTERN argument names.

package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"turtlelife/game/internal/source/program"
	"turtlelife/game/pattern"
)

var patternsCommand = command{
	name:    "patterns",
	summary: "list the built-in patterns",
	about: "Lists the built-in patterns. Each name can be the PATTERN of 'turtlelife' or\n" +
		"'turtlelife run'. The descriptions are for the constant boundary.",
	example: "turtlelife patterns\nturtlelife pulsar",
	setup:   func(*pflag.FlagSet) action { return listPatterns },
}

func listPatterns(c console, args []string) error {
	if err := noArguments(args); err != nil {
		return err
	}
	for _, builtin := range pattern.Builtins() {
		about := builtin.Description
		if builtin.Credit != "" {
			about += " (" + builtin.Credit + ")"
		}
		fmt.Fprintf(c.stdout, "%-18s %s\n", builtin.Name, about)
	}
	return nil
}

// load reads the pattern that name stands for, and passes on the reader's doubts.
func (f *lifeFlags) load(c console, name string) (pattern.Pattern, error) {
	p, err := f.find(c, name)
	if p.Note != "" {
		complain(c.stderr, fmt.Errorf("note: %s: %s", sourceName(name), p.Note))
	}
	return p, err
}

// find reads stdin, a file or a built-in pattern. A file comes before a built-in
// pattern of the same name, so that a new built-in never hides anyone's file.
func (f *lifeFlags) find(c console, name string) (pattern.Pattern, error) {
	if name == "-" {
		p, err := pattern.Read(c.stdin)
		if err != nil {
			return p, fmt.Errorf("%s: %w", sourceName(name), err)
		}
		return p, nil
	}

	info, err := os.Stat(name)
	isFile := err == nil && !info.IsDir()
	if p, found := pattern.Find(name); found && !isFile {
		return p, nil
	}
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(name, `/\`) {
		return pattern.Pattern{}, unknownName{name: name, mayBeCommand: f.flags.Name() == "turtlelife"}
	}
	p, err := pattern.ReadFile(name)
	if err != nil && (strings.HasSuffix(name, ".py") || strings.HasSuffix(name, ".ipynb") || program.IsGo(name)) {
		err = fmt.Errorf("%w\nIf it is a program and not a pattern, watch it with 'turtlelife try %s', or check it with 'turtlelife check %[2]s'", err, asTyped(name))
	}
	return p, err
}

func sourceName(name string) string {
	if name == "-" {
		return "stdin"
	}
	return name
}
