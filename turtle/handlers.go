// Binding functions to clicks and keys.

package turtle

import (
	"slices"
	"unicode"

	"turtlelife/turtle/internal/window"
)

// A trigger is what a handler waits for.
type trigger struct {
	turtle *Turtle // nil for the screen
	kind   window.Kind
	button int
	key    string
}

// bind sets a trigger's handler. A key's handler is given (0, 0), and ignores it.
func (s *Screen) bind(on trigger, handler func(x, y float64)) {
	s.mustBeOpen()
	if s.handlers == nil {
		s.handlers = map[trigger]func(x, y float64){}
	}
	s.handlers[on] = handler
}

func (s *Screen) bindKey(kind window.Kind, handler func(), key string) {
	if key != "" {
		mustBeKey(key)
	}
	var withPosition func(x, y float64)
	if handler != nil {
		withPosition = func(_, _ float64) { handler() }
	}
	s.bind(trigger{kind: kind, key: window.UsualName(key)}, withPosition)
}

// OnScreenClick calls handler with the position of each click, like Python's
// onscreenclick. The button is 1 (left, the default), 2 (middle) or 3 (right)
// on every system; on macOS a click with Control held is the right one too.
// A new handler replaces the old one, and nil removes it.
func (s *Screen) OnScreenClick(handler func(x, y float64), button ...int) {
	s.bind(trigger{kind: window.Press, button: mouseButton(button)}, handler)
}

// OnKeyPress calls handler when a key goes down, and as it repeats, like
// Python's onkeypress. The key "" stands for every key with no handler of its
// own. No key is heard before [Screen.Listen].
//
// Unlike in Python, a key with no handler of its own is first tried under a second
// name: a Russian letter or a French digit key as the key in its place on a US
// keyboard, and a key of the keypad as the ordinary one.
func (s *Screen) OnKeyPress(handler func(), key string) { s.bindKey(window.KeyPress, handler, key) }

// OnKeyRelease calls handler when a key comes up, like Python's onkeyrelease and onkey.
// A held key comes up once, where Python on Linux has a release for every repeat.
func (s *Screen) OnKeyRelease(handler func(), key string) { s.bindKey(window.KeyRelease, handler, key) }

// Listen lets keys reach their handlers, like Python's listen. Unlike Python's
// it does not seize the keyboard, since the user may be typing in the console.
func (s *Screen) Listen() {
	s.mustBeOpen()
	s.listening = true
}

// OnClick calls handler when a button goes down on this turtle, like Python's
// Turtle.onclick. Where turtles overlap, the one on top is hit. Unlike in Python,
// a click goes through a dot, text or any other drawing to the turtle beneath.
func (t *Turtle) OnClick(handler func(x, y float64), button ...int) {
	t.mustExist()
	t.screen.bind(trigger{turtle: t, kind: window.Press, button: mouseButton(button)}, handler)
}

// OnRelease calls handler when a button that went down on this turtle comes
// up, like Python's onrelease.
func (t *Turtle) OnRelease(handler func(x, y float64), button ...int) {
	t.mustExist()
	t.screen.bind(trigger{turtle: t, kind: window.Release, button: mouseButton(button)}, handler)
}

// OnDrag calls handler as the mouse moves with a button held that went down on
// this turtle, like Python's ondrag. With t.OnDrag(t.Goto) the turtle follows.
// The next drag or release waits until handler has returned.
func (t *Turtle) OnDrag(handler func(x, y float64), button ...int) {
	t.mustExist()
	t.screen.bind(trigger{turtle: t, kind: window.Drag, button: mouseButton(button)}, handler)
}

func mouseButton(given []int) int {
	button := optional(given, 1)
	if button < 1 || button > 3 {
		refuse("there is no mouse button %d; use 1 (left), 2 (middle) or 3 (right)", button)
	}
	return button
}

func mustBeKey(key string) {
	if letters := []rune(key); len(letters) == 1 {
		if name := window.KeyName(letters[0]); name != key {
			refuse("there is no key %q; its name is %q", key, name)
		}
		if unicode.IsGraphic(letters[0]) {
			return // a letter of any alphabet names its own key
		}
	}
	if name, ok := keycaps[key]; ok {
		refuse("there is no key %q; its name is %q", key, name)
	}
	if !slices.Contains(window.KeyNames(), window.UsualName(key)) {
		refuseName("key", key, window.KeyNames())
	}
}

// keycaps are the words printed on keys that Tk calls something quite different.
var keycaps = map[string]string{
	"Enter": "Return", "enter": "Return", "Esc": "Escape", "esc": "Escape",
	"PageUp": "Prior", "PageDown": "Next", "Ctrl": "Control_L", "Del": "Delete",
}
