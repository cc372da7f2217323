// Package turtle is Python's turtle module for Go. A first-term Python program
// carries over line by line, and draws the same picture.
//
//	err := turtle.Run(func(wn *turtle.Screen) {
//		t := wn.NewTurtle()
//		t.Color("red")
//		for range 4 {
//			t.Forward(100)
//			t.Left(90)
//		}
//		wn.Mainloop()
//	})
//
// # Units
//
// The origin is in the middle of the window; x runs right and y runs up, in
// pixels. Angles are degrees: 0 is east and 90 is north. A window that is
// resized scales its picture to fit, and clicks are scaled back.
//
// A colour is one of Tk's names in any case ("red", "light blue", "gray90"),
// "#rgb", "#rrggbb", a result of [RGB], or "" for none. Keys have Tk's names
// too: "a", "A", "1", "space", "plus", "Return", "Escape", "Up".
//
// # One thing at a time
//
// Handlers for clicks, keys and timers run on the program's own goroutine,
// inside [Screen.Mainloop], [Screen.Update], [Screen.Sleep], [Screen.Input] and
// the turtles' calls while the tracer is on. A program needs no locks, and must
// not use a Screen or a Turtle from another goroutine.
//
// # Mistakes
//
// A bad argument stops the program at that call, as an exception would, and
// [Run] returns an error with the file, the line and the value. Numbers must be
// finite and no larger than 1e15. A call on a nil *Turtle is such a mistake too.
//
// # Testing a program
//
// [RunOffscreen] needs no display. Feed it clicks and keys with
// [Screen.FeedClick] and its kin, and look at the result with [Screen.Image].
//
// # Left out
//
// There is no undo, tilt, shear, world coordinates, logo mode, image shape or
// dialog, and each call has one name: Forward, but no Fd. README.md, beside this
// package's source, has a table from Python's calls to these, with every difference.
package turtle
