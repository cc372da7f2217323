//go:build cgo

package native

import (
	"fmt"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"turtlelife/turtle/internal/window"
)

// macOS cannot be run in these tests, so they make the calls that GLFW's cocoa_window.m makes.
func TestAControlClickAndDragOnARetinaScreen(t *testing.T) {
	for mac, want := range map[bool]string{
		true:  "0 3 (21,40); 2 3 (60,80); 1 3 (21,40); ",
		false: "0 1 (0,0); 2 1 (60,80); 1 1 (60,80); ",
	} {
		m := &mouse{
			inbox: window.NewInbox(), mac: mac,
			density: func() float64 { return 2 }, cursor: func() (x, y float64) { return 10.5, 20 },
		}
		m.button(nil, glfw.MouseButtonLeft, glfw.Press, glfw.ModControl)
		m.move(nil, 30, 40)
		m.button(nil, glfw.MouseButtonLeft, glfw.Release, 0) // Control came up first
		m.move(nil, 50, 60)

		got := ""
		for e, ok := m.inbox.Next(); ok; e, ok = m.inbox.Next() {
			got += fmt.Sprintf("%d %d %v; ", e.Kind, e.Button, e.Pixel)
		}
		if got != want {
			t.Errorf("mac is %v: got the kinds, buttons and pixels %s want %s", mac, got, want)
		}
	}
}
