// The connection to the page, and ending the program when there is none.

package tab

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"

	"turtlelife/turtle/internal/window/web"
)

const (
	longestMessage = 1024        // bytes, from the page
	endPatience    = time.Second // for the page to take its last picture

	// movedAway tells a page that another has taken its place. page.html knows the number.
	movedAway websocket.StatusCode = 4000
)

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
	path  string

	seen, ended       chan struct{} // closed when a page first shows the window, and when it has closed
	markSeen, markEnd func()

	mu        sync.Mutex
	sockets   int
	expecting bool          // a page has been fetched, and has not connected yet
	deadline  *time.Timer   // nil until the first page has gone
	allGone   chan struct{} // receives a value when the last socket ends
}

func newServer(grace grace) *server {
	s := &server{
		Window: web.New(), grace: grace,
		seen: make(chan struct{}), ended: make(chan struct{}), allGone: make(chan struct{}, 1),
	}
	s.markSeen = sync.OnceFunc(func() { close(s.seen) })
	s.markEnd = sync.OnceFunc(func() { close(s.ended) })
	return s
}

func (s *server) Close() {
	s.Window.Close()
	s.markEnd()
}

// waitForEnd returns when the window has closed, and its page has been told.
func (s *server) waitForEnd() {
	<-s.ended
	s.mu.Lock()
	connected := s.sockets > 0
	s.mu.Unlock()
	if connected {
		select {
		case <-s.allGone:
		case <-time.After(endPatience):
		}
	}
}

func (s *server) serveSocket(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	socket.SetReadLimit(longestMessage)
	s.arrived()
	page := s.Attach()

	go func() {
		status := websocket.StatusNormalClosure
		err := page.Serve(func(message []byte) error {
			return socket.Write(context.Background(), websocket.MessageBinary, message)
		})
		if errors.Is(err, web.ErrDetached) {
			status = movedAway
		}
		_ = socket.Close(status, "")
	}()

	err = s.read(socket, page)
	_ = socket.CloseNow() // before Detach, so that this page is not told that it has moved
	page.Detach()
	s.left(websocket.CloseStatus(err) == websocket.StatusGoingAway)
}

// read passes on the page's messages until the connection ends.
func (s *server) read(socket *websocket.Conn, page *web.Page) error {
	for {
		_, message, err := socket.Read(context.Background())
		if err != nil {
			return err
		}
		if err := page.Receive(message); err != nil {
			return errors.Join(err, socket.Close(websocket.StatusPolicyViolation, "that message makes no sense"))
		}
		s.markSeen() // its first message tells the size of the screen
		if s.Closed() {
			s.markEnd()
		}
	}
}

func (s *server) arrived() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sockets++
	s.expecting = false
	if s.deadline != nil {
		s.deadline.Stop()
	}
}

// expectPage gives a reload time to finish, however slow the computer is.
func (s *server) expectPage() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.expecting = true
	if s.sockets == 0 && s.deadline != nil {
		s.deadline.Reset(s.grace.dropped)
	}
}

func (s *server) left(tabClosed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sockets--
	switch {
	case s.sockets > 0:
	case s.Closed():
		select {
		case s.allGone <- struct{}{}:
		default:
		}
	case tabClosed && !s.expecting:
		s.deadline = time.AfterFunc(s.grace.closed, s.Close)
	default:
		s.deadline = time.AfterFunc(s.grace.dropped, s.Close)
	}
}
