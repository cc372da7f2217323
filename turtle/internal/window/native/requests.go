//go:build cgo

// The window as the program uses it.

package native

import (
	"image"
	"sync"

	"github.com/go-gl/glfw/v3.3/glfw"

	"turtlelife/turtle/internal/window"
)

// A nativeWindow is a [window.Window] that the loop serves.
type nativeWindow struct {
	*window.Inbox
	monitor image.Point

	mu      sync.Mutex
	served  *sync.Cond  // signals that the loop has dealt with a request
	idle    bool        // the loop has nothing to do, and must be woken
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

func newWindow() *nativeWindow {
	w := &nativeWindow{Inbox: window.NewInbox()}
	w.served = sync.NewCond(&w.mu)
	return w
}

// ask records a request and wakes the loop. The caller holds the lock.
func (w *nativeWindow) ask(r func(*request)) {
	r(&w.request)
	if w.idle && !w.Closed() {
		w.idle = false
		glfw.PostEmptyEvent()
	}
}

// waitWhile waits for the loop. The caller holds the lock.
func (w *nativeWindow) waitWhile(busy func() bool) {
	for busy() && !w.Closed() {
		w.served.Wait()
	}
}

// Show won't hold up waiting events even to keep all pictures, or the picture
// would lag behind a quick mouse.
func (w *nativeWindow) Show(picture *image.RGBA, changed []image.Rectangle, keepAll bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.waitWhile(func() bool { return keepAll && w.request.show && w.IsEmpty() })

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

func (w *nativeWindow) SetTitle(title string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.ask(func(r *request) { r.title = &title })
}

func (w *nativeWindow) SetSize(size image.Point) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.ask(func(r *request) { r.size, r.sync = size, true })
	w.waitWhile(func() bool { return w.request.sync })
}

func (w *nativeWindow) Monitor() image.Point { return w.monitor }

func (w *nativeWindow) Sync() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.ask(func(r *request) { r.sync = true })
	w.waitWhile(func() bool { return w.request.sync })
}

func (w *nativeWindow) Close() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.Closed() {
		w.Inbox.Close()
		glfw.PostEmptyEvent()
		w.served.Broadcast()
	}
}
