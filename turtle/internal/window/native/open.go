//go:build cgo

// Opening the window, or saying why that can't be done.

package native

import (
	"fmt"
	"io"
	"log"
	"runtime"

	"github.com/faiface/mainthread"
	"github.com/faiface/pixel"
	"github.com/faiface/pixel/pixelgl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"turtlelife/turtle/internal/window"
)

// opened is the process's one window, which each Run shows and hides again.
// pixel goes on using the OpenGL context of its last window, and frees
// textures from finalizers, so neither it nor GLFW is ever shut down.
var opened *surface

// Run opens a window, passes it to use, and returns when it has closed.
// use must not block. The window stays hidden until its first picture.
// Call Run from the main goroutine: macOS allows windows only on the main thread.
func Run(use func(window.Window)) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	if !startGLFW() {
		return ErrNoDisplay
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

func open() (s *surface, err error) {
	defer func() {
		// Some failures reach pixel as no window and no error, and it panics.
		if problem := recover(); problem != nil {
			err = fmt.Errorf("%v", problem)
		}
		if err != nil {
			err = fmt.Errorf("%w: OpenGL 3.3 is not available (%w). Update the graphics driver; "+
				"on Debian or Ubuntu, .ci/setup installs one that needs no graphics card", window.ErrUnavailable, err)
		}
	}()

	// No VSync: under Xvfb it spins a whole core.
	win, err := pixelgl.NewWindow(pixelgl.WindowConfig{Bounds: pixel.R(0, 0, 1, 1), Resizable: true, Invisible: true})
	if err != nil {
		return nil, err
	}
	s = &surface{pixel: win}
	mainthread.Call(func() { s.glfw = glfw.GetCurrentContext() })
	return s, nil
}
