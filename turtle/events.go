// Taking events to their handlers.

package turtle

import (
	"turtlelife/turtle/internal/canvas"
	"turtlelife/turtle/internal/window"
)

// undisturbedUpdates is how often a handler may update before other handlers
// run inside it. A short handler then finishes before the next one starts, so
// quick clicks are dealt with in order; one that loops still hears Escape.
const undisturbedUpdates = 5

// An event is a use of the mouse or a key, or a line for Input.
type event struct {
	trigger
	at   canvas.Point
	line *line
	also string // a key's second name
}

// inbox is the part of a Screen that deals with events.
type inbox struct {
	queue     []event // these go before the window's own
	handlers  map[trigger]func(x, y float64)
	listening bool
	grabbed   *Turtle // the turtle that the mouse last went down on
	dragging  bool    // a drag's handler is running
	held      []event // they wait for it to return
	shield    int     // how many more updates the running handler has to itself
}

// takeFromWindow moves the window's oldest event, if it has one, to the queue.
func (s *Screen) takeFromWindow() bool {
	if s.window == nil {
		return false
	}
	e, ok := s.window.Next()
	if !ok {
		return false
	}
	taken := event{trigger: trigger{kind: e.Kind, button: e.Button, key: e.Key.Name}, also: e.Key.Also}
	if e.Button != 0 {
		taken.at = canvas.Fit(s.size, e.Size).PointAt(e.Pixel)
	}
	s.queue = append(s.queue, taken)
	return true
}

// handleEvent handles the oldest event, and reports whether there was one.
func (s *Screen) handleEvent() bool {
	if len(s.queue) == 0 && !s.takeFromWindow() {
		return false
	}
	e := s.queue[0]
	s.queue = s.queue[1:]

	switch {
	case s.dragging && (e.button != 0 || len(s.held) > 0):
		s.held = append(s.held, e)
	case e.line != nil:
		s.lines = append(s.lines, *e.line)
	case e.key != "":
		e.key = s.boundName(e)
		if s.listening {
			s.deliver(e)
		}
	default:
		if e.kind == window.Press {
			s.grabbed = s.turtleAt(e.at)
		}
		if s.grabbed != nil { // as in Tk, the turtle hears first and then the screen
			onTurtle := e
			onTurtle.turtle = s.grabbed
			s.deliverInTurn(onTurtle)
		}
		s.deliver(e)
	}
	return true
}

// boundName returns the name under which a key's handler is to be found: its own,
// else its second one, else the "" that stands for every key.
func (s *Screen) boundName(e event) string {
	for _, name := range []string{window.UsualName(e.key), e.also} {
		if s.handlers[trigger{kind: e.kind, key: name}] != nil {
			return name
		}
	}
	return ""
}

// deliverInTurn holds the mouse's next event, and all that follow it, until a drag's handler has
// returned. That may be in mid-animation, and would otherwise finish last, at a stale position.
func (s *Screen) deliverInTurn(e event) {
	s.dragging = e.kind == window.Drag
	s.deliver(e)
	s.letEventsThrough()
}

// letEventsThrough ends the holding. So must a handler that waits for an event, or none could come.
func (s *Screen) letEventsThrough() {
	if s.dragging = false; len(s.held) > 0 {
		s.queue, s.held = append(s.held, s.queue...), nil
	}
}

func (s *Screen) deliver(e event) {
	if handler := s.handlers[e.trigger]; handler != nil && !s.closed {
		s.runHandler(func() { handler(e.at.X, e.at.Y) })
	}
}

func (s *Screen) runHandler(handler func()) {
	s.shield = undisturbedUpdates
	handler()
	s.shield = 0
}

// turtleAt returns the top turtle that shows at a point, or nil.
func (s *Screen) turtleAt(p canvas.Point) *Turtle {
	var top *Turtle
	for _, t := range s.turtles {
		if t.item != nil && t.item.Covers(p) && (top == nil || t.item.Order.Compare(top.item.Order) > 0) {
			top = t
		}
	}
	return top
}

// poll handles the events and timers that are waiting, and waits for no more.
func (s *Screen) poll() {
	if s.shield > 0 {
		s.shield--
	} else {
		now := s.now()
		for !s.isClosed() && (s.handleEvent() || s.handleTimer(now)) {
			continue
		}
	}
	s.endIfClosed()
}
