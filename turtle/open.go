// Running a program in a window.

package turtle

import (
	"fmt"
	"sync/atomic"
	"time"

	"turtlelife/turtle/internal/window"
	"turtlelife/turtle/internal/window/choose"
)

// windowInUse is set while Run runs: GLFW and the console belong to the whole process.
var windowInUse atomic.Bool

// Run opens a window and runs program in it, as Python runs a script. Call it
// from main. One window can be open at a time.
//
// Where the system's own window can't open, as with no C compiler, the window is
// a tab in the user's browser. TURTLE_WINDOW=browser in the environment asks
// for a tab anywhere, and TURTLE_WINDOW=native for none.
//
// The window closes when program returns, so end with [Screen.Mainloop] to keep
// it up. If the user closes the window, Mainloop returns. At any other point the
// program ends quietly, with its deferred calls run, and Run returns nil.
func Run(program func(wn *Screen)) error {
	if !windowInUse.CompareAndSwap(false, true) {
		return fmt.Errorf("%w: this program has one open already, and only one can be open at a time", ErrNoWindow)
	}
	defer windowInUse.Store(false)

	var wn *Screen
	result := make(chan error, 1)
	err := choose.Run(func(w window.Window) {
		wn = newScreen(w)
		go wn.run(program, func(err error) { result <- err })
	})
	if err != nil {
		return err
	}

	select {
	case <-wn.noticedClosing:
		return <-result
	case <-time.After(500 * time.Millisecond):
		// The program is held up outside this package, perhaps in fmt.Scan.
		// Go cannot interrupt it, so leave it behind.
		return nil
	}
}
