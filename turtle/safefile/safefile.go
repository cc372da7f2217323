// Package safefile writes a file whole or not at all.
package safefile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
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
	// Leave out the temporary name, which the user never chose.
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

// write fills a temporary file beside path, and then renames it, which happens
// in one step. A trial stops short of that.
func write(path string, data []byte, trial bool) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // replace the file, and keep the link to it
	}
	old, err := os.Stat(path)
	exists := err == nil
	switch {
	case !exists:
	case old.IsDir():
		return errors.New("it is a folder")
	case !old.Mode().IsRegular():
		return errors.New("it is a device or a pipe, and not a file")
	case old.Mode().Perm()&0o200 == 0:
		return errors.New("it is read-only")
	}

	temporary := filepath.Join(filepath.Dir(path), fmt.Sprintf(".saving-%x", rand.Uint64()))
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no folder %s", filepath.Dir(path))
	} else if err != nil {
		return err
	}
	defer os.Remove(temporary) //nolint:errcheck // after the rename there is nothing to remove
	if exists {
		_ = file.Chmod(old.Mode().Perm()) // a memory stick may have no permissions to set
	}

	_, err = file.Write(data)
	if err = cmp.Or(err, file.Sync(), file.Close()); err != nil || trial {
		return err
	}
	return os.Rename(temporary, path)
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
