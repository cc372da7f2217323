// Reading the console without freezing the window.

package turtle

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"syscall"
	"time"
)

const (
	longestLine   = 64 << 10
	byteOrderMark = "\ufeff" // PowerShell may start a pipe with this
)

// A line is one answer for Input.
type line struct {
	text string
	err  error
	fed  bool // nobody typed it, so the console doesn't show it yet
}

// console is the part of a Screen that serves Input.
type console struct {
	lines   []line
	reading chan line // nil unless a line is being read
	ended   bool
}

// Input prints a prompt and returns the next line typed in the console, like
// Python's input, except that the window stays alive and handlers run meanwhile.
//
// Where Python raises EOFError, it returns [io.EOF]; a line over 64 KiB gives
// another error. After an error only [Screen.FeedLine] can answer, and Input
// waits for that. Off-screen the console is empty from the start, and a wait
// that nothing can answer ends the program quietly.
func (s *Screen) Input(prompt string) (string, error) {
	s.mustBeOpen()
	fmt.Print(prompt)
	s.letEventsThrough()
	s.collectOldLine()
	s.wait(forever, func() bool {
		if len(s.lines) == 0 && len(s.queue) == 0 {
			s.startReading()
		}
		return len(s.lines) > 0
	})

	if len(s.lines) == 0 && !s.closed { // off-screen, with nothing left to wait for
		if !s.ended {
			s.ended = true
			return "", io.EOF
		}
		s.Bye()
	}
	s.endIfClosed()

	answer := s.lines[0]
	s.lines = s.lines[1:]
	if answer.fed && strings.TrimSpace(prompt+answer.text) != "" {
		fmt.Println(answer.text)
	}
	return answer.text, answer.err
}

func (s *Screen) startReading() {
	if s.window != nil && s.reading == nil && !s.ended {
		reading := make(chan line, 1)
		s.reading = reading
		go func() { reading <- readLine(os.Stdin) }()
	}
}

// collectOldLine takes a line that was read for an earlier Input, while the
// program was too busy to notice. It is older than any line that is being fed.
func (s *Screen) collectOldLine() {
	select {
	case typed := <-s.reading:
		s.reading, s.ended = nil, typed.err != nil
		s.lines = append(s.lines, typed)
	default:
	}
}

// receive queues a typed line behind all that the user did in the window before typing it.
func (s *Screen) receive(typed line) {
	s.reading, s.ended = nil, typed.err != nil
	s.window.Sync()
	for s.takeFromWindow() {
		continue
	}
	s.queue = append(s.queue, event{line: &typed})
}

// readLine reads a byte at a time, so that later lines are left for whoever wants them.
func readLine(r io.Reader) line {
	var text []byte
	var next [1]byte
	for len(text) <= longestLine {
		_, err := io.ReadFull(r, next[:])
		switch {
		case isInBackground(r, err):
			time.Sleep(100 * time.Millisecond)
			continue
		case err != nil && len(text) == 0:
			return line{err: err}
		case err != nil || next[0] == '\n':
			return line{text: strings.TrimPrefix(strings.TrimSuffix(string(text), "\r"), byteOrderMark)}
		}
		text = append(text, next[0])
	}
	return line{err: fmt.Errorf("a line in the console is longer than %d bytes", longestLine)}
}

// isInBackground reports whether a read failed only because the shell has the terminal, as after Ctrl-Z and bg.
func isInBackground(r io.Reader, err error) bool {
	file, isFile := r.(*os.File)
	if !isFile || !errors.Is(err, syscall.EIO) {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
