// Running the programs in testdata on CPython's own turtle.

package turtle_test

import (
	"encoding/json"
	"errors"
	"image"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"turtlelife/game/turtletest"
)

// A recording is all that one program did in CPython.
type recording struct {
	name  string
	calls []pythonCall
	shots []*image.RGBA // from each wn.look(), with the turtles' origin at (0, 0)
}

// A pythonCall is one line from testdata/record.py.
type pythonCall struct {
	Program string       // set if a new program starts here
	Origin  *image.Point // set if the program wants its window looked at

	On     int // 0 for the screen, or a turtle's number
	Call   string
	Args   []any
	Kwargs map[string]any
	Result any
	Frames [][4]float64 // at each pause: its milliseconds, and the turtle's x, y and heading
}

// pythonCommand runs a script in testdata. TURTLETEST_PYTHON picks another Python to compare with.
func pythonCommand(t *testing.T, display *turtletest.Display, args ...string) *exec.Cmd {
	t.Helper()
	python := os.Getenv("TURTLETEST_PYTHON")
	if python == "" {
		python = turtletest.Python(t)
	}
	cmd := display.Command(python, append([]string{"-B"}, args...)...)
	cmd.Dir = "testdata"
	return cmd
}

// recordPython runs the programs of one module in testdata, of which there must be so many.
func recordPython(t *testing.T, module string, atLeast int) []*recording {
	t.Helper()
	display := turtletest.NewDisplay(t, 1280, 1024)
	cmd := pythonCommand(t, display, "record.py", module)
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdin, err1 := cmd.StdinPipe()
	stdout, err2 := cmd.StdoutPipe()
	if err := errors.Join(err1, err2, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Process.Kill() })

	var all []*recording
	var window *turtletest.Window
	for lines := json.NewDecoder(stdout); lines.More(); {
		var call pythonCall
		if err := lines.Decode(&call); err != nil {
			t.Fatal(err)
		}
		if call.Program != "" {
			all = append(all, &recording{name: call.Program})
			continue
		}
		r := all[len(all)-1]
		r.calls = append(r.calls, call)
		if call.Origin != nil {
			if window == nil {
				window = display.Window("CPython")
			}
			r.shots = append(r.shots, withOrigin(window.Screenshot(), *call.Origin))
			_, _ = io.WriteString(stdin, "\n") // if Python has died, Wait says why
		}
	}
	if err := cmd.Wait(); err != nil || len(all) < atLeast {
		t.Fatalf("Python ran %d programs of %d: %v\n%s", len(all), atLeast, err, &stderr)
	}
	return all
}

// withOrigin renumbers a picture's pixels, so that origin becomes (0, 0).
func withOrigin(picture *image.RGBA, origin image.Point) *image.RGBA {
	return &image.RGBA{Pix: picture.Pix, Stride: picture.Stride, Rect: picture.Rect.Sub(origin)}
}
