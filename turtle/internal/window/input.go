//go:build cgo

// Turning GLFW's callbacks into events.

package window

import (
	"image"
	"math"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// listen queues every event as it happens. pixel's own JustPressed compares
// snapshots, and so misses a press and release that fall between two of them.
func (n *native) listen(w *Window) {
	n.glfw.SetCloseCallback(func(*glfw.Window) { w.Close() })
	n.glfw.SetRefreshCallback(func(*glfw.Window) { n.stale = true })
	n.glfw.SetSizeCallback(func(*glfw.Window, int, int) {
		// The size that is passed in may be from before the last SetSize.
		w.resized(image.Pt(n.glfw.GetSize()))
		n.stale = true
	})

	m := &mouse{window: w}
	n.glfw.SetCursorPosCallback(m.move)
	n.glfw.SetMouseButtonCallback(m.button)

	k := &keyboard{window: w, down: map[glfw.Key]string{}}
	n.glfw.SetKeyCallback(k.key)
	n.glfw.SetCharCallback(k.character)
}

func (w *Window) resized(size image.Point) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if size.X > 0 && size.Y > 0 { // Windows reports 0 by 0 when minimised
		w.size = size
		w.stir()
	}
}

func (w *Window) add(event Event) {
	w.mu.Lock()
	defer w.mu.Unlock()
	event.Size = w.size
	w.events = append(w.events, event)
	w.stir()
}

type mouse struct {
	window *Window
	pixel  image.Point // tracked, since GetCursorPos tells where it is now and not where it clicked
	down   [4]bool     // by Tk's number for the button
}

func (m *mouse) move(_ *glfw.Window, x, y float64) {
	pixel := pixelAt(x, y)
	if pixel == m.pixel {
		return
	}
	m.pixel = pixel
	for button, down := range m.down {
		if down {
			m.window.add(Event{Kind: Drag, Button: button, Pixel: pixel})
		}
	}
}

func (m *mouse) button(win *glfw.Window, which glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
	button := map[glfw.MouseButton]int{glfw.MouseButtonLeft: 1, glfw.MouseButtonMiddle: 2, glfw.MouseButtonRight: 3}[which]
	if button == 0 {
		return
	}
	if runtime.GOOS == "darwin" { // macOS reports no moves over a window that lacks the focus
		m.pixel = pixelAt(win.GetCursorPos())
	}
	m.down[button] = action == glfw.Press
	kind := Release
	if m.down[button] {
		kind = Press
	}
	m.window.add(Event{Kind: kind, Button: button, Pixel: m.pixel})
}

func pixelAt(x, y float64) image.Point {
	return image.Pt(int(math.Floor(x)), int(math.Floor(y)))
}

// keyboard names keys. Key codes follow the US layout, so a key that types
// something is named by the character, which GLFW reports just after the key.
type keyboard struct {
	window *Window
	last   glfw.Key
	down   map[glfw.Key]string // the name that each key had when it was pressed
}

func (k *keyboard) key(_ *glfw.Window, key glfw.Key, _ int, action glfw.Action, _ glfw.ModifierKey) {
	if action == glfw.Release {
		if name, ok := k.down[key]; ok {
			delete(k.down, key)
			k.window.add(Event{Kind: KeyRelease, Key: name})
		}
		return
	}
	k.last = key
	if name, ok := silentKeys[key]; ok {
		k.press(name)
	}
}

func (k *keyboard) character(_ *glfw.Window, character rune) {
	k.press(KeyName(character))
}

func (k *keyboard) press(name string) {
	k.down[k.last] = name
	k.window.add(Event{Kind: KeyPress, Key: name})
}

// silentKeys are the keys that type nothing. KeyNames lists the same names.
var silentKeys = map[glfw.Key]string{
	glfw.KeyEnter: "Return", glfw.KeyKPEnter: "Return", glfw.KeyEscape: "Escape", glfw.KeyTab: "Tab",
	glfw.KeyBackspace: "BackSpace", glfw.KeyDelete: "Delete", glfw.KeyInsert: "Insert",
	glfw.KeyUp: "Up", glfw.KeyDown: "Down", glfw.KeyLeft: "Left", glfw.KeyRight: "Right",
	glfw.KeyHome: "Home", glfw.KeyEnd: "End", glfw.KeyPageUp: "Prior", glfw.KeyPageDown: "Next",
	glfw.KeyLeftShift: "Shift_L", glfw.KeyRightShift: "Shift_R",
	glfw.KeyLeftControl: "Control_L", glfw.KeyRightControl: "Control_R",
	glfw.KeyLeftAlt: "Alt_L", glfw.KeyRightAlt: "Alt_R", glfw.KeyCapsLock: "Caps_Lock", glfw.KeyPause: "Pause",
	glfw.KeyF1: "F1", glfw.KeyF2: "F2", glfw.KeyF3: "F3", glfw.KeyF4: "F4", glfw.KeyF5: "F5", glfw.KeyF6: "F6",
	glfw.KeyF7: "F7", glfw.KeyF8: "F8", glfw.KeyF9: "F9", glfw.KeyF10: "F10", glfw.KeyF11: "F11", glfw.KeyF12: "F12",
}
