//go:build cgo

package native_test

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/faiface/mainthread"
	"github.com/go-gl/glfw/v3.3/glfw"

	"turtlelife/turtle"
)

// During a move or resize, Windows and macOS keep the main thread in a loop of
// their own, which calls nothing but callbacks. This program does the same on X11.
func init() {
	programs["moving"] = func(wn *turtle.Screen) {
		t := wn.NewTurtle()
		t.Speed(0)
		t.Dot(100, "red")
		_, _ = fmt.Scanln()

		held := make(chan bool)
		mainthread.CallNonBlock(func() {
			for close(held); ; {
				glfw.WaitEvents()
			}
		})
		glfw.PostEmptyEvent()
		<-held
		t.Dot(100, "blue")
		fmt.Print("drawn")
		wn.Mainloop()
	}
}

func TestDrawingGoesOnDuringAResize(t *testing.T) {
	process, display := start(t, "moving")
	w := display.Window("moving")
	process.Type("")
	process.WaitForOutput("drawn")
	w.Resize(600, 400)
	w.WaitFor("a blue dot of twice the size", func(shot *image.RGBA) bool {
		return shot.RGBAAt(300, 110) == color.RGBA{B: 255, A: 255}
	})
}
