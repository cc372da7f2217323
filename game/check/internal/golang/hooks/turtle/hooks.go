//go:build hooks

// This file is added to the checker's copy of package turtle, and to no other build.
// A function here takes the place of the one with its name, which is then plainName.

package turtle

import (
	"image"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"turtlelife/probe"
	"turtlelife/turtle/internal/window"
)

func init() { probe.Connect() }

// A watcher offers the program's screen to the probe.
type watcher struct {
	*Screen
	bodies      map[*Turtle]*probe.Body
	seen        []seen
	animating   bool // the tracer is updating, which it does after every call
	clickCloses bool
	doubt       string
}

type seen struct {
	turtle *Turtle
	body   *probe.Body
}

var watched watcher

// Run lets a mistake crash the program, so that its stack is written as any panic's is.
func Run(program func(wn *Screen)) error {
	watched = watcher{Screen: newScreen(nil), bodies: map[*Turtle]*probe.Body{}}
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
		w.see(t)
	}
	if w.animating {
		w.animating = false
		return
	}
	for _, s := range w.seen { // setting State is no call, so nothing has noted it
		if s.body.Alive != (s.turtle.State == 1) {
			w.see(s.turtle)
		}
	}
}

func (w *watcher) see(t *Turtle) {
	look := probe.Look{
		X: t.position.X, Y: t.position.Y, Alive: t.State == 1, Colour: probe.Unseen,
		Shape: t.shapeName, Radius: 10 * min(math.Abs(t.stretchWid), math.Abs(t.stretchLen)), Gone: t.removed,
	}
	if rgb := t.fillColor.rgb; t.visible && len(t.shape) > 0 && rgb.A != 0 {
		look.Colour, look.Name = int(rgb.R)<<16|int(rgb.G)<<8|int(rgb.B), t.fillColor.name
	}
	if body := probe.See(w.bodies[t], look); w.bodies[t] == nil {
		body.State = &t.State
		w.bodies[t], w.seen = body, append(w.seen, seen{t, body})
	}
}

func (w *watcher) Window() probe.Window {
	state := probe.Window{Listening: w.listening, ClickCloses: w.clickCloses, Doubt: w.doubt}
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

func (s *Screen) now() time.Duration { return probe.Skipped() }

func (s *Screen) showChanges() {
	s.delay = 0 // a step of animation is no pause in the game
	watched.animating = true
	probe.Step()
	s.plainCommit()
}

func (t *Turtle) isAnimated() bool { return false }

func (s *Screen) commit() {
	probe.Report(probe.Message{Event: probe.Drawn}) // first, while s.changed still lists the turtles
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
			probe.Report(probe.Message{Event: probe.Idle})
			continue
		}
		probe.Report(probe.Message{Event: probe.Paused, Pause: until - s.now()})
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
	answer := probe.Report(probe.Message{Event: probe.Asked, Prompt: prompt})
	s.endIfClosed()
	return answer, nil
}

func (s *Screen) ExitOnClick() {
	watched.clickCloses = true
	s.plainExitOnClick()
}

func (s *Screen) Image() *image.RGBA {
	watched.doubt = "it reads the window's picture, and the checker paints none"
	return image.NewRGBA(image.Rectangle{Max: s.size})
}

// Save writes nothing: the folder is thrown away, and the picture would be blank.
func (s *Screen) Save(path string) error {
	if !strings.EqualFold(filepath.Ext(path), ".png") {
		return s.plainSave(path)
	}
	return nil
}
