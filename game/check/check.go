// Package check runs a student's program for an exercise, holds what it shows against
// the real game, and explains what differs. Every program takes the one way through Check.
package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"turtlelife/game/check/internal/golang"
	"turtlelife/game/check/internal/lab"
	"turtlelife/game/check/internal/life"
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/python"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/run"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/check/internal/search"
	"turtlelife/game/check/internal/trouble"
	"turtlelife/game/internal/source/program"
	"turtlelife/game/starters"
)

// Options says how to check.
type Options struct {
	Python   string // the command or path of the Python to use; if empty, PythonVariable's, or else the newest found
	NoSearch bool   // try no edits to find a line, since only the verdicts are wanted
	Slips    bool   // set Result.Slip too, which takes longer
	Scratch  string // the folder for copies of the programs; the system's temporary one if empty
}

// PythonVariable is the environment variable in which "python -m turtlelife" names its own Python.
const PythonVariable = "TURTLELIFE_PYTHON"

// A Checker checks programs. Many goroutines may use one at once.
type Checker struct {
	options Options
	python  func() (python.Interpreter, error) // looks for it when it is first needed
	limits  run.Limits
	perFile time.Duration
}

// New returns a checker. A missing Python is an error only if one was chosen, since a Go program needs none.
func New(ctx context.Context, options Options) (c *Checker, err error) {
	chosen := cmp.Or(options.Python, os.Getenv(PythonVariable))
	c = &Checker{
		options: options, perFile: 10 * time.Minute,
		python: sync.OnceValues(func() (python.Interpreter, error) { return python.Find(ctx, chosen) }),
		limits: run.Limits{Work: 5 * time.Second, Wait: 10 * time.Second, Output: 1 << 20, Memory: 512 << 20, Disk: 64 << 20, Within: options.Scratch},
	}
	if options.Python != "" {
		_, err = c.python()
	}
	return c, err
}

// Python names the Python that runs programs, by its path and version.
func (c *Checker) Python() string {
	py, _ := c.python()
	return py.Path + " " + py.Version
}

// Check returns the verdict on a program. When it returns, even because ctx
// is done, it has ended the processes that it started and removed their folders.
func (c *Checker) Check(ctx context.Context, p Program) Result {
	ctx, cancel := context.WithTimeoutCause(ctx, c.perFile,
		fmt.Errorf("the check was stopped at its limit of %g seconds for one file", c.perFile.Seconds()))
	defer cancel()
	var r Result
	s, err := c.open(ctx, p)
	if err == nil {
		defer s.Close()
		r = c.judge(s)
		err = s.Err()
	}
	if problem, ok := errors.AsType[life.Problem](err); ok {
		r = result.NotChecked(s.exercise, problem.Part)
	} else if err != nil && r.Status != Fail || r.Status == "" || ctx.Err() != nil {
		r = result.NotChecked(s.exercise, result.CannotTell(sentence(cmp.Or(err, ctx.Err()).Error())))
	}
	r.Settle()
	r.File, r.Language, r.Version = p.Path, s.Language, s.version
	for _, part := range r.ByKey() {
		inNotebook(p.Path, part)
	}
	return r
}

// A subject is a program that is ready to be played and read.
type subject struct {
	life.Program
	exercise, version string
}

// open chooses the language and the exercise, which are set even with an error.
// That is a life.Problem if the program itself keeps it from being run.
func (c *Checker) open(ctx context.Context, p Program) (s subject, err error) {
	name, text := filepath.Base(p.Path), program.Text(p.Source)
	s.Language, s.exercise = result.Python, result.Life
	if golang.IsGo(name, text) {
		s.Language = result.Go
		s.Session, s.Outline, err = golang.Open(ctx, name, p.Source, p.Home, c.limits)
	} else {
		err = c.openPython(ctx, p, &s)
	}
	if refusal, ok := errors.AsType[*golang.Refusal](err); ok {
		part, _ := trouble.Explain(refusal.Ending, c.limits)
		return s, life.Problem{Part: part}
	} else if err != nil {
		return s, err
	}
	s.version = s.Version
	c.addOwnFiles(s.Session, p, s.Language)
	if err = board.SelfTest(); err != nil {
		s.Close()
	}
	return s, err
}

func (c *Checker) openPython(ctx context.Context, p Program, s *subject) error {
	standIn := python.OnTurtle
	if program.ExerciseOf(program.Text(p.Source)) == program.LightsOut {
		standIn, s.exercise = python.OnGraphics, result.LightsOut
	}
	go func() { _ = board.SelfTest() }() // while Python starts
	py, err := c.python()
	if err != nil {
		return err
	}
	if s.Session, err = py.Open(ctx, standIn, c.limits); err != nil {
		return err
	}
	session := s.Session
	s.Name = pythonName(p.Path)
	s.Files, s.Outline = map[string]string{s.Name: p.Source}, func() script.Outline { return python.Read(session, script.Reading{}) }
	return nil
}

// judge has the exercise judge the program, and then looks for the line of its first fault.
func (c *Checker) judge(s subject) Result {
	judge := func() Result { return life.Judge(s.Program) }
	finder := search.Search{Session: s.Session, Given: string(starters.Python()), Tries: 20}
	finder.Read = func(r script.Reading) script.Outline { return python.Read(s.Session, r) }
	if s.exercise == result.LightsOut {
		given, _ := starters.LightsOut()
		judge = func() Result { return lab.Judge(s.Session) }
		finder.Given, finder.Tries = string(given), 80
		finder.Read = func(r script.Reading) script.Outline { return lab.Read(s.Session, r) }
	}
	if c.options.NoSearch {
		finder.Tries = 0
	}
	if c.options.Slips {
		finder.Check = func() Result {
			r := judge()
			r.Settle()
			return r
		}
	}
	r := judge()
	if s.Err() != nil {
		return Result{}
	}
	if s.Language == result.Python {
		finder.Locate(&r)
	}
	r.Settle()
	return r
}

// inNotebook says where a part's line is among a notebook's cells, if the file is one.
func inNotebook(path string, part *Part) {
	if line := cmp.Or(part.Line, part.CrashLine); line > 0 && part.File == "" && (part.Line > 0 || part.CrashFile == "") {
		part.Notebook = program.PlaceInNotebook(path, line)
	}
}

// sentence gives text a capital letter and a full stop.
func sentence(text string) string { return capital(strings.TrimSuffix(text, ".")) + "." }

func capital(text string) string {
	if text == "" {
		return ""
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
