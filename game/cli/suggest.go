// Guessing what a mistyped word was meant to be.

package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"turtlelife/game/internal/text/spell"
	"turtlelife/game/pattern"
)

// suggest returns the name that word is a near miss for, or "". It prefers a
// name that has word in it, as simkin-gun has gun.
func suggest(word string, names []string) string {
	holders := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !strings.Contains(name, word) })
	if len(holders) > 0 {
		names = holders
	}
	if nearest, isClose := spell.Nearest(word, names); isClose || len(holders) > 0 {
		return nearest
	}
	return ""
}

func commandNames() []string {
	var names []string
	for _, cmd := range commands()[1:] {
		names = append(names, cmd.name)
	}
	return names
}

func unknownFlag(flags *pflag.FlagSet, err *pflag.NotExistError) error {
	typed := "--" + err.GetSpecifiedName()
	if letters := err.GetSpecifiedShortnames(); letters != "" {
		typed = "-" + letters
	}
	name, _, _ := strings.Cut(strings.TrimLeft(typed, "-"), "=")
	names := []string{"help"}
	flags.VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
	if nearest := suggest(name, names); nearest != "" {
		return usagef("there is no flag %s; the nearest is --%s", typed, nearest)
	}
	return usagef("there is no flag %s", typed)
}

// misplacedCommand returns an error if the game was given several words, and
// the first looks like a command: one that is mistyped, or follows a flag.
func misplacedCommand(words []string) error {
	if len(words) < 2 {
		return nil
	}
	if name := suggest(words[0], commandNames()); name != "" {
		return usagef("did you mean 'turtlelife %s ...'? A command goes first, before any flag", name)
	}
	return nil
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
	var names []string
	for _, builtin := range pattern.Builtins() {
		names = append(names, builtin.Name)
	}
	if e.mayBeCommand {
		names = append(names, commandNames()...)
	}

	message := fmt.Sprintf("there is no file or built-in pattern %q; ", e.name)
	switch nearest := suggest(word, names); {
	case nearest == "":
		return message + "'turtlelife patterns' lists the built-in ones"
	case slices.Contains(commandNames(), nearest):
		return message + "the nearest command is 'turtlelife " + nearest + "'"
	default:
		return message + "the nearest pattern is " + nearest + ", and 'turtlelife patterns' lists them all"
	}
}
