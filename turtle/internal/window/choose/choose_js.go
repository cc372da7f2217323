package choose

import (
	"turtlelife/turtle/internal/window"
	"turtlelife/turtle/internal/window/wasm"
)

// Run passes use a window on the page that the program runs in, and returns when it has closed.
func Run(use func(window.Window)) error { return wasm.Run(use) }
