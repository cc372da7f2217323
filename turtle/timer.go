// Time, real or simulated, and timers.

package turtle

import (
	"slices"
	"sort"
	"time"
)

// clock is the part of a Screen that keeps time, counted from its start.
type clock struct {
	started   time.Time
	simulated time.Duration
	timers    []timer // soonest first
}

type timer struct {
	due     time.Duration
	handler func()
}

func (s *Screen) now() time.Duration {
	if s.window == nil {
		return s.simulated
	}
	return time.Since(s.started)
}

// OnTimer calls handler once, after some milliseconds, like Python's ontimer.
// To repeat, have the handler call OnTimer again. A negative time counts as 0.
func (s *Screen) OnTimer(handler func(), milliseconds float64) {
	s.mustBeOpen()
	if handler == nil {
		refuse("the handler is nil")
	}
	mustBeNumbers(milliseconds)
	wait := toDuration("the time", max(0, milliseconds))
	if s.window == nil {
		wait = max(wait, time.Millisecond) // or a timer that repeats would stop simulated time
	}
	due := s.now() + wait
	i := sort.Search(len(s.timers), func(i int) bool { return s.timers[i].due > due })
	s.timers = slices.Insert(s.timers, i, timer{due, handler})
}

// handleTimer runs the soonest timer if it is due by now, and reports whether it was.
func (s *Screen) handleTimer(now time.Duration) bool {
	if len(s.timers) == 0 || s.timers[0].due > now {
		return false
	}
	handler := s.timers[0].handler
	s.timers = s.timers[1:]
	s.runHandler(handler)
	return true
}

func toDuration(what string, milliseconds float64) time.Duration {
	mustBeWithin(what+" in milliseconds", milliseconds, 0, 1e12)
	return time.Duration(milliseconds * float64(time.Millisecond))
}
