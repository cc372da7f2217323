// Playing in a window, or else in the console.

package cli

import (
	"errors"
	"fmt"

	"turtlelife/turtle"
)

// inWindowOrConsole plays a game in a window. If none can open, it says why
// and plays in the console.
func inWindowOrConsole(c console, inWindow func(*turtle.Screen), inConsole func() error) error {
	err := turtle.Run(inWindow)
	if errors.Is(err, turtle.ErrNoWindow) {
		complain(c.stderr, err)
		fmt.Fprintln(c.stderr, "Playing in the console instead.")
		return inConsole()
	}
	return err
}
