// Life, in Python.

package check

import (
	"context"

	"turtlelife/game/check/internal/life"
	"turtlelife/game/check/internal/pyrunner"
	"turtlelife/game/check/internal/python"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/runner"
)

func (c *Checker) checkPythonLife(ctx context.Context, p Program) (Result, error) {
	if c.noPython != nil {
		return Result{}, c.noPython
	}
	return life.Check(ctx, life.Program{
		Open:     func() (runner.Runner, error) { return pyrunner.Open(c.pythonProgram(p)) },
		Language: result.Python, Limits: c.limits, Serial: c.options.Serial,
	})
}

// pythonProgram lacks only an exercise's stand-in.
func (c *Checker) pythonProgram(p Program) python.Program {
	return python.Program{Python: c.python, Source: p.Source, Home: p.Home, Limits: c.limits, Guard: c.options.Guard}
}
