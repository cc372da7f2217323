//go:build cgo

// Naming the keys that GLFW reports.

package native

import (
	"fmt"

	"github.com/go-gl/glfw/v3.3/glfw"

	"turtlelife/turtle/internal/window"
)

// keyboard names keys. Key codes follow the US layout, so a key that types
// something is named by the character, which GLFW reports just after the key.
type keyboard struct {
	inbox *window.Inbox
	place string // of the last key
	shift bool
}

func (k *keyboard) key(_ *glfw.Window, key glfw.Key, _ int, action glfw.Action, modifiers glfw.ModifierKey) {
	if action == glfw.Release {
		k.inbox.ReleaseKey(placeOf(key))
		return
	}
	k.place, k.shift = placeOf(key), modifiers&glfw.ModShift != 0
	if name, ok := silentKeys[key]; ok {
		k.inbox.PressKey(k.place, window.Key{Name: name})
	} else if key == glfw.KeyKPEnter {
		k.inbox.PressKey(k.place, window.KeypadEnter)
	}
}

func (k *keyboard) character(_ *glfw.Window, character rune) {
	k.inbox.PressKey(k.place, window.Typed(character, k.place, k.shift))
}

// placeOf returns a key's place, as [window.Typed] wants it.
func placeOf(key glfw.Key) string {
	switch {
	case key >= glfw.KeyA && key <= glfw.KeyZ:
		return string(rune('a' + key - glfw.KeyA))
	case key >= glfw.Key0 && key <= glfw.Key9:
		return fmt.Sprint(key - glfw.Key0)
	case key >= glfw.KeyKP0 && key <= glfw.KeyKP9:
		return fmt.Sprint("KP_", key-glfw.KeyKP0)
	case keypad[key] != "":
		return keypad[key]
	}
	return fmt.Sprint("key ", key)
}

var keypad = map[glfw.Key]string{
	glfw.KeyKPAdd: "KP_Add", glfw.KeyKPSubtract: "KP_Subtract", glfw.KeyKPMultiply: "KP_Multiply",
	glfw.KeyKPDivide: "KP_Divide", glfw.KeyKPDecimal: "KP_Decimal",
}

// silentKeys are the keys that type nothing. window.KeyNames lists the same names.
var silentKeys = map[glfw.Key]string{
	glfw.KeyEnter: "Return", glfw.KeyEscape: "Escape", glfw.KeyTab: "Tab",
	glfw.KeyBackspace: "BackSpace", glfw.KeyDelete: "Delete", glfw.KeyInsert: "Insert",
	glfw.KeyUp: "Up", glfw.KeyDown: "Down", glfw.KeyLeft: "Left", glfw.KeyRight: "Right",
	glfw.KeyHome: "Home", glfw.KeyEnd: "End", glfw.KeyPageUp: "Prior", glfw.KeyPageDown: "Next",
	glfw.KeyLeftShift: "Shift_L", glfw.KeyRightShift: "Shift_R",
	glfw.KeyLeftControl: "Control_L", glfw.KeyRightControl: "Control_R",
	glfw.KeyLeftAlt: "Alt_L", glfw.KeyRightAlt: "Alt_R", glfw.KeyCapsLock: "Caps_Lock", glfw.KeyPause: "Pause",
	glfw.KeyF1: "F1", glfw.KeyF2: "F2", glfw.KeyF3: "F3", glfw.KeyF4: "F4", glfw.KeyF5: "F5", glfw.KeyF6: "F6",
	glfw.KeyF7: "F7", glfw.KeyF8: "F8", glfw.KeyF9: "F9", glfw.KeyF10: "F10", glfw.KeyF11: "F11", glfw.KeyF12: "F12",
	glfw.KeyLeftSuper: "Super_L", glfw.KeyRightSuper: "Super_R", glfw.KeyMenu: "Menu",
	glfw.KeyPrintScreen: "Print", glfw.KeyScrollLock: "Scroll_Lock", glfw.KeyNumLock: "Num_Lock",
}
