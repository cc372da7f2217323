// Package window says what turtle needs of a window: pixels go out, and the
// mouse and the keyboard come in. Each way of showing one has a package below
// this. turtle/README.md says which is used when.
package window

import (
	"errors"
	"image"
)

// ErrUnavailable is wrapped by the error of a window that cannot open.
var ErrUnavailable = errors.New("cannot open a window")

// A Window is safe to use from any goroutine.
type Window interface {
	// Show copies the changed parts of a picture, and has it shown soon. It
	// replaces a picture that has not been shown yet; keepAll asks it not to.
	Show(picture *image.RGBA, changed []image.Rectangle, keepAll bool)
	// SetTitle changes the title.
	SetTitle(title string)
	// SetSize asks for a size in turtle units. Size then tells what came of it.
	SetSize(size image.Point)
	// Monitor returns how much of the screen is free for windows, in turtle units.
	Monitor() image.Point
	// Sync returns when all that the user has done so far is among the events.
	Sync()

	// An embedded [Inbox] has the rest.
	Next() (Event, bool)
	Size() image.Point
	Stirred() <-chan struct{}
	Close()
	Closed() bool
}

// Kind says what an Event is.
type Kind int

// The kinds of event.
const (
	Press   Kind = iota // of a mouse button
	Release             // of a mouse button
	Drag                // a move of the mouse with a button down
	KeyPress
	KeyRelease
)

// An Event is something that the user did.
type Event struct {
	Kind   Kind
	Button int         // as in Tk: 1 left, 2 middle, 3 right
	Pixel  image.Point // from the window's top left
	Size   image.Point // of the window at that moment
	Key    Key
}

// Fit returns a size scaled by at most largest, and by less if it would not fit in room.
func Fit(size, room image.Point, largest float64) image.Point {
	width, height := float64(size.X), float64(size.Y)
	scale := min(largest, float64(room.X)/width, float64(room.Y)/height)
	return image.Pt(max(1, int(width*scale+0.5)), max(1, int(height*scale+0.5)))
}
