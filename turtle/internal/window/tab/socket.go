// The connection to the page.

package tab

import (
	"context"
	"errors"
	"net/http"

	"github.com/coder/websocket"

	"turtlelife/turtle/internal/window/web"
)

const (
	longestMessage = 1024 // bytes, from the page

	// movedAway tells a page that another has taken its place. page.html knows the number.
	movedAway websocket.StatusCode = 4000
)

func (s *server) serveSocket(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	socket.SetReadLimit(longestMessage)
	page := s.arrived()
	go write(socket, page)
	err = s.read(socket, page)
	_ = socket.CloseNow() // first, or a page that has left would be told that it has moved
	s.left(page, websocket.CloseStatus(err) == websocket.StatusGoingAway)
}

// write sends the page its messages, and then closes the connection.
func write(socket *websocket.Conn, page *web.Page) {
	err := page.Serve(func(message []byte) error {
		return socket.Write(context.Background(), websocket.MessageBinary, message)
	})
	status := websocket.StatusNormalClosure
	if errors.Is(err, web.ErrDetached) {
		status = movedAway
	}
	_ = socket.Close(status, "")
}

// read passes on the page's messages until the connection ends.
func (s *server) read(socket *websocket.Conn, page *web.Page) error {
	for {
		_, message, err := socket.Read(context.Background())
		if err != nil {
			return err
		}
		if err := page.Receive(message); err != nil {
			_ = socket.Close(websocket.StatusPolicyViolation, "that message makes no sense")
			return err
		}
		raise(s.seen) // its first message tells the size of the screen
	}
}
