// Package pyrunner plays a student's Python program for Life as a person
// would, with no window, and records its cells. standin/ is the Python side.
package pyrunner

import (
	"context"
	"embed"

	"turtlelife/game/check/internal/python"
	"turtlelife/game/check/internal/runner"
	"turtlelife/turtle/tkcolor"
)

//go:embed standin/*.py standin/keys.txt
var standin embed.FS

// A Runner is a runner.Runner that can also be given an edited copy of its program, with SetSource.
type Runner struct{ *python.Session }

// Open returns a runner for a program, whose StandIn and Answer it fills in.
func Open(program python.Program) (*Runner, error) {
	program.StandIn, program.Answer = standin, colour
	session, err := python.Open(program)
	if err != nil {
		return nil, err
	}
	return &Runner{session}, nil
}

// Play runs the program from its first line.
func (r *Runner) Play(ctx context.Context, script runner.Script) (*runner.Recording, error) {
	recording := &runner.Recording{}
	return recording, r.Session.Play(ctx, script, recording)
}

// colour returns one of Tk's colours as 0xRRGGBB, or nil.
func colour(name string) any {
	if c, ok := tkcolor.Lookup(name); ok {
		return int(c.R)<<16 | int(c.G)<<8 | int(c.B)
	}
	return nil
}
