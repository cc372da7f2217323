// A program under test, and its console.

package turtletest

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"
)

// A Process is a running program. It is killed when the test ends.
type Process struct {
	// Cmd is the command that was started.
	Cmd *exec.Cmd

	t      testing.TB
	stdin  io.WriteCloser
	output transcript
	ended  chan struct{}
}

// Start starts a command, with a console that the test can type in and read.
// If the command has a Stdout already, it keeps it.
func Start(t testing.TB, cmd *exec.Cmd) *Process {
	t.Helper()
	p := &Process{Cmd: cmd, t: t, ended: make(chan struct{})}
	var err error
	p.stdin, err = cmd.StdinPipe()
	check(t, err)
	cmd.Stderr = &p.output
	if cmd.Stdout == nil {
		cmd.Stdout = &p.output
	}
	cmd.WaitDelay = time.Second
	check(t, cmd.Start())
	go func() {
		_ = cmd.Wait() // Wait reports the exit code
		close(p.ended)
	}()
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		<-p.ended
		if t.Failed() || strings.Contains(p.Output(), "DATA RACE") {
			t.Errorf("%s printed:\n%s", cmd, p.Output())
		}
	})
	return p
}

// Type types a line in the program's console.
func (p *Process) Type(line string) {
	p.t.Helper()
	_, err := io.WriteString(p.stdin, line+"\n")
	check(p.t, err)
}

// CloseStdin ends the program's input, as Ctrl-D does.
func (p *Process) CloseStdin() {
	p.t.Helper()
	check(p.t, p.stdin.Close())
}

// Signal sends the program a signal. Ctrl-C is [os.Interrupt].
func (p *Process) Signal(signal os.Signal) {
	p.t.Helper()
	check(p.t, p.Cmd.Process.Signal(signal))
}

// Output returns all that the program has printed, on stdout and stderr.
func (p *Process) Output() string { return p.output.String() }

// WaitForOutput waits until the program has printed text.
func (p *Process) WaitForOutput(text string) {
	p.t.Helper()
	Eventually(p.t, "the output "+text, func() bool { return strings.Contains(p.Output(), text) })
}

// Wait waits for the program to end, and returns its exit code: -1 if a signal ended it.
func (p *Process) Wait() int {
	p.t.Helper()
	select {
	case <-p.ended:
	case <-time.After(patience):
		p.t.Fatal("gave up waiting for the program to end")
	}
	return p.Cmd.ProcessState.ExitCode()
}

// A transcript is text that one goroutine writes while another reads.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (tr *transcript) Write(text []byte) (int, error) {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	return tr.text.Write(text)
}

func (tr *transcript) String() string {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	return tr.text.String()
}
