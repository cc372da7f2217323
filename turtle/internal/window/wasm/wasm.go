//go:build js

// Package wasm shows the window on the page that the program runs in, when it is
// compiled to WebAssembly. The page starts it with start.js, which also gives it
// a console for stdin and stdout.
package wasm

import (
	"fmt"
	"syscall/js"
	"time"

	"turtlelife/turtle/internal/window"
	"turtlelife/turtle/internal/window/web"
)

// longestTurn is how long the program may keep the page's one thread to itself.
const longestTurn = 15 * time.Millisecond

// connect is read as the program starts, since the next program on the page replaces it.
var connect = js.Global().Get("connectTurtle")

// Run passes a window to use, and returns when it has closed. use must not block.
func Run(use func(window.Window)) error {
	if connect.IsUndefined() {
		return fmt.Errorf("%w: the page must start this program with startTurtle, from start.js", window.ErrUnavailable)
	}
	w := &politeWindow{Window: web.New(), pageRan: make(chan struct{}, 1)}
	w.onPageRun = js.FuncOf(func(js.Value, []js.Value) any {
		w.pageRan <- struct{}{}
		return nil
	})
	page := w.Attach()
	receive := connect.Invoke(js.FuncOf(func(_ js.Value, args []js.Value) any {
		if err := page.Receive([]byte(args[0].String())); err != nil {
			js.Global().Get("console").Call("error", err.Error())
		}
		return nil
	}))
	use(w)

	return page.Serve(func(message []byte) error {
		bytes := js.Global().Get("Uint8Array").New(len(message))
		js.CopyBytesToJS(bytes, message)
		receive.Invoke(bytes)
		return nil
	})
}

// A politeWindow lets the page run now and then. Otherwise a program that never
// waits would freeze it, with nothing drawn and no key heard.
type politeWindow struct {
	*web.Window
	turnBegan time.Time
	onPageRun js.Func
	pageRan   chan struct{}
}

// Next is called at every update.
func (w *politeWindow) Next() (window.Event, bool) {
	switch {
	case w.turnBegan.IsZero():
	case len(w.pageRan) > 0 || time.Since(w.turnBegan) > longestTurn:
		<-w.pageRan
	default:
		return w.Window.Next()
	}
	w.turnBegan = time.Now()
	js.Global().Call("setTimeout", w.onPageRun)
	return w.Window.Next()
}
