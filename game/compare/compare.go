// Package compare prints Python beside the Go that does the same job, for a
// terminal or as a web page.
//
// The Python is the twin (the starter with its blanks filled in), the blank
// starters, or a student's own file. The Go is the embedded source of packages game and
// lightsout. ../manual/comparison.md has the whole walk-through.
package compare

//go:generate go test -run TestTheManualsPageIsCurrent . -update

import (
	"errors"
	"fmt"
	"io"

	"turtlelife/game/internal/text/textfile"
)

// ErrUnknownFunc is what Print's error matches when no pair is called Options.Func.
var ErrUnknownFunc = errors.New("there is no function")

// Options say what Print shows, and how.
type Options struct {
	File   string // a Python file to show in place of the twin, if not empty
	Script string // the address of a script for the web page, if not empty
	Func   string // the only function to show, if not empty
	Width  int    // the columns to fit into; fewer than 20 count as 20
	Color  bool   // whether to write a terminal's colour codes
	Given  bool   // show only what the course gives, as the student edition always does
	HTML   bool   // write one web page, to which Width and Color don't apply
	Home   string // the address of the game, for a link back from the web page, if not empty
}

// Print writes each Python function beside its Go counterpart, with notes.
// If it returns an error, it has written nothing.
func Print(w io.Writer, options Options) error {
	c := wholeCourse()
	if options.Given {
		c = givenCourse()
	}
	chosen := c.topics
	if options.Func != "" {
		only, err := c.findTopic(options.Func)
		if err != nil {
			return err
		}
		chosen = []topic{only}
	}

	pairs := c.ownPairs(chosen)
	if options.File != "" {
		text, err := textfile.ReadFile(options.File)
		if err != nil {
			return err
		}
		if pairs, err = c.studentPairs(chosen, options.File, text); err != nil {
			return fmt.Errorf("%s: %w", options.File, err)
		}
	}

	if options.HTML {
		printHTML(w, options, c.notice, pairs)
		return nil
	}
	page := page{w: w, width: max(options.Width, narrowest), color: options.Color}
	page.printNotice(c.notice)
	page.print(pairs)
	return nil
}
