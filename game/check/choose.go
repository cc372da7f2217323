// Deciding a program's language and exercise.

package check

import (
	"context"

	"turtlelife/game/check/internal/golang"
	"turtlelife/game/check/internal/lab"
	"turtlelife/game/check/internal/result"
)

// A way is how one kind of program is checked. An error from check means that it could not be run.
type way struct {
	exercise, language string
	check              func(context.Context, Program) (Result, error)
}

func (c *Checker) choose(p Program) way {
	if golang.IsGo(p.Path, p.Source) {
		return way{result.Life, result.Go, c.checkGoLife}
	}
	if lab.Is(p.Source) {
		return way{result.LightsOut, result.Python, c.checkLab}
	}
	return way{result.Life, result.Python, c.checkPythonLife}
}
