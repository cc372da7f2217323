//go:build cgo

// Turning GLFW's callbacks into events.

package native

import (
	"image"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"

	"turtlelife/turtle/internal/window"
)

// listen queues every event as it happens. pixel's own JustPressed compares
// snapshots, and so misses a press and release that fall between two of them.
func (s *surface) listen(w *nativeWindow) {
	s.glfw.SetCloseCallback(func(*glfw.Window) { w.Close() })
	s.glfw.SetFramebufferSizeCallback(func(*glfw.Window, int, int) {
		// The size that is passed in may be from before the last SetSize.
		w.Resized(image.Pt(s.glfw.GetFramebufferSize()))
		s.stale = true
	})

	// On Windows and macOS the loop stands still while the window is being moved
	// or resized, and only callbacks can draw. A refresh also follows minimising.
	s.glfw.SetRefreshCallback(func(*glfw.Window) { s.present(w) })
	s.glfw.SetPosCallback(func(*glfw.Window, int, int) { s.present(w) })

	m := &mouse{inbox: w.Inbox, mac: runtime.GOOS == "darwin", density: s.density, cursor: s.glfw.GetCursorPos}
	s.glfw.SetCursorPosCallback(m.move)
	s.glfw.SetMouseButtonCallback(m.button)

	k := &keyboard{inbox: w.Inbox}
	s.glfw.SetKeyCallback(k.key)
	s.glfw.SetCharCallback(k.character)
}

type mouse struct {
	inbox   *window.Inbox
	mac     bool
	density func() float64
	cursor  func() (x, y float64) // where the mouse is now, which may not be where it clicked

	pixel image.Point
	down  [3]int // for each of GLFW's buttons, the number that it went down as, or 0
}

func (m *mouse) move(_ *glfw.Window, x, y float64) {
	pixel := pixelAt(x, y, m.density())
	if pixel == m.pixel {
		return
	}
	m.pixel = pixel
	for _, button := range m.down {
		m.add(window.Drag, button)
	}
}

func (m *mouse) button(_ *glfw.Window, which glfw.MouseButton, action glfw.Action, modifiers glfw.ModifierKey) {
	button := map[glfw.MouseButton]int{glfw.MouseButtonLeft: 1, glfw.MouseButtonMiddle: 2, glfw.MouseButtonRight: 3}[which]
	if button == 0 {
		return
	}
	if m.mac {
		x, y := m.cursor() // macOS reports no moves over a window that lacks the focus
		m.pixel = pixelAt(x, y, m.density())
		if button == 1 && modifiers&glfw.ModControl != 0 {
			button = 3
		}
	}
	if action == glfw.Press {
		m.down[which] = button
		m.add(window.Press, button)
	} else {
		m.add(window.Release, m.down[which])
		m.down[which] = 0
	}
}

func (m *mouse) add(kind window.Kind, button int) {
	if button != 0 {
		m.inbox.Add(window.Event{Kind: kind, Button: button, Pixel: m.pixel, Size: m.inbox.Size()})
	}
}
