// Package tab shows the window in a tab of the user's browser. It needs no C
// compiler and no OpenGL: the program serves one page to this computer alone.
package tab

import (
	"crypto/rand"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"strings"
	"time"

	"turtlelife/turtle/internal/window"
)

// startPatience is how long the program waits for a browser to start, so that
// the beginning of a drawing is seen.
const startPatience = 5 * time.Second

// Run opens a tab, passes its window to use, and returns when that has closed.
// use must not block.
func Run(use func(window.Window)) error {
	s := newServer(usualGrace)
	address, stop, err := s.listen()
	if err != nil {
		return fmt.Errorf("%w: a browser could not be served: %w", window.ErrUnavailable, err)
	}
	defer stop()

	fmt.Fprintln(os.Stderr, "The window is a browser tab. If none opens, go to", address)
	select {
	case <-s.seen:
	case <-time.After(startPatience):
	case err := <-openBrowser(strings.TrimSuffix(address, s.path) + s.ticket):
		if err != nil {
			fmt.Fprintln(os.Stderr, "The browser did not start:", err)
		}
	}
	use(s)
	s.waitForEnd()
	return nil
}

// listen serves the page on a free port, at an address that can't be guessed.
func (s *server) listen() (address string, stop func(), err error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", nil, err
	}
	s.path, s.ticket = "/"+rand.Text(), "/"+rand.Text()
	server := &http.Server{
		Handler: s, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute,
		ErrorLog: log.New(io.Discard, "", 0), // the console is the program's
	}
	go func() { _ = server.Serve(listener) }() // which fails only once it is stopped
	return "http://" + listener.Addr().String() + s.path, func() { _ = server.Close() }, nil
}
