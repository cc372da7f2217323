//go:build cgo

// The loop that owns the window: it presents frames and waits for events.

package window

import (
	"image"

	"github.com/faiface/mainthread"
	"github.com/faiface/pixel"
	"github.com/faiface/pixel/pixelgl"
	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/image/draw"
)

// native is the window as pixel and GLFW know it.
type native struct {
	pixel   *pixelgl.Window
	glfw    *glfw.Window
	visible bool
	stale   bool // the system has lost the picture, as after minimising
}

// serve runs a Window until it closes.
func (n *native) serve(use func(*Window)) {
	w := newWindow(glfw.PostEmptyEvent)
	mainthread.Call(func() {
		area, scale := workArea()
		w.Monitor = image.Pt(int(float64(area.Dx())/scale), int(float64(area.Dy())/scale))
		n.glfw.SetShouldClose(false)
		n.listen(w)
	})
	use(w)

	for !w.Closed() {
		n.serveRequest(w)
	}
	mainthread.Call(func() {
		n.glfw.Hide()
		glfw.PollEvents()
	})
	n.visible = false
}

// serveRequest does what has been asked, or waits if nothing has.
func (n *native) serveRequest(w *Window) {
	w.mu.Lock()
	asked := w.request
	w.request.title, w.request.size = nil, image.Point{}
	present := w.frame != nil && (asked.show || n.stale)
	idle := asked == request{} && !present
	w.idle = idle
	w.mu.Unlock()

	if asked.title != nil {
		n.pixel.SetTitle(*asked.title)
	}
	if asked.size != (image.Point{}) {
		mainthread.Call(func() { w.resized(n.resize(asked.size)) })
	}
	if present {
		n.present(w)
	}

	mainthread.Call(func() {
		if asked.sync {
			n.glfw.GetPos() // the answer comes behind any events that are on their way
		}
		if idle {
			glfw.WaitEvents()
		} else {
			glfw.PollEvents()
		}
	})

	if asked.sync {
		w.mu.Lock()
		w.request.sync = false
		w.served.Broadcast()
		w.mu.Unlock()
	}
}

func (n *native) present(w *Window) {
	n.stale = false
	if !n.visible {
		n.visible = true
		n.pixel.Show()
	}

	// pixel's canvas follows the window's size in SwapBuffers, and SetPixels
	// panics unless the picture is just that size.
	canvas := n.pixel.Canvas()
	size := w.Size()
	canvas.SetBounds(pixel.R(0, 0, float64(size.X), float64(size.Y)))

	w.mu.Lock()
	frame := w.frame
	if frame.Rect.Size() != size {
		frame = stretch(frame, size)
	}
	canvas.SetPixels(frame.Pix)
	w.request.show = false
	w.served.Broadcast()
	w.mu.Unlock()

	n.pixel.SwapBuffers()
}

// stretch fits a frame to a new size. It stands in until the program, which
// may be busy, draws a crisp one.
func stretch(frame *image.RGBA, size image.Point) *image.RGBA {
	stretched := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(stretched, stretched.Rect, image.NewUniform(frame.At(0, 0)), image.Point{}, draw.Src)

	old := frame.Rect.Size()
	fitted := image.Pt(min(size.X, old.X*size.Y/old.Y), min(size.Y, old.Y*size.X/old.X))
	area := image.Rectangle{Max: fitted}.Add(size.Sub(fitted).Div(2))
	draw.NearestNeighbor.Scale(stretched, area, frame, frame.Rect, draw.Src, nil)
	return stretched
}
