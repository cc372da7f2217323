// Package pyrunner runs a student's Python program for Life with no window,
// for package player. standin/ is the Python side.
package pyrunner

import (
	"context"
	"embed"

	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/player/event"
	"turtlelife/game/check/internal/player/python"
	"turtlelife/game/internal/tkcolor"
)

//go:embed standin/*.py standin/keys.txt
var standin embed.FS

// A Runner is a player.Runner that can also be given an edited copy of its program.
type Runner struct {
	session *python.Session
	source  string
}

// Open returns a runner for a program, whose StandIn and Answer it fills in.
func Open(program python.Program) (*Runner, error) {
	program.StandIn, program.Answer = standin, color
	session, err := python.Open(program)
	if err != nil {
		return nil, err
	}
	return &Runner{session, program.Source}, nil
}

// SetSource replaces the program's text, from the next run on.
func (r *Runner) SetSource(source string) error {
	r.source = source
	return r.session.SetSource(source)
}

// Close ends Python, and removes its folder.
func (r *Runner) Close() error { return r.session.Close() }

// Start runs the program from its first line.
func (r *Runner) Start(ctx context.Context, seed int) (player.Run, error) {
	return &run{ctx: ctx, session: r.session}, r.session.Begin(ctx, map[string]int{"seed": seed})
}

type run struct {
	ctx     context.Context
	session *python.Session
	waiting bool // for an order
	over    bool
	ending  player.Ending
	err     error
}

func (r *run) Next() (event.Event, bool) {
	var e *event.Event
	if e, r.err = r.session.Next(r.ctx, &r.ending); e == nil {
		r.over = true
		return event.Event{}, false
	}
	r.waiting = !e.OneWay
	return *e, true
}

func (r *run) Send(order event.Order) {
	r.waiting = false
	r.session.Send(order)
}

func (r *run) Stop() (player.Ending, error) {
	for !r.over {
		if r.waiting {
			r.Send(event.Order{Stop: true})
		}
		r.Next()
	}
	return r.ending, r.err
}

// color returns one of Tk's colors as 0xRRGGBB, or nil.
func color(name string) any {
	if c, ok := tkcolor.Lookup(name); ok {
		return int(c.R)<<16 | int(c.G)<<8 | int(c.B)
	}
	return nil
}
