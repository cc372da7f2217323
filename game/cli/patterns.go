// turtlelife patterns, and finding the pattern that a PATTERN argument names.

package cli

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"turtlelife/game/pattern"
	"turtlelife/turtle/spell"
)

var patternsCommand = command{
	name:    "patterns",
	summary: "list the built-in patterns",
	about: "Lists the built-in patterns. Each name can be the PATTERN of 'turtlelife' or\n" +
		"'turtlelife run'. The descriptions are for the constant boundary.",
	example: "turtlelife patterns\nturtlelife pulsar",
	setup:   func(*flag.FlagSet) action { return listPatterns },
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

// load reads the pattern that name stands for. A file comes before a built-in
// pattern of the same name, so that a new built-in never hides anyone's file.
func (f *lifeFlags) load(c console, name string) (pattern.Pattern, error) {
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
	return pattern.ReadFile(name)
}

func sourceName(name string) string {
	if name == "-" {
		return "stdin"
	}
	return name
}

// unknownName is the error for a word that is neither a file nor a built-in pattern.
type unknownName struct {
	name         string
	mayBeCommand bool // the word came straight after "turtlelife"
}

// Error works out the suggestion. If load did, the commands would be defined
// in terms of themselves, which Go does not allow.
func (e unknownName) Error() string {
	word, _, _ := strings.Cut(strings.ToLower(e.name), ".")
	var names, commandNames []string
	for _, builtin := range pattern.Builtins() {
		names = append(names, builtin.Name)
	}
	if e.mayBeCommand {
		for _, cmd := range commands()[1:] {
			commandNames = append(commandNames, cmd.name)
		}
	}

	message := fmt.Sprintf("there is no file or built-in pattern %q; the nearest ", e.name)
	nearest := nearestName(word, append(names, commandNames...))
	if slices.Contains(commandNames, nearest) {
		return message + "command is 'turtlelife " + nearest + "'"
	}
	return message + "pattern is " + nearest + ", and 'turtlelife patterns' lists them all"
}

// nearestName prefers a name that has word in it, as simkin-gun has gun.
func nearestName(word string, names []string) string {
	holders := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !strings.Contains(name, word) })
	if len(holders) > 0 {
		names = holders
	}
	return spell.Nearest(word, names)
}
