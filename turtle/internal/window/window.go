// Package window shows pixels and reports the mouse and the keyboard, through
// faiface/pixel. It is the only package that imports pixel or GLFW.
//
// Waiting for an event blocks every other call to pixel, so one goroutine makes
// them all (see loop.go). The methods here leave their requests for it.
package window

import (
	"errors"
	"image"
	"sync"
)

// ErrUnavailable is wrapped by every error that Run returns.
var ErrUnavailable = errors.New("cannot open a window")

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
	Key    string      // Tk's name for it
}

// A Window is safe to use from any goroutine.
type Window struct {
	// Stirred receives a value when there may be a new event or size, or the window has closed.
	Stirred chan struct{}
	// Monitor is the size of the screen.
	Monitor image.Point

	wake func() // interrupts the loop's wait

	mu      sync.Mutex
	served  *sync.Cond // signals that the loop has dealt with a request
	closed  bool
	idle    bool // the loop has nothing to do, and must be woken
	events  []Event
	size    image.Point
	frame   *image.RGBA // bottom row first, as OpenGL wants it
	request request
}

// request is what the loop has been asked to do next.
type request struct {
	show  bool // frame has changed
	sync  bool
	size  image.Point // zero for no change
	title *string
}

func newWindow(wake func()) *Window {
	w := &Window{Stirred: make(chan struct{}, 1), wake: wake}
	w.served = sync.NewCond(&w.mu)
	return w
}

// ask records a request and wakes the loop. The caller holds the lock.
func (w *Window) ask(r func(*request)) {
	r(&w.request)
	if w.idle && !w.closed {
		w.idle = false
		w.wake()
	}
}

// waitWhile waits for the loop. The caller holds the lock.
func (w *Window) waitWhile(busy func() bool) {
	for busy() && !w.closed {
		w.served.Wait()
	}
}

func (w *Window) stir() {
	select {
	case w.Stirred <- struct{}{}:
	default:
	}
}

// Show copies the changed parts of a picture, and has it shown soon.
// It replaces a frame that has not been shown yet, unless keepAll is set. Even
// then it won't hold up waiting events, or the picture would lag behind a quick mouse.
func (w *Window) Show(picture *image.RGBA, changed []image.Rectangle, keepAll bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.waitWhile(func() bool { return keepAll && w.request.show && len(w.events) == 0 })

	if w.frame == nil || w.frame.Rect != picture.Rect {
		w.frame, changed = image.NewRGBA(picture.Rect), []image.Rectangle{picture.Rect}
	}
	for _, area := range changed {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			row := picture.Pix[picture.PixOffset(area.Min.X, y):][:4*area.Dx()]
			copy(w.frame.Pix[w.frame.PixOffset(area.Min.X, picture.Rect.Max.Y-1-y):], row)
		}
	}
	w.ask(func(r *request) { r.show = true })
}

// SetTitle changes the title.
func (w *Window) SetTitle(title string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.ask(func(r *request) { r.title = &title })
}

// SetSize resizes the window, to less than is asked if the screen is too small.
func (w *Window) SetSize(size image.Point) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.ask(func(r *request) { r.size, r.sync = size, true })
	w.waitWhile(func() bool { return w.request.sync })
}

// Sync returns when all that the user has done so far is among the events.
func (w *Window) Sync() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.ask(func(r *request) { r.sync = true })
	w.waitWhile(func() bool { return w.request.sync })
}

// Size returns the present size of the inside of the window.
func (w *Window) Size() image.Point {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.size
}

// Next returns the oldest event that it has not returned before, if there is one.
func (w *Window) Next() (Event, bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.events) == 0 {
		return Event{}, false
	}
	event := w.events[0]
	w.events = w.events[1:]
	return event, true
}

// Close closes the window. A second call does nothing.
func (w *Window) Close() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.closed {
		w.wake()
		w.closed = true
		w.served.Broadcast()
		w.stir()
	}
}

// Closed reports whether the user or the program has closed the window.
func (w *Window) Closed() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.closed
}
