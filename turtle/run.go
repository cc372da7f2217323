// Starting and ending a program.

package turtle

import "turtlelife/turtle/internal/window"

// ErrNoWindow is found by [errors.Is] in the error from a [Run] that could not
// open a window, and so did not start the program.
var ErrNoWindow = window.ErrUnavailable

// RunOffscreen runs program with no window and no console.
//
// Time is simulated: Sleep, timers and animation take none, but happen in the
// right order. Mainloop returns when no fed event and no timer is left.
func RunOffscreen(program func(wn *Screen)) (err error) {
	newScreen(nil).run(program, func(result error) { err = result })
	return err
}

// quietEnd is the panic that unwinds a program whose window has been closed.
type quietEnd struct{}

// run runs program and passes its outcome to finished.
func (s *Screen) run(program func(*Screen), finished func(error)) {
	defer func() {
		var err error
		switch stop := recover().(type) {
		case nil, quietEnd:
		case mistake:
			err = stop
		default:
			panic(stop) // the program's own panic, whose trace is still on the stack
		}
		s.Bye()
		s.ending = false
		finished(err)
	}()
	program(s)
}

// Bye closes the screen, like Python's bye. Mainloop then returns, and it is a
// mistake to draw any more.
func (s *Screen) Bye() {
	s.mustExist()
	if s.closed {
		return
	}
	s.closed = true
	close(s.noticedClosing)
	if s.window != nil {
		s.window.Close()
	}
}

// isClosed reports whether the program or the user has closed the screen.
func (s *Screen) isClosed() bool {
	if s.window != nil && s.window.Closed() {
		s.Bye()
	}
	return s.closed
}

// endIfClosed ends the program quietly if the screen closed while it waited.
func (s *Screen) endIfClosed() {
	if s.isClosed() {
		s.ending = true
		panic(quietEnd{})
	}
}

func (s *Screen) mustExist() {
	if s == nil || s.canvas == nil {
		refuse("a turtle must come from wn.NewTurtle(), and its screen wn from turtle.Run")
	}
}

// mustBeOpen refuses a call on a screen that the program knows to be closed.
func (s *Screen) mustBeOpen() {
	s.mustExist()
	switch {
	case s.ending:
		panic(quietEnd{}) // a deferred call, tidying a screen that is gone
	case s.closed:
		refuse("the screen has closed, so it and its turtles can't be used; do this before Mainloop, ExitOnClick or Bye")
	}
}
