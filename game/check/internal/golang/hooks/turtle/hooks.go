//go:build hooks

// This file is added to the checker's copy of package turtle, and to no other build.
// A function here takes the place of the one with its name, which is then plainName.

package turtle

import (
	"image"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"turtlelife/driver"
	"turtlelife/driver/script"
	"turtlelife/turtle/internal/window"
)

// A watcher offers the program's screen to the driver.
type watcher struct {
	*Screen
	clickCloses bool
}

var watched watcher

// Run lets a mistake crash the program, so that its stack is written as any panic's is.
func Run(program func(wn *Screen)) error {
	watched = watcher{Screen: newScreen(nil)}
	driver.Open(&watched)
	returned := false
	defer func() { driver.Close(!returned && !watched.ending) }()
	program(watched.Screen)
	returned = true
	return nil
}

func (w *watcher) Look() {
	for _, t := range w.changed {
		seen := driver.Turtle{State: &t.State, Color: script.Unseen, Paint: t.paintUnseen}
		if rgb := t.fillColor.rgb; t.visible && !t.removed && len(t.shape) > 0 && rgb.A != 0 {
			seen.Shown, seen.Color, seen.Name = true, int(rgb.R)<<16|int(rgb.G)<<8|int(rgb.B), t.fillColor.name
		}
		seen.X, seen.Y, seen.Shape, seen.Radius = t.position.X, t.position.Y, t.shapeName, 10*min(math.Abs(t.stretchWid), math.Abs(t.stretchLen))
		driver.See(seen)
	}
}

func (t *Turtle) paintUnseen(name string) {
	t.visible, t.penColor, t.fillColor = true, parseColor(name), parseColor(name)
	t.markChanged()
}

func (w *watcher) Window() script.Window {
	state := script.Window{Listening: w.listening, ClickCloses: w.clickCloses}
	for on, handler := range w.handlers {
		switch {
		case handler == nil:
		case on.kind == window.KeyPress || on.kind == window.KeyRelease:
			state.Keys = append(state.Keys, on.key)
		case on.button == 1 && on.kind != window.Drag:
			state.TakesClicks = true
		}
	}
	slices.Sort(state.Keys)
	state.Keys = slices.Compact(state.Keys)
	return state
}

func (w *watcher) Click(x, y float64) { w.handle(func() { w.FeedClick(x, y) }) }
func (w *watcher) Press(key string)   { w.handle(func() { w.FeedKey(key) }) }

func (w *watcher) handle(feed func()) {
	w.endIfClosed()
	feed()
	for !w.closed && w.handleEvent() {
	}
}

func (s *Screen) now() time.Duration { return driver.Skipped() }

func (s *Screen) showChanges() {
	s.delay = 0 // a step of animation is no pause in the game
	driver.Turn(script.Traced)
	s.plainCommit()
}

func (t *Turtle) isAnimated() bool { return false }

func (s *Screen) commit() {
	driver.Turn(script.Drawn) // first, while s.changed still lists the turtles
	s.plainCommit()
	driver.Skip(time.Millisecond) // so that timers fire in a program that only updates
}

func (s *Screen) wait(deadline time.Duration, done func() bool) {
	s.shield = 0
	for !s.isClosed() && !done() && s.now() < deadline {
		if s.handleEvent() || s.handleTimer(s.now()) {
			continue
		}
		until := deadline
		if len(s.timers) > 0 {
			until = min(until, s.timers[0].due)
		}
		if until == forever {
			driver.Turn(script.Idle)
			continue
		}
		driver.Turn(script.Timer)
		driver.Skip(until - s.now())
	}
}

func (s *Screen) Input(prompt string) (string, error) {
	s.mustBeOpen()
	s.shield = 0
	for len(s.lines) == 0 && s.handleEvent() {
	}
	if len(s.lines) > 0 { // the program has fed itself one
		return s.plainInput("")
	}
	answer := driver.Ask(script.Asked, prompt)
	s.endIfClosed()
	return answer, nil
}

func (s *Screen) ExitOnClick() {
	watched.clickCloses = true
	s.plainExitOnClick()
}

func (s *Screen) Image() *image.RGBA {
	driver.Doubt("reads-picture")
	return image.NewRGBA(image.Rectangle{Max: s.size})
}

func writeFile(string, io.Reader) error { return nil }

// Save writes nothing: the folder is thrown away, and the picture would be blank.
func (s *Screen) Save(path string) error {
	if !strings.EqualFold(filepath.Ext(path), ".png") {
		return s.plainSave(path)
	}
	return nil
}

// refuseName leaves the guess to the checker, which has the library for it.
func refuseName(what, name string, known []string) {
	refuse("there is no %s %q\nknown: %s", what, name, strings.Join(known, ","))
}
