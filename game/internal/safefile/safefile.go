// Package safefile writes a file whole or not at all.
package safefile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"syscall"

	"github.com/natefinch/atomic"
)

// Write puts data in the file at path. If it fails, a file that was already
// there is as it was, and nothing new is left behind.
//
// Ctrl-C and SIGTERM wait until it has finished.
func Write(path string, data []byte) error {
	defer holdSignals()()
	return explain(path, write(path, data, false))
}

// Check returns the error that Write is sure to give, so that long work need
// not be done in vain. It changes nothing.
func Check(path string) error {
	defer holdSignals()()
	return explain(path, write(path, nil, true))
}

func explain(path string, err error) error {
	if err == nil {
		return nil
	}
	// The cause comes last. Before it may stand a temporary name, which the user never chose.
	return fmt.Errorf("cannot write %s: %s", path, afterLastColon.FindString(err.Error()))
}

var afterLastColon = regexp.MustCompile(`[^: ](?:[^:]|:\S)*$`)

// write refuses what atomic would replace, and should not. A trial stops there.
func write(path string, data []byte, trial bool) (err error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // replace the file, and keep the link to it
	}
	switch old, missing := os.Stat(path); {
	case missing != nil:
		// An empty file gives the new one the usual permissions, where atomic would make it private.
		empty, failure := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(failure, fs.ErrNotExist) {
			return fmt.Errorf("there is no folder %s", filepath.Dir(path))
		} else if failure != nil {
			return failure
		}
		_ = empty.Close() // nothing was written, so nothing can be lost
		defer func() {
			if err != nil || trial {
				_ = os.Remove(path)
			}
		}()
	case old.IsDir():
		return errors.New("it is a folder")
	case !old.Mode().IsRegular():
		return errors.New("it is a device or a pipe, and not a file")
	case old.Mode().Perm()&0o200 == 0:
		return errors.New("it is read-only")
	}
	if trial {
		return nil
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}

// holdSignals catches the signals that would end the program, until release
// lets them go and sends again any that came.
func holdSignals() (release func()) {
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, os.Interrupt, syscall.SIGTERM)
	return func() {
		signal.Stop(caught)
		select {
		case held := <-caught:
			// Windows can't send a signal to a process.
			if self, err := os.FindProcess(os.Getpid()); err != nil || self.Signal(held) != nil {
				os.Exit(1)
			}
		default:
		}
	}
}
