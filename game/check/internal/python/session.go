// Package python finds the user's Python, and runs a student's file in it
// again and again, within limits. harness/ is the Python side. Each exercise
// adds a stand-in for the module that its programs draw with.
package python

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"turtlelife/game/check/internal/process"
	"turtlelife/game/check/internal/runner"
)

//go:embed harness/*.py
var harness embed.FS

// A Program is a student's file, and what is needed to run it.
type Program struct {
	Python Interpreter
	Source string
	Home   string // the folder that holds any modules of its own
	Limits runner.Limits
	Guard  bool // stop it if it reaches outside its folder

	StandIn fs.FS                     // holds standin/main.py, which defines Play, a subclass of harness.run.Run
	Answer  func(question string) any // replies to the stand-in's link.ask, if it uses that
}

// A Session runs one program in a temporary folder. It belongs to one goroutine.
type Session struct {
	Trace bool // fill in Outcome.Ran, which makes a run several times slower

	program Program
	folder  string
	python  *process.Process // nil until it is needed, and after it has ended
}

// Open makes the temporary folder. Close removes it.
func Open(program Program) (*Session, error) {
	folder, err := process.NewFolder()
	if err != nil {
		return nil, err
	}
	s := &Session{program: program, folder: folder}
	if err := errors.Join(os.CopyFS(folder, harness), os.CopyFS(folder, program.StandIn), s.SetSource(program.Source)); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot fill the temporary folder: %w", err), s.Close())
	}
	return s, nil
}

// SetSource replaces the program's text, from the next run on. It starts no new Python.
func (s *Session) SetSource(source string) error {
	return os.WriteFile(s.file(), []byte(source), 0o600)
}

func (s *Session) file() string { return filepath.Join(s.folder, "program.py") }

// Close ends Python and whatever it started, and removes the folder.
func (s *Session) Close() error {
	s.stop()
	return process.RemoveFolder(s.folder)
}

func (s *Session) stop() {
	if s.python != nil {
		s.python.Stop()
		s.python = nil
	}
}

// A message has one of these, or none if it only shows that Python is alive.
type message struct {
	Ready     bool
	Question  *string
	Recording json.RawMessage
}

// Play runs the program from its first line, in an empty folder. The stand-in
// gets script, and what it sends back goes into recording, which should embed a
// runner.Outcome. An error means that Python could not run, or that ctx is done.
func (s *Session) Play(ctx context.Context, script, recording any) error {
	folder, err := os.MkdirTemp(s.folder, "run-") // so that no run finds the last one's files
	if err != nil {
		return err
	}
	if err := s.getReady(ctx); err != nil {
		return err
	}
	limits := s.program.Limits
	s.python.Send(map[string]any{
		"script": script, "folder": folder, "trace": s.Trace,
		"work": limits.Work.Seconds(), "wait": limits.Wait.Seconds(), "output": limits.Output,
	})
	for {
		// One huge sum can keep the harness's own watch from running, so this side keeps one too.
		// It can only go by the clock, so it leaves room for a busy computer.
		var m message
		err := s.python.Receive(ctx, 3*limits.Wait, &m)
		switch {
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case errors.Is(err, process.ErrSilent):
			return s.endAs(runner.Hung, recording)
		case err != nil:
			return s.endAs(runner.Died, recording)
		case m.Recording != nil:
			return json.Unmarshal(m.Recording, recording)
		case m.Question != nil:
			s.python.Send(s.program.Answer(*m.Question))
		}
	}
}

func (s *Session) endAs(end runner.End, recording any) error {
	s.stop()
	return json.Unmarshal(fmt.Appendf(nil, `{"end": %q}`, end), recording)
}

// startingTime is how long Python may take to start on a busy computer.
const startingTime = time.Minute

const boot = `import sys; sys.path[:] = [sys.argv[1]] + [folder for folder in sys.path if folder]; ` +
	`from harness.main import main; main(*sys.argv[1:])`

// getReady waits until Python can take a script. If the last run could only
// be stopped by ending Python, it starts another.
func (s *Session) getReady(ctx context.Context) (err error) {
	if s.python != nil && s.ready(ctx, s.program.Limits.Wait) {
		return nil
	}
	s.stop()
	p := s.program
	cmd := exec.Command(p.Python.Path, "-c", boot, s.folder, s.file(), p.Home, fmt.Sprint(p.Limits.Memory), fmt.Sprint(p.Guard))
	cmd.Dir = s.folder
	cmd.Env = append(os.Environ(),
		"DISPLAY=", "TMPDIR="+s.folder, "TEMP="+s.folder, "TMP="+s.folder,
		"PYTHONHASHSEED=0", "PYTHONINSPECT=", "PYTHONOPTIMIZE=", "PYTHONWARNINGS=ignore", "PYTHONPYCACHEPREFIX=",
		"OPENBLAS_NUM_THREADS=1", // numpy's threads would use up the memory limit
	)
	var stderr strings.Builder // the harness shuts this before it runs the program
	cmd.Stderr = &stderr
	if s.python, err = process.Start(cmd, p.Limits.Memory); err != nil {
		return fmt.Errorf("cannot start Python: %w", err)
	}
	if s.ready(ctx, startingTime) {
		return nil
	}
	s.stop()
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return fmt.Errorf("cannot start Python: %s", process.LastLine(stderr.String()))
}

// ready reports whether Python asks for a script, and has not ended instead.
func (s *Session) ready(ctx context.Context, within time.Duration) bool {
	for {
		var m message
		if err := s.python.Receive(ctx, within, &m); err != nil || m.Question != nil { // a program that is being stopped gets no answer
			return false
		}
		if m.Ready {
			return true
		}
	}
}
