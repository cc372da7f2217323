// Using a real window as a person would.

package turtletest

import (
	"image"
	"regexp"
	"strconv"
	"strings"
)

// A Window is a program's window on a Display. Its points are pixels from the top left.
type Window struct {
	display *Display
	id      string
}

// Window waits for a window whose title starts with title, and gives it the keyboard.
func (d *Display) Window(title string) *Window {
	d.t.Helper()
	w := &Window{display: d}
	Eventually(d.t, "a window called "+title, func() bool {
		found, err := d.Command("xdotool", "search", "--onlyvisible", "--name", "^"+regexp.QuoteMeta(title)).Output()
		w.id, _, _ = strings.Cut(string(found), "\n")
		return err == nil && d.Command("xdotool", "windowfocus", w.id).Run() == nil
	})
	return w
}

func (w *Window) xdotool(args ...string) string {
	w.display.t.Helper()
	return strings.TrimSpace(string(w.display.run("xdotool", args...)))
}

func (w *Window) moveTo(p image.Point) []string {
	return []string{"mousemove", "--window", w.id, "--", strconv.Itoa(p.X), strconv.Itoa(p.Y)}
}

func (w *Window) click(button string, points []image.Point) {
	w.display.t.Helper()
	var args []string
	for _, p := range points {
		args = append(append(args, w.moveTo(p)...), "mousedown", button, "mouseup", button)
		if w.display.managed {
			args = append(args, "sleep", "0.03")
		}
	}
	w.xdotool(args...)
}

// Click clicks the left button at each point, as fast as clicks can arrive.
func (w *Window) Click(points ...image.Point) { w.click("1", points) }

// RightClick clicks the right button at each point.
func (w *Window) RightClick(points ...image.Point) { w.click("3", points) }

// Drag presses the left button at from, moves through path, and lets go.
func (w *Window) Drag(from image.Point, path ...image.Point) {
	args := append(w.moveTo(from), "mousedown", "1")
	for _, p := range path {
		args = append(args, w.moveTo(p)...)
	}
	w.xdotool(append(args, "mouseup", "1")...)
}

// Key presses and releases each key. Keys have Tk's names.
func (w *Window) Key(keys ...string) { w.xdotool(append([]string{"key"}, keys...)...) }

// Title returns the text of the title bar.
func (w *Window) Title() string { return w.xdotool("getwindowname", w.id) }

// Resize gives the window a new size, and waits until it has it.
func (w *Window) Resize(width, height int) {
	w.xdotool("windowsize", w.id, strconv.Itoa(width), strconv.Itoa(height))
	size := "WIDTH=" + strconv.Itoa(width) + "\nHEIGHT=" + strconv.Itoa(height) + "\n"
	Eventually(w.display.t, "the new size", func() bool {
		return strings.Contains(w.xdotool("getwindowgeometry", "--shell", w.id), size)
	})
}

// Close presses the window's close button, for which it starts a window manager if there is none.
func (w *Window) Close() {
	if !w.display.managed {
		w.display.StartWindowManager()
	}
	w.display.run("wmctrl", "-i", "-c", w.id)
}

// Screenshot returns the inside of the window, all of which must be on the screen.
func (w *Window) Screenshot() *image.RGBA {
	w.display.t.Helper()
	shot, err := decodeXWD(w.display.run("xwd", "-silent", "-nobdrs", "-id", w.id))
	check(w.display.t, err)
	return shot
}

// WaitFor takes screenshots until one looks right, and returns that one.
// If none does within a minute, it saves the last and fails the test.
func (w *Window) WaitFor(what string, looksRight func(shot *image.RGBA) bool) *image.RGBA {
	t := w.display.t
	t.Helper()
	var shot *image.RGBA
	if !eventually(func() bool { shot = w.Screenshot(); return looksRight(shot) }) {
		t.Fatalf("gave up waiting for %s; the window showed %s", what, SavePicture(t, shot))
	}
	return shot
}
