//go:build !cgo

package native

import (
	"fmt"

	"turtlelife/turtle/internal/window"
)

// Run explains that this build has no such window.
// Go turns cgo off without a word where it finds no C compiler.
func Run(func(window.Window)) error {
	return fmt.Errorf("%w: this program was built without cgo, which OpenGL needs. "+
		"Install a C compiler (on Debian or Ubuntu, run .ci/setup) and build it again with CGO_ENABLED=1", window.ErrUnavailable)
}
