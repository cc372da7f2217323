// Playing in a window, in a browser tab, or else in the console.

package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"

	"github.com/spf13/pflag"

	"turtlelife/turtle"
)

// windowChoice is the environment variable that tells turtle how to show its window.
const windowChoice = "TURTLE_WINDOW"

// declareBrowserFlag declares --browser, which is short for TURTLE_WINDOW=browser.
func declareBrowserFlag(flags *pflag.FlagSet) {
	flags.BoolFunc("browser", "show the window in a browser tab, and print its address", func(text string) error {
		wanted, err := strconv.ParseBool(text)
		if !wanted {
			return err
		}
		return os.Setenv(windowChoice, "browser")
	})
}

// inWindowOrConsole plays a game in a window. If none can open, it says why
// and plays in the console.
func inWindowOrConsole(c console, inWindow func(*turtle.Screen), inConsole func() error) error {
	choice := os.Getenv(windowChoice)
	if choice == "" && isPiped(c.stdin) {
		// A script's lines are meant for the console game, and nobody would close a tab.
		if err := os.Setenv(windowChoice, "native"); err != nil {
			return err
		}
		defer func() { _ = os.Unsetenv(windowChoice) }()
	}

	err := turtle.Run(func(wn *turtle.Screen) {
		stayAliveInBackground()
		inWindow(wn)
	})
	if !errors.Is(err, turtle.ErrNoWindow) {
		return err
	}
	if choice != "browser" {
		err = fmt.Errorf("%w; or add --browser, to play in a browser tab", err)
	}
	complain(c.stderr, err)
	fmt.Fprintln(c.stderr, "Playing in the console instead.")
	return inConsole()
}

// isPiped reports whether stdin is a pipe or a file, and not a person or nothing at all.
func isPiped(stdin io.Reader) bool {
	file, ok := stdin.(*os.File)
	if !ok {
		return true
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice == 0 && !isGitBash(file)
}
