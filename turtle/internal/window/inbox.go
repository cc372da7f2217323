// What the user has done, kept until the program asks.

package window

import (
	"image"
	"sync"
)

// An Inbox is the part that every Window has in common. It is safe to use from any goroutine.
type Inbox struct {
	stirred chan struct{}

	mu     sync.Mutex
	events []Event
	size   image.Point
	down   map[string]Key // by place: the names that each key had when it was pressed
	closed bool
}

// NewInbox returns an empty Inbox.
func NewInbox() *Inbox {
	return &Inbox{stirred: make(chan struct{}, 1), down: map[string]Key{}}
}

// Stirred receives a value when there may be a new event or size, or the window has closed.
func (in *Inbox) Stirred() <-chan struct{} { return in.stirred }

// change makes a change under the lock, and wakes the program.
func (in *Inbox) change(change func()) {
	in.mu.Lock()
	defer in.mu.Unlock()
	change()
	select {
	case in.stirred <- struct{}{}:
	default:
	}
}

// Add queues an event.
func (in *Inbox) Add(event Event) {
	in.change(func() { in.events = append(in.events, event) })
}

// PressKey queues the press of the key at some place on the keyboard.
func (in *Inbox) PressKey(place string, key Key) {
	in.change(func() {
		in.down[place] = key
		in.events = append(in.events, Event{Kind: KeyPress, Key: key})
	})
}

// ReleaseKey queues the release of the key at a place, if it is down.
func (in *Inbox) ReleaseKey(place string) {
	in.change(func() { in.release(place) })
}

// ReleaseKeys queues the release of every key that is down.
func (in *Inbox) ReleaseKeys() {
	in.change(func() {
		for place := range in.down {
			in.release(place)
		}
	})
}

func (in *Inbox) release(place string) {
	if key, ok := in.down[place]; ok {
		delete(in.down, place)
		in.events = append(in.events, Event{Kind: KeyRelease, Key: key})
	}
}

// Next returns the oldest event that it has not returned before, if there is one.
func (in *Inbox) Next() (Event, bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if len(in.events) == 0 {
		return Event{}, false
	}
	event := in.events[0]
	in.events = in.events[1:]
	return event, true
}

// IsEmpty reports whether no event is waiting.
func (in *Inbox) IsEmpty() bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	return len(in.events) == 0
}

// Resized records a new size.
func (in *Inbox) Resized(size image.Point) {
	if size.X > 0 && size.Y > 0 { // Windows reports 0 by 0 when minimised
		in.change(func() { in.size = size })
	}
}

// Size returns the size of the inside of the window, in the screen's own pixels.
func (in *Inbox) Size() image.Point {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.size
}

// Close closes the window. A second call does nothing.
func (in *Inbox) Close() {
	in.change(func() { in.closed = true })
}

// Closed reports whether the user or the program has closed the window.
func (in *Inbox) Closed() bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.closed
}
