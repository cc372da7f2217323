// Waiting, with the window alive and handlers running.

package turtle

import (
	"math"
	"time"
)

const forever = time.Duration(math.MaxInt64)

// Mainloop runs handlers until the screen closes, like Python's mainloop and done.
func (s *Screen) Mainloop() {
	s.mustExist()
	s.letEventsThrough()
	s.wait(forever, func() bool { return false })
}

// ExitOnClick is Mainloop until a click closes the screen, like Python's exitonclick.
func (s *Screen) ExitOnClick() {
	s.OnScreenClick(func(_, _ float64) { s.Bye() })
	s.Mainloop()
}

// Sleep is Python's time.sleep, except that the window stays alive and
// handlers run meanwhile.
func (s *Screen) Sleep(d time.Duration) {
	s.mustBeOpen()
	if d < 0 {
		refuse("the time must be 0 or more, not %v", d)
	}
	now := s.now()
	s.wait(now+min(d, forever-1-now), func() bool { return false })
	s.poll()
}

// wait runs handlers until the deadline, until done, or until the screen closes.
// Off-screen it also returns if it would otherwise wait for ever.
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
		switch {
		case s.window != nil:
			s.idle(until)
		case until == forever:
			return
		default:
			s.simulated = until
		}
	}
}

// idle uses no processor time until something happens, or until the time is up.
func (s *Screen) idle(until time.Duration) {
	s.render(false) // the window may be new, or resized
	alarm := time.NewTimer(until - s.now())
	defer alarm.Stop()

	select {
	case <-alarm.C:
	case <-s.window.Stirred():
	case typed := <-s.reading:
		s.receive(typed)
	}
}
