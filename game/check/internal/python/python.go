// Package python runs and reads a student's Python. harness/ is the Python side of a run, and
// onturtle/ and ongraphics/ stand in for the window, and for the person, of each exercise.
package python

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"turtlelife/game/check/internal/run"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/internal/tkcolor"
)

//go:embed harness/*.py harness/why/*.py onturtle/*.py onturtle/why/*.py onturtle/keys.txt ongraphics/*.py
var files embed.FS

// The stand-ins.
const (
	OnTurtle   = "onturtle"
	OnGraphics = "ongraphics"
)

const boot = `import sys; sys.path[0] = sys.argv[1]; from harness.main import main; main(*sys.argv[1:])`

// Open returns a session that plays a program on one of the stand-ins. It is yet to be given the program's files.
func (py Interpreter) Open(ctx context.Context, standIn string, limits run.Limits) (*run.Session, error) {
	s, err := run.Open(ctx, limits)
	if err != nil {
		return nil, err
	}
	s.Command, s.Version, s.Readable = []string{py.Path, "-c", boot, s.Folder, standIn}, py.Version, py.own
	s.Env = []string{"PYTHONHASHSEED=0", "PYTHONWARNINGS=ignore", "OPENBLAS_NUM_THREADS=1"} // numpy's threads would use up the memory
	for _, folder := range []string{"harness", standIn} {
		inside, _ := fs.Sub(files, folder)
		err = errors.Join(err, os.CopyFS(filepath.Join(s.Folder, folder), inside))
	}
	if err = errors.Join(err, run.Write(s.Folder, map[string]string{"harness/colors.txt": colors()})); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

var colors = sync.OnceValue(func() string {
	var text strings.Builder
	for _, name := range tkcolor.Names() {
		rgb, _ := tkcolor.Lookup(name)
		fmt.Fprintf(&text, "\n%s=%02x%02x%02x", name, rgb.R, rgb.G, rgb.B)
	}
	return text.String()
})

// Read returns what the program's source shows. It is empty if Python cannot parse that.
func Read(s *run.Session, reading script.Reading) script.Outline {
	reading.Read = true
	if outline := run.Play[struct{}](s, script.Request{Script: reading}).Outline; outline != nil {
		return *outline
	}
	return script.Outline{}
}

// HasModule reports whether a file of this name would hide one of Python's own modules.
func (py Interpreter) HasModule(file string) bool {
	name, isPython := strings.CutSuffix(file, ".py")
	_, asFile := os.Stat(filepath.Join(py.library, file))
	_, asFolder := os.Stat(filepath.Join(py.library, name, "__init__.py"))
	return isPython && (asFile == nil || asFolder == nil || name == "math")
}
