// Package native shows a window of the system's own, through faiface/pixel.
// It is the only package that imports pixel or GLFW.
//
// Waiting for an event blocks every other call to pixel, so one goroutine makes
// them all (see loop.go). A window's methods leave their requests for it.
package native

import (
	"fmt"

	"turtlelife/turtle/internal/window"
)

// ErrNoDisplay is what Run returns where no program could open a window.
var ErrNoDisplay = fmt.Errorf("%w: there is no display that OpenGL can use", window.ErrUnavailable)
