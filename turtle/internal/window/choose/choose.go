//go:build !js

// Package choose picks the way of showing the window.
package choose

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	"turtlelife/turtle/internal/window"
	"turtlelife/turtle/internal/window/native"
	"turtlelife/turtle/internal/window/tab"
)

// Run opens a window, passes it to use, and returns when it has closed.
// use must not block. Call Run from the main goroutine.
func Run(use func(window.Window)) error {
	choice := os.Getenv("TURTLE_WINDOW")
	switch choice {
	case "browser":
		return tab.Run(use)
	case "", "native":
	default:
		return fmt.Errorf(`TURTLE_WINDOW is %q, but can only be "browser", "native" or not set`, choice)
	}

	err := native.Run(use)
	switch {
	case err == nil:
		return nil
	case !tab.HasDesktop(), errors.Is(err, native.ErrNoDisplay) && os.Getenv("WAYLAND_DISPLAY") == "":
		return fmt.Errorf("%w: %s", window.ErrUnavailable, whyNoDisplay())
	case choice == "native":
		return err
	}
	return tab.Run(use)
}

func whyNoDisplay() string {
	const remedy = "Run this on a desktop, or connect with ssh -X"
	switch display := os.Getenv("DISPLAY"); {
	case runtime.GOOS == "windows" || runtime.GOOS == "darwin":
		return "there is no display. Run this on a desktop"
	case display == "":
		return "there is no display (DISPLAY is not set). " + remedy
	default:
		return fmt.Sprintf("the display %q does not answer. %s", display, remedy)
	}
}
