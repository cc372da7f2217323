//go:build !cgo

package window

import "fmt"

// Run explains that this build has no window.
// Go turns cgo off without a word where it finds no C compiler.
func Run(func(*Window)) error {
	return fmt.Errorf("%w: this program was built without cgo, which OpenGL needs. "+
		"Install a C compiler (on Debian or Ubuntu, run .ci/setup) and build it again with CGO_ENABLED=1", ErrUnavailable)
}
