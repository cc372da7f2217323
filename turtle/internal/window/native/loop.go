//go:build cgo

// The loop that owns the window: it presents frames and waits for events.

package native

import (
	"image"

	"github.com/faiface/glhf"
	"github.com/faiface/mainthread"
	"github.com/faiface/pixel/pixelgl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"turtlelife/turtle/internal/window"
)

// A surface is the window as pixel and GLFW know it.
// Its methods, but for serve, run on the main thread.
type surface struct {
	pixel   *pixelgl.Window
	glfw    *glfw.Window
	texture *glhf.Frame // holds the frame, in its corner
	visible bool
	stale   bool // the window has a new size, and has not been drawn since
}

// serve runs a window until it closes.
func (s *surface) serve(use func(window.Window)) {
	w := newWindow()
	mainthread.Call(func() {
		area, scale := workArea()
		w.monitor = image.Pt(int(float64(area.Dx())/scale), int(float64(area.Dy())/scale))
		s.glfw.SetShouldClose(false)
		s.listen(w)
	})
	use(w)

	for !w.Closed() {
		mainthread.Call(func() { s.serveRequest(w) })
	}
	mainthread.Call(func() {
		s.visible = false
		s.glfw.Hide()
		glfw.PollEvents()
	})
}

// serveRequest does what has been asked, or waits if nothing has.
func (s *surface) serveRequest(w *nativeWindow) {
	w.mu.Lock()
	asked := w.request
	w.request.title, w.request.size = nil, image.Point{}
	present := w.frame != nil && (asked.show || s.stale)
	idle := asked == request{} && !present && !w.Closed()
	w.idle = idle
	w.mu.Unlock()

	if asked.title != nil {
		s.glfw.SetTitle(*asked.title)
	}
	if asked.size != (image.Point{}) {
		w.Resized(s.resize(asked.size))
	}
	if present {
		if !s.visible {
			s.visible = true
			s.glfw.Show()
		}
		s.present(w)
	}

	if asked.sync {
		s.glfw.GetPos() // the answer comes behind any events that are on their way
	}
	if idle {
		glfw.WaitEvents()
	} else {
		glfw.PollEvents()
	}

	if asked.sync {
		w.mu.Lock()
		w.request.sync = false
		w.served.Broadcast()
		w.mu.Unlock()
	}
}

// present shows the newest frame. If the window has a new size, the frame is
// stretched until the program, which may be busy, draws a crisp one.
//
// It draws with glhf, as pixel does, since pixel's own SwapBuffers can't be
// called from a callback, and shrinks its canvas to half size on a Retina screen.
func (s *surface) present(w *nativeWindow) {
	if !s.visible {
		return
	}
	s.stale = false

	w.mu.Lock()
	size, corner := w.frame.Rect.Size(), w.frame.RGBAAt(0, 0)
	s.upload(w.frame)
	w.request.show = false
	w.served.Broadcast()
	w.mu.Unlock()

	room := w.Size()
	fitted := window.Fit(size, room, float64(room.X))
	to := image.Rectangle{Max: fitted}.Add(room.Sub(fitted).Div(2))
	glhf.Bounds(0, 0, room.X, room.Y)
	if fitted != room {
		glhf.Clear(float32(corner.R)/255, float32(corner.G)/255, float32(corner.B)/255, 1)
	}
	s.texture.Blit(nil, 0, 0, size.X, size.Y, to.Min.X, to.Min.Y, to.Max.X, to.Max.Y)
	s.glfw.SwapBuffers()
}

func (s *surface) upload(frame *image.RGBA) {
	size := frame.Rect.Size()
	if s.texture == nil || s.texture.Texture().Width() < size.X || s.texture.Texture().Height() < size.Y {
		const spare = 256 // old textures can't be freed during a resize, so make few
		s.texture = glhf.NewFrame(size.X+spare, size.Y+spare, false)
	}
	texture := s.texture.Texture()
	texture.Begin()
	texture.SetPixels(0, 0, size.X, size.Y, frame.Pix)
	texture.End()
}
