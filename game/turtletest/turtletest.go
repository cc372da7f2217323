// Package turtletest has rigs for testing turtle programs in a real window:
// a private X display, real clicks and keys, and screenshots. They need Linux
// with Xvfb, xdotool and xwd.
//
//	display := turtletest.NewDisplay(t, 1280, 1024)
//	program := display.Start(turtletest.Build(t, "example.com/paint"))
//	window := display.Window("Paint")
//	window.Click(image.Pt(10, 20))
//	window.WaitFor("a dot", func(shot *image.RGBA) bool { ... })
//
// A test that lacks an outside program is skipped with the reason. If the
// environment variable TURTLETEST_STRICT is set, it fails instead.
package turtletest

import (
	"image"
	"image/png"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// patience is how long a rig waits before it fails. It is generous, since a
// test that passes never waits that long, and machines are sometimes busy.
const patience = 60 * time.Second

// Need skips the test unless all of these programs are installed.
func Need(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			lacking(t, program)
		}
	}
}

func lacking(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("TURTLETEST_STRICT") != "" {
		t.Fatalf("this test needs %s", what)
	}
	t.Skipf("this test needs %s (on Debian or Ubuntu, run .ci/setup test)", what)
}

// Python returns a Python 3 whose turtle module works.
func Python(t testing.TB) string {
	t.Helper()
	for _, python := range []string{"/usr/bin/python3", "python3", "python"} {
		if exec.Command(python, "-I", "-c", "import tkinter, turtle").Run() == nil {
			return python
		}
	}
	lacking(t, "Python 3 with Tk")
	return ""
}

// Eventually waits until done returns true, and fails the test after a minute.
func Eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	if !eventually(done) {
		t.Fatalf("gave up waiting for %s", what)
	}
}

func eventually(done func() bool) bool {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if done() {
			return true
		}
	}
	return false
}

// SavePicture writes a picture to a PNG file that outlasts the test, for a
// person to look at after a failure, and returns the file's name.
func SavePicture(t testing.TB, picture image.Image) string {
	t.Helper()
	file, err := os.CreateTemp("", strings.ReplaceAll(t.Name(), "/", "-")+"-*.png")
	check(t, err)
	check(t, png.Encode(file, picture))
	check(t, file.Close())
	return file.Name()
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
