// Package player plays a student's Python program as a person would, on a
// stand-in turtle module, and returns a film of its cells. It judges nothing.
package player

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

//go:embed standin/*.py
var standin embed.FS

// Limits says when a program is stopped.
type Limits struct {
	Work   time.Duration // processor time with no draw or pause
	Wait   time.Duration // time on the clock with no draw or pause
	Output int           // bytes printed with no draw or pause
	Memory int           // bytes
}

// A Program is a student's file, and what is needed to play it.
type Program struct {
	Python string // from FindPython
	Source string
	Home   string // the folder that holds any modules of its own
	Limits Limits
	Colour func(name string) (rgb int, ok bool) // looks up one of Tk's colour names
}

// A Player plays one program, again and again, in a temporary folder.
type Player struct {
	program Program
	folder  string
	python  *process // nil until it is needed, and after it has ended
}

// New makes the temporary folder. Close removes it.
func New(program Program) (*Player, error) {
	folder, err := os.MkdirTemp("", "turtlelife-check-")
	if err != nil {
		return nil, fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	p := &Player{program: program, folder: folder}
	if p.folder, err = filepath.Abs(folder); err == nil {
		err = errors.Join(os.CopyFS(folder, standin), os.WriteFile(p.copy(), []byte(program.Source), 0o600))
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot fill the temporary folder: %w", err), os.RemoveAll(folder))
	}
	return p, nil
}

func (p *Player) copy() string { return filepath.Join(p.folder, "program.py") }

// Close ends Python and whatever it started, and removes the folder.
func (p *Player) Close() error {
	p.stop()
	// The program may have made a folder that cannot be emptied as it is.
	_ = filepath.WalkDir(p.folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	return os.RemoveAll(p.folder)
}

func (p *Player) stop() {
	if p.python != nil {
		p.python.stop()
		p.python = nil
	}
}

// Play runs the program from its first line. Whatever the program does is in
// the film; an error means that it could not be played, or that ctx is done.
func (p *Player) Play(ctx context.Context, order Order) (*Film, error) {
	folder, err := os.MkdirTemp(p.folder, "run-") // so that no run finds the last one's files
	if err != nil {
		return nil, err
	}
	if err := p.getReady(ctx); err != nil {
		return nil, err
	}
	limits, began := p.program.Limits, time.Now()
	if order.Silence == 0 {
		order.Silence = limits.Work
	}
	p.python.send(struct {
		Order
		Folder      string  `json:"folder"`
		Seconds     float64 `json:"seconds"`
		Silence     float64 `json:"silence"`
		WaitSeconds float64 `json:"waitSeconds"`
		OutputBytes int     `json:"outputBytes"`
	}{order, folder, limits.Work.Seconds(), order.Silence.Seconds(), limits.Wait.Seconds(), limits.Output})

	for {
		message, err := p.python.receive(ctx, limits.Wait)
		switch {
		case ctx.Err() != nil:
			return nil, context.Cause(ctx)
		case errors.Is(err, errSilent):
			p.stop()
			return &Film{End: Hung}, nil
		case err != nil:
			p.stop()
			return &Film{End: Died}, nil
		case message.Film != nil:
			message.Film.Took = time.Since(began)
			return message.Film, nil
		case message.Colour != nil:
			p.answerColour(*message.Colour)
		}
	}
}

func (p *Player) answerColour(name string) {
	if rgb, ok := p.program.Colour(name); ok {
		p.python.send(rgb)
	} else {
		p.python.send(nil)
	}
}

// startingTime is how long Python may take to start on a busy computer.
const startingTime = time.Minute

// getReady waits until Python can take an order. If the last run could only
// be stopped by ending Python, it starts another.
func (p *Player) getReady(ctx context.Context) (err error) {
	if p.python != nil && p.python.ready(ctx, p.program.Limits.Wait) {
		return nil
	}
	p.stop()
	if p.python, err = start(p.program, p.folder, p.copy()); err != nil {
		return fmt.Errorf("cannot start Python: %w", err)
	}
	python := p.python
	if python.ready(ctx, startingTime) {
		return nil
	}
	p.stop()
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return fmt.Errorf("cannot start Python: %s", python.lastWords())
}
