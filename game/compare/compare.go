// Package compare prints Python beside the Go that does the same job.
//
// The Python is the twin in the folder python, or a student's own file. The Go
// is the embedded source of packages game and lightsout. README.md has the
// whole walk-through.
package compare

//go:generate go test -run TestReadmeIsCurrent . -update

import (
	_ "embed"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"turtlelife/game/internal/textfile"
	"turtlelife/turtle/spell"
)

// Twin is the finished assignment as one Python file.
//
//go:embed python/life.py
var Twin string

//go:embed python/lightsout.py
var labTwin string

// ErrUnknownFunc is what Print's error matches when no pair is called Options.Func.
var ErrUnknownFunc = errors.New("there is no function")

// Options say what Print shows, and how.
type Options struct {
	File  string // a Python file to show in place of the twin, if not empty
	Func  string // the only function to show, if not empty
	Width int    // the columns to fit into; fewer than 20 count as 20
	Color bool   // whether to write a terminal's colour codes
}

// Print writes each Python function beside its Go counterpart, with notes.
// If it returns an error, it has written nothing.
func Print(w io.Writer, options Options) error {
	chosen := topics
	if options.Func != "" {
		only, err := findTopic(options.Func)
		if err != nil {
			return err
		}
		chosen = []topic{only}
	}

	pairs := twinPairs(chosen)
	if options.File != "" {
		text, err := textfile.ReadFile(options.File)
		if err != nil {
			return err
		}
		if pairs, err = studentPairs(chosen, parsePython(options.File, text)); err != nil {
			return fmt.Errorf("%s: %w", options.File, err)
		}
	}

	page := page{w: w, width: max(options.Width, narrowest), color: options.Color}
	page.print(pairs)
	return nil
}

// findTopic returns the topic that shows the Python or Go function called name.
func findTopic(name string) (topic, error) {
	var names []string
	for _, t := range topics {
		if slices.ContainsFunc(slices.Concat(t.pythonNames(), t.goNames()), sameNameAs(name)) {
			return t, nil
		}
		names = append(names, t.name)
	}
	nearest, _ := spell.Nearest(name, names)
	return topic{}, fmt.Errorf("%w %.60q to compare; the nearest is %s\nThe names are: %s",
		ErrUnknownFunc, name, nearest, strings.Join(names, ", "))
}

var otherSpellings = strings.NewReplacer("_", "", "-", "", " ", "",
	"neighbour", "neighbor", "initialise", "initialize")

// sameNameAs returns a test for name, by which get_neighbours is getNeighbors.
func sameNameAs(name string) func(other string) bool {
	plain := func(name string) string { return otherSpellings.Replace(strings.ToLower(name)) }
	name = plain(name)
	return func(other string) bool { return plain(other) == name }
}
