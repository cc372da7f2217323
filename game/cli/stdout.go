// Ending the program, with the cause, when its results can no longer be written.

package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"sync/atomic"
	"syscall"
)

// interruptible returns a context that Ctrl-C ends, so that a command can stop the programs that it has
// started, and remove their folders. Losing stdout ends it too, and the program then ends at stop.
func interruptible() (ctx context.Context, stop func()) {
	ctx, cancel := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	interrupt.Store(&cancel)
	return ctx, func() {
		interrupt.Store(nil)
		if cancel(); stdoutIsLost.Load() {
			os.Exit(1)
		}
	}
}

var (
	interrupt    atomic.Pointer[context.CancelFunc]
	stdoutIsLost atomic.Bool
)

// A watchedFile ends the program at the first write that fails, so that no
// command has to check each line that it prints.
type watchedFile struct{ file *os.File }

func watchStdout() watchedFile {
	// Caught, a closed pipe gives the same exit code on every system.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	return watchedFile{os.Stdout}
}

func (w watchedFile) Write(text []byte) (int, error) {
	n, err := w.file.Write(text)
	if err != nil && !stdoutIsLost.Swap(true) {
		if !isClosedPipe(err) { // a reader that has had enough, as head has, is no news
			complain(os.Stderr, fmt.Errorf("cannot write to stdout: %w", errors.Unwrap(err)))
		}
		cancel := interrupt.Load()
		if cancel == nil {
			os.Exit(1)
		}
		(*cancel)()
	}
	return n, err
}

func isClosedPipe(err error) bool {
	const brokenPipe, noData, notConnected = 109, 232, 233 // Windows' numbers for it
	code, _ := errors.AsType[syscall.Errno](err)
	if runtime.GOOS == "windows" {
		return code == brokenPipe || code == noData || code == notConnected
	}
	return code == syscall.EPIPE
}

// Fd lets package terminal find out whether the file is a terminal.
func (w watchedFile) Fd() uintptr { return w.file.Fd() }
