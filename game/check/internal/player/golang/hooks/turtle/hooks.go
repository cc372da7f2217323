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

	"turtlelife/probe"
	probed "turtlelife/probe/event" // turtle has an event of its own
	"turtlelife/turtle/internal/window"
)

func init() { probe.Connect() }

// A watcher offers the program's screen to the probe.
type watcher struct {
	*Screen
	clickCloses bool
	doubt       string
}

var watched watcher

// Run lets a mistake crash the program, so that its stack is written as any panic's is.
func Run(program func(wn *Screen)) error {
	watched = watcher{Screen: newScreen(nil)}
	probe.Open(&watched)
	defer func() {
		if !watched.ending {
			return
		}
		_ = recover()
		probe.Close()
	}()
	program(watched.Screen)
	probe.Close()
	return nil
}

func (w *watcher) Look() {
	for _, t := range w.changed {
		look := probe.Look{State: t.State, Color: probed.Unseen}
		if rgb := t.fillColor.rgb; t.visible && len(t.shape) > 0 && rgb.A != 0 {
			look.Color, look.Name = int(rgb.R)<<16|int(rgb.G)<<8|int(rgb.B), t.fillColor.name
		}
		radius := 10 * min(math.Abs(t.stretchWid), math.Abs(t.stretchLen))
		probe.See(&t.State, probe.Place{X: t.position.X, Y: t.position.Y, Shape: t.shapeName, Radius: radius, Gone: t.removed}, look)
	}
}

func (w *watcher) Window() (probed.Window, string) {
	state := probed.Window{Listening: w.listening, ClickCloses: w.clickCloses}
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
	return state, w.doubt
}

func (w *watcher) Click(x, y float64) { w.handle(func() { w.FeedClick(x, y) }) }
func (w *watcher) Press(key string)   { w.handle(func() { w.FeedKey(key) }) }

func (w *watcher) handle(feed func()) {
	w.endIfClosed()
	feed()
	for !w.closed && w.handleEvent() {
	}
}

// Reading_ is put before a State that the program reads, and Storing_ before one that it sets.
func (t *Turtle) Reading_() *Turtle {
	if probe.Tracing.Load() { // it is called too often to make a note for nothing
		probe.Note(probed.Note{Action: probed.Read, Value: "state"}, &t.State, 1)
	}
	return t
}

func (t *Turtle) Storing_() *Turtle {
	probe.Storing(&t.State)
	return t
}

func (t *Turtle) Colors() (pen, fill string) {
	pen, fill = t.plainColors()
	probe.Note(probed.Note{Action: probed.Read}, &t.State, 1)
	return pen, fill
}

func (t *Turtle) setColors(pen, fill string) bool {
	_, before := t.plainColors()
	probe.Note(probed.Note{Action: probed.SetColor, Value: `"` + fill + `"`, Changed: fill != before}, &t.State, 2)
	return t.plainSetColors(pen, fill)
}

func (s *Screen) now() time.Duration { return probe.Skipped() }

func (s *Screen) showChanges() {
	s.delay = 0 // a step of animation is no pause in the game
	probe.Mark(probed.Event{Kind: probed.Drawn}, true)
	s.plainCommit()
}

func (t *Turtle) isAnimated() bool { return false }

func (s *Screen) commit() {
	probe.Mark(probed.Event{Kind: probed.Drawn}, false) // first, while s.changed still lists the turtles
	s.plainCommit()
	probe.Skip(time.Millisecond) // so that timers fire in a program that only updates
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
			probe.Tell(probed.Event{Kind: probed.Idle})
			continue
		}
		probe.Mark(probed.Event{Kind: probed.Paused, Pause: until - s.now()}, false)
		probe.Skip(until - s.now())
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
	answer := probe.Tell(probed.Event{Kind: probed.Asked, Prompt: prompt}).Answer
	s.endIfClosed()
	return answer, nil
}

func (s *Screen) ExitOnClick() {
	watched.clickCloses = true
	s.plainExitOnClick()
}

func (s *Screen) Image() *image.RGBA {
	watched.doubt = "reads-picture"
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
