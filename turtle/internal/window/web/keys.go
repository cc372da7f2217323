// From a browser's names for keys to Tk's.

package web

import (
	"slices"
	"strings"

	"turtlelife/turtle/internal/window"
)

// renamed are the keys that type nothing, and that Tk calls something else.
var renamed = map[string]string{
	"Enter": "Return", "Backspace": "BackSpace", "PageUp": "Prior", "PageDown": "Next",
	"ArrowUp": "Up", "ArrowDown": "Down", "ArrowLeft": "Left", "ArrowRight": "Right",
	"CapsLock": "Caps_Lock", "NumLock": "Num_Lock", "ScrollLock": "Scroll_Lock",
	"ContextMenu": "Menu", "PrintScreen": "Print",
}

// paired are the keys that come as a left and a right.
var paired = map[string]string{"Shift": "Shift", "Control": "Control", "Alt": "Alt", "AltGraph": "Alt", "Meta": "Super"}

// keyOf names the key in a report. It has no name if Tk has none for it.
func keyOf(r report) window.Key {
	var name string
	switch characters := []rune(r.Key); {
	case len(characters) == 1:
		return window.Typed(characters[0], placeOf(r.Code), r.Shift)
	case r.Code == "NumpadEnter":
		return window.KeypadEnter
	case paired[r.Key] != "" && strings.HasSuffix(r.Code, "Right"):
		name = paired[r.Key] + "_R"
	case paired[r.Key] != "":
		name = paired[r.Key] + "_L"
	case slices.Contains(window.KeyNames(), r.Key):
		name = r.Key
	default:
		name = renamed[r.Key]
	}
	return window.Key{Name: name}
}

// placeOf turns a code such as KeyA, Digit1 or NumpadAdd into a place for [window.Typed].
func placeOf(code string) string {
	if rest, ok := strings.CutPrefix(code, "Numpad"); ok && slices.Contains(window.KeyNames(), "KP_"+rest) {
		return "KP_" + rest
	}
	return strings.ToLower(strings.TrimPrefix(strings.TrimPrefix(code, "Key"), "Digit"))
}
