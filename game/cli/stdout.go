// Ending the program, with the cause, when its results can no longer be written.

package cli

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
)

// A watchedFile ends the program at the first write that fails, so that no
// command has to check each line that it prints.
type watchedFile struct{ file *os.File }

func watchStdout() watchedFile {
	// Unless it is caught, a closed pipe kills the program without a word.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	return watchedFile{os.Stdout}
}

func (w watchedFile) Write(text []byte) (int, error) {
	n, err := w.file.Write(text)
	if err != nil {
		complain(os.Stderr, fmt.Errorf("cannot write to stdout: %w", errors.Unwrap(err)))
		os.Exit(1)
	}
	return n, nil
}

// Fd lets package terminal find out whether the file is a terminal.
func (w watchedFile) Fd() uintptr { return w.file.Fd() }
