// A private X display.

package turtletest

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A Display is an X server that lasts as long as one test.
type Display struct {
	t       testing.TB
	name    string
	managed bool
}

// NewDisplay starts an Xvfb whose screen has this size, at 96 dots an inch.
// It has no window manager until a test needs one.
func NewDisplay(t testing.TB, width, height int) *Display {
	t.Helper()
	if runtime.GOOS != "linux" || builtWith("CGO_ENABLED", "0") {
		lacking(t, "Linux and a C compiler")
	}
	Need(t, "Xvfb", "xdotool", "xwd")

	// Xvfb picks a free number, and prints it when it is ready.
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
		"-dpi", "96", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	output, err := server.StdoutPipe()
	check(t, err)
	check(t, server.Start())
	t.Cleanup(func() { stop(server) })
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	return &Display{t: t, name: ":" + strings.TrimSpace(number)}
}

// stop lets a server tidy up, and kills it if it does not. Xvfb misses a signal
// that comes just as it goes to sleep, and then sleeps for ten minutes.
func stop(server *exec.Cmd) {
	_ = server.Process.Signal(syscall.SIGTERM)
	kill := time.AfterFunc(2*time.Second, func() { _ = server.Process.Kill() })
	defer kill.Stop()
	_ = server.Wait()
}

// Command returns a command that will run on this display.
func (d *Display) Command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.name)
	return cmd
}

// Start starts a program on this display, in an empty folder of its own.
func (d *Display) Start(program string, args ...string) *Process {
	d.t.Helper()
	cmd := d.Command(program, args...)
	cmd.Dir = d.t.TempDir()
	return Start(d.t, cmd)
}

// StartWindowManager starts openbox, which gives windows their frames and
// close buttons. Under it, clicks less than 5 ms apart never arrive.
func (d *Display) StartWindowManager() {
	d.t.Helper()
	Need(d.t, "openbox", "wmctrl")
	// openbox announces itself before it is ready, but runs this command only after.
	d.Start("openbox", "--sm-disable", "--startup", "echo ready").WaitForOutput("ready")
	d.managed = true
}

// run runs a program to its end, and returns its stdout.
func (d *Display) run(program string, args ...string) []byte {
	d.t.Helper()
	cmd := d.Command(program, args...)
	var stderr strings.Builder
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		d.t.Fatalf("%s: %v\n%s", program, err, &stderr)
	}
	return output
}
