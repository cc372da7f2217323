// Deciding a program's language and exercise.

package check

import (
	"context"

	"turtlelife/game/check/internal/result"
)

// A way is how one kind of program is checked. An error from check means that it could not be run.
type way struct {
	exercise, language string
	check              func(context.Context, Program) (Result, error)
}

func (c *Checker) choose(_ Program) way {
	return way{result.Life, result.Python, c.checkPythonLife}
}
