// Life, in Go.

package check

import (
	"context"
	"errors"
	"path/filepath"

	"turtlelife/game/check/internal/golang"
	"turtlelife/game/check/internal/life"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/runner"
	"turtlelife/game/check/internal/trouble"
)

func (c *Checker) checkGoLife(ctx context.Context, p Program) (Result, error) {
	tool, err := golang.Find()
	if err != nil {
		return Result{}, err
	}
	built, err := tool.Build(ctx, golang.Program{
		Name: filepath.Base(p.Path), Source: p.Source, Home: p.Home, Limits: c.limits, Guard: c.options.Guard,
	})
	if refusal, ok := errors.AsType[*golang.Refusal](err); ok {
		problem, _ := trouble.Explain(refusal.Outcome, c.limits)
		return result.NotChecked(result.Life, problem), nil
	} else if err != nil {
		return Result{}, err
	}
	defer func() { _ = built.Close() }() // a folder that will not go changes no verdict

	r, err := life.Check(ctx, life.Program{
		Open:     func() (runner.Runner, error) { return built.Runner(), nil },
		Language: result.Go, Limits: c.limits, Serial: c.options.Serial,
	})
	built.Advise(&r)
	r.Version = built.Version()
	return r, err
}
