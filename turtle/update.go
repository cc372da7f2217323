// When changes become visible: the tracer, and Update.

package turtle

import (
	"image"

	"turtlelife/turtle/internal/canvas"
)

// Tracer says how often the screen updates by itself, like Python's tracer.
// At 1, the default, every change shows and turtles move at their Speed.
// At 0 nothing shows until Update. At n, every nth change shows.
func (s *Screen) Tracer(n int) {
	s.mustBeOpen()
	if n < 0 {
		refuse("the tracer must be 0 or more, not %d", n)
	}
	s.tracer, s.skipped = n, 0
	s.raiseTurtles()
	if n != 0 {
		s.Update()
	}
}

// Delay sets the pause after each step of animation, like Python's delay.
// The default is 10 milliseconds.
func (s *Screen) Delay(milliseconds float64) {
	s.mustBeOpen()
	s.delay = toDuration("the delay", milliseconds)
}

// Update shows every change so far, like Python's update, and then runs the
// handlers of any events that are waiting. Only what changed is drawn again.
//
// Unlike Python's, a handler's first few updates run no other handler. So a
// short handler always finishes before the next one starts.
func (s *Screen) Update() {
	s.mustBeOpen()
	if s.tracer == 1 {
		s.raiseTurtles()
	}
	s.skipped = 0
	s.commit()
	s.render(true)
	s.poll()
}

// raiseTurtles stacks the turtles above all drawings, the newest on top.
func (s *Screen) raiseTurtles() {
	for _, t := range s.turtles {
		t.raise()
	}
}

// raise lifts a turtle above all drawings. While the tracer is on it stays up
// only until another turtle draws over it, as in Python. Otherwise each update
// would lift every turtle again, so they have a layer of their own.
func (t *Turtle) raise() {
	t.order = canvas.Order{Layer: canvas.Sprites, Rank: t.screen.nextRank()}
	if t.screen.tracer == 1 {
		t.order.Layer = canvas.Paper
	}
	t.markChanged()
}

func (t *Turtle) markChanged() {
	if !t.changed {
		t.changed = true
		t.screen.changed = append(t.screen.changed, t)
	}
}

// refresh follows every change to a turtle, and shows it if the tracer says so.
func (t *Turtle) refresh() {
	t.markChanged()
	switch s := t.screen; s.tracer {
	case 0:
	case 1:
		t.raise()
		s.showChanges()
		if t.speed > 0 && s.delay > 0 {
			s.Sleep(s.delay)
		} else {
			s.poll()
		}
	default:
		if s.skipped++; s.skipped == s.tracer {
			s.Update()
		}
	}
}

// showChanges is the tracer's update. A window skips frames if it can't keep
// up, and off-screen nothing is painted until somebody looks.
func (s *Screen) showChanges() {
	s.commit()
	if s.window != nil {
		s.render(false)
	}
}

// commit makes every change so far part of the picture.
func (s *Screen) commit() {
	s.fit()
	for _, t := range s.changed {
		t.redraw()
		t.changed = false
	}
	s.changed = s.changed[:0]
	s.canvas.Commit(s.background.rgb)
}

// render paints the picture, and sends it to the window if it has changed.
func (s *Screen) render(keepEveryFrame bool) {
	s.fit()
	picture, changed := s.canvas.Render()
	if s.window != nil && len(changed) > 0 {
		s.window.Show(picture, changed, keepEveryFrame)
	}
}

// fit makes the picture as large as the window really is, which keeps it crisp.
func (s *Screen) fit() {
	pixels := s.size
	if s.window != nil {
		if !s.sizeIsSet {
			s.window.SetSize(s.size)
			s.sizeIsSet = true
		}
		if size := s.window.Size(); size != (image.Point{}) {
			pixels = size
		}
	}
	s.canvas.SetView(canvas.Fit(s.size, pixels))
}
