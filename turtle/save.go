// Putting a file on the disk, whole or not at all.

package turtle

import (
	"cmp"
	"io"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

func writeFile(path string, content io.Reader) error {
	// By itself atomic would make a new file private, and replace a link or a read-only file.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	target, err := filepath.EvalSymlinks(path)
	if err = cmp.Or(file.Close(), err); err != nil {
		return err
	}
	if info, err := os.Stat(target); err != nil || !info.Mode().IsRegular() {
		return &os.PathError{Op: "save", Path: path, Err: os.ErrInvalid}
	}
	return atomic.WriteFile(target, content)
}
