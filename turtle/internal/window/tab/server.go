// Pages coming and going, and ending the program when none is left.

package tab

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"turtlelife/turtle/internal/window/web"
)

// endPatience is how long a page has to take its last picture.
const endPatience = 2 * time.Second

// A grace is how long the program outlives its page.
type grace struct {
	closed  time.Duration // after the tab was closed
	dropped time.Duration // after the connection broke, or during a reload
}

var usualGrace = grace{closed: 3 * time.Second, dropped: 20 * time.Second}

// A server is a window that is served to one tab at a time.
type server struct {
	*web.Window
	grace grace
	path  string // the secret part of the address

	// A command line can be read by others, so the browser is given a ticket, which leads to the path once.
	ticket     string
	ticketUsed atomic.Bool

	seen   chan struct{} // a page shows the window
	closed chan struct{} // the window has closed
	alone  chan struct{} // and no page is left to be told so

	mu        sync.Mutex
	sockets   map[*websocket.Conn]bool // of the page, and of those whose place it took
	page      *web.Page                // nil while none shows the window
	expecting bool                     // a page has been fetched, and has not connected yet
	deadline  *time.Timer              // nil until the first page has gone
}

func newServer(grace grace) *server {
	return &server{
		Window: web.New(), grace: grace, sockets: map[*websocket.Conn]bool{},
		seen: make(chan struct{}, 1), closed: make(chan struct{}, 1), alone: make(chan struct{}, 1),
	}
}

// raise leaves a signal in a channel, unless one is there already.
func raise(signal chan struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}

func (s *server) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.Window.Close()
	raise(s.closed)
	if s.page == nil {
		raise(s.alone)
	}
}

// waitForEnd returns when the window has closed, and its page has been told.
func (s *server) waitForEnd() {
	<-s.closed
	select {
	case <-s.alone:
	case <-time.After(endPatience):
	}
}

// expectPage gives a reload time to finish, however slow the computer is.
func (s *server) expectPage() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.expecting = true
	if s.page == nil && s.deadline != nil {
		s.deadline.Reset(s.grace.dropped)
	}
}

func (s *server) arrived(socket *websocket.Conn) *web.Page {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sockets[socket] = true
	s.page, s.expecting = s.Attach(), false
	if s.deadline != nil {
		s.deadline.Stop()
	}
	return s.page
}

func (s *server) left(socket *websocket.Conn, page *web.Page, tabClosed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.sockets, socket)
	if page != s.page {
		return // another has taken its place
	}
	page.Detach()
	s.page = nil
	switch {
	case s.Closed():
		raise(s.closed)
		raise(s.alone)
	case !tabClosed || s.expecting:
		s.deadline = time.AfterFunc(s.grace.dropped, s.handOverOrClose)
	case len(s.sockets) > 0: // another tab is waiting
		s.deadline = time.AfterFunc(0, s.handOverOrClose)
	default:
		s.deadline = time.AfterFunc(s.grace.closed, s.handOverOrClose)
	}
}

// handOverOrClose gives the window to a tab that is left, or closes it if there is none.
func (s *server) handOverOrClose() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.page != nil {
		return // one came just in time
	}
	if len(s.sockets) == 0 {
		go s.Close()
		return
	}
	for socket := range s.sockets {
		_ = socket.CloseNow() // its page connects again, and so takes over
	}
	s.deadline.Reset(s.grace.dropped)
}
