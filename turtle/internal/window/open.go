//go:build cgo

// Opening the window, or saying why that can't be done.

package window

import (
	"fmt"
	"image"
	"io"
	"log"
	"os"
	"runtime"
	"sync/atomic"

	"github.com/faiface/mainthread"
	"github.com/faiface/pixel"
	"github.com/faiface/pixel/pixelgl"
	"github.com/go-gl/glfw/v3.3/glfw"
)

var (
	// inUse is set while Run runs: GLFW belongs to the whole process.
	inUse atomic.Bool

	// opened is the process's one window, which each Run shows and hides again.
	// pixel goes on using the OpenGL context of its last window, and frees
	// textures from finalizers, so neither it nor GLFW is ever shut down.
	opened *native
)

// Run opens a window, passes it to use, and returns when it has closed.
// use must not block. The window stays hidden until its first picture.
// Call Run from the main goroutine: macOS allows windows only on the main thread.
func Run(use func(*Window)) error {
	if !inUse.CompareAndSwap(false, true) {
		return fmt.Errorf("%w: this program has one open already, and only one can be open at a time", ErrUnavailable)
	}
	defer inUse.Store(false)
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	if !startGLFW() {
		return fmt.Errorf("%w: %s", ErrUnavailable, whyNoDisplay())
	}
	var err error
	mainthread.Run(func() {
		if opened == nil {
			opened, err = open()
		}
		if err == nil {
			opened.serve(use)
		}
	})
	return err
}

// startGLFW reports whether there is a display. Where there is none, Init logs
// a line and claims success, and the next call panics.
func startGLFW() (ok bool) {
	logTo := log.Writer()
	log.SetOutput(io.Discard)
	defer func() {
		log.SetOutput(logTo)
		ok = recover() == nil && ok
	}()
	if glfw.Init() != nil {
		return false
	}
	glfw.DefaultWindowHints()
	return true
}

func whyNoDisplay() string {
	const remedy = "Run this on a desktop, or connect with ssh -X"
	switch display := os.Getenv("DISPLAY"); {
	case runtime.GOOS == "windows" || runtime.GOOS == "darwin":
		return "there is no display. Run this on a desktop"
	case display == "":
		return "there is no display (DISPLAY is not set). " + remedy
	default:
		return fmt.Sprintf("the display %q does not answer. %s", display, remedy)
	}
}

func open() (n *native, err error) {
	defer func() {
		// Some failures reach pixel as no window and no error, and it panics.
		if problem := recover(); problem != nil {
			err = fmt.Errorf("%v", problem)
		}
		if err != nil {
			err = fmt.Errorf("%w: OpenGL 3.3 is not available (%w). Update the graphics driver; "+
				"on Debian or Ubuntu, .ci/setup installs one that needs no graphics card", ErrUnavailable, err)
		}
	}()

	// No VSync: under Xvfb it spins a whole core.
	win, err := pixelgl.NewWindow(pixelgl.WindowConfig{Bounds: pixel.R(0, 0, 1, 1), Resizable: true, Invisible: true})
	if err != nil {
		return nil, err
	}
	n = &native{pixel: win}
	mainthread.Call(func() { n.glfw = glfw.GetCurrentContext() })
	return n, nil
}

// workArea returns the part of the screen that is free for windows, and how
// many pixels make one unit there.
func workArea() (area image.Rectangle, scale float64) {
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return image.Rect(0, 0, 1920, 1080), 1
	}
	x, y, width, height := monitor.GetWorkarea()
	scale = 1
	if runtime.GOOS != "darwin" { // macOS scales windows by itself
		dense, _ := monitor.GetContentScale()
		scale = max(1, float64(dense))
	}
	return image.Rect(x, y, x+width, y+height), scale
}

// resize gives the window the wanted size, or the largest of that shape that
// fits on the screen, and centres it as Python does. It runs on the main thread.
func (n *native) resize(want image.Point) image.Point {
	area, scale := workArea()
	left, top, right, bottom := n.glfw.GetFrameSize()
	room := area.Size().Sub(image.Pt(left+right, top+bottom))
	scale = min(scale, float64(room.X)/float64(want.X), float64(room.Y)/float64(want.Y))

	size := image.Pt(max(1, int(float64(want.X)*scale+0.5)), max(1, int(float64(want.Y)*scale+0.5)))
	n.glfw.SetSize(size.X, size.Y)
	n.glfw.SetPos(area.Min.X+left+(room.X-size.X)/2, area.Min.Y+top+(room.Y-size.Y)/2)
	return size
}
