// Package check runs a student's program for an exercise, holds what it shows
// against the real game, and explains what differs.
//
// It is no sandbox: the program can do whatever the user can.
package check

import (
	"context"
	"fmt"
	"strings"
	"time"

	"turtlelife/game/check/internal/python"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/runner"
)

// Options says how to check. The zero value suits one program on its owner's computer.
type Options struct {
	Python string // the command or path of the Python to use; the newest found if empty
	Guard  bool   // stop a Python program that writes outside its folder or opens a connection
	Serial bool   // give a program one process at a time, since the caller checks many at once
}

// A Checker checks programs. Many goroutines may use one at once.
type Checker struct {
	options  Options
	python   python.Interpreter
	noPython error // why there is none
	limits   runner.Limits
	perFile  time.Duration
}

// New returns a checker. A missing Python is an error only if one was chosen,
// since a Go program needs none.
func New(ctx context.Context, options Options) (*Checker, error) {
	c := &Checker{
		options: options, perFile: 10 * time.Minute,
		limits: runner.Limits{Work: 5 * time.Second, Wait: 20 * time.Second, Output: 1 << 20, Memory: 512 << 20},
	}
	c.python, c.noPython = python.Find(ctx, options.Python)
	if c.noPython != nil && (options.Python != "" || ctx.Err() != nil) {
		return nil, c.noPython
	}
	return c, nil
}

// A Program is what a student handed in.
type Program struct {
	Path   string // as the report is to name it
	Source string
	Home   string // the absolute path of the folder that holds any modules of its own
}

// Check returns the verdict on a program; Locate can then add the line of a slip.
// When it returns, even because ctx is done, it has ended the processes that it
// started and removed their temporary folders.
func (c *Checker) Check(ctx context.Context, p Program) Result {
	ctx, cancel := context.WithTimeoutCause(ctx, c.perFile,
		fmt.Errorf("the check was stopped at its limit of %g seconds for one file", c.perFile.Seconds()))
	defer cancel()
	way := c.choose(p)
	r, err := way.check(ctx, p)
	if err != nil {
		r = result.NotChecked(way.exercise, result.CannotTell(sentence(err.Error())))
	}
	r.File, r.Language = p.Path, way.language
	if way.language == result.Python {
		r.Version = c.python.Version
	}
	return r
}

// sentence gives text a capital letter and a full stop.
func sentence(text string) string {
	return strings.ToUpper(text[:1]) + strings.TrimSuffix(text[1:], ".") + "."
}
