//go:build cgo

// Sizes. GLFW counts in pixels, but on macOS in points, which may be 2 pixels wide.

package native

import (
	"image"
	"math"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"

	"turtlelife/turtle/internal/window"
)

// workArea returns the part of the screen that is free for windows, and how
// many of GLFW's units make one turtle unit there.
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
// fits on the screen, and centres it as Python does. It returns the size in pixels.
func (s *surface) resize(want image.Point) image.Point {
	area, scale := workArea()
	left, top, right, bottom := s.glfw.GetFrameSize()
	room := area.Size().Sub(image.Pt(left+right, top+bottom))

	size := window.Fit(want, room, scale)
	s.glfw.SetSize(size.X, size.Y)
	s.glfw.SetPos(area.Min.X+left+(room.X-size.X)/2, area.Min.Y+top+(room.Y-size.Y)/2)
	return pixelAt(float64(size.X), float64(size.Y), s.density())
}

// density returns how many pixels make one of GLFW's units.
func (s *surface) density() float64 {
	if runtime.GOOS != "darwin" {
		return 1
	}
	dense, _ := s.glfw.GetContentScale()
	return float64(dense)
}

func pixelAt(x, y, density float64) image.Point {
	return image.Pt(int(math.Floor(x*density)), int(math.Floor(y*density)))
}
