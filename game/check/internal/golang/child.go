// One running program: its messages, what it prints, and its limits.

package golang

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"strings"
	"time"

	"turtlelife/game/check/internal/golang/probe"
	"turtlelife/game/check/internal/process"
	"turtlelife/game/check/internal/runner"
)

const (
	keptLines  = 8       // of the first that are printed
	keptBytes  = 2000    // of those lines, and of the last that were printed
	keptStderr = 1 << 20 // Go shortens a deep stack by itself
)

type child struct {
	*process.Process
	ctx    context.Context
	limits runner.Limits
	hurry  bool // stop it after patientWork, if that is less than its limit

	stderr      tail
	first, last []byte // of what it has printed; last is since its last question
	printed     int    // bytes since its last draw or pause

	worked     time.Duration // its processor time at that draw or pause
	busy       time.Duration // and when it was last seen to be working
	lastActive time.Time
}

// A tail keeps the end of what is written to it.
type tail struct{ text []byte }

func (t *tail) Write(more []byte) (int, error) {
	if t.text = append(t.text, more...); len(t.text) > 2*keptStderr {
		t.text = bytes.Clone(t.text[len(t.text)-keptStderr:])
	}
	return len(more), nil
}

func startChild(ctx context.Context, program, folder string, limits runner.Limits) (c *child, err error) {
	c = &child{ctx: ctx, limits: limits, lastActive: time.Now()}
	cmd := exec.Command(program)
	cmd.Dir, cmd.Stderr = folder, &c.stderr
	cmd.Env = append(os.Environ(), "GOTRACEBACK=single", "GODEBUG=", "TMPDIR="+folder, "TEMP="+folder, "TMP="+folder)
	c.Process, err = process.Start(cmd, 2*limits.Memory) // Go reserves more than it uses
	return c, err
}

// next returns the program's next message, or else how it has ended.
func (c *child) next() (probe.Message, runner.End) {
	for {
		line, err := c.ReceiveLine(c.ctx, c.limits.Wait)
		switch {
		case errors.Is(err, process.ErrSilent):
			return probe.Message{}, runner.Hung
		case errors.Is(err, bufio.ErrTooLong):
			return probe.Message{}, runner.Flood
		case err != nil:
			return probe.Message{}, runner.Exited
		}
		var m probe.Message
		text, message, found := bytes.Cut(line, []byte(probe.Marker))
		if c.notePrinted(text); !found || json.Unmarshal(message, &m) != nil {
			c.notePrinted([]byte("\n"))
		}
		switch {
		case c.printed > c.limits.Output:
			return m, runner.Flood
		case m.Event == "":
		case m.Event != probe.Alive:
			c.printed, c.worked, c.busy, c.lastActive = 0, m.Worked, m.Worked, time.Now()
			return m, ""
		case m.Memory > c.limits.Memory:
			return m, runner.Memory
		case c.hangs(m.Worked):
			return m, runner.Hung
		}
	}
}

// hangs goes by processor time where it can, so that a busy computer does not make a program look stuck.
func (c *child) hangs(worked time.Duration) bool {
	if worked-c.busy > 200*time.Millisecond { // more than the probe's own signs of life take
		c.busy, c.lastActive = worked, time.Now()
	}
	return worked-c.worked > c.limits.Work || c.hurry && worked-c.worked > patientWork || time.Since(c.lastActive) > c.limits.Wait
}

func (c *child) notePrinted(text []byte) {
	c.printed += len(text)
	c.first = append(c.first, text[:min(len(text), keptBytes-len(c.first))]...)
	c.last = append(c.last, text[max(0, len(text)-keptBytes):]...)
	c.last = c.last[max(0, len(c.last)-keptBytes):]
}

// question returns a prompt, and what was printed before it. For fmt.Scan, the prompt is the last line printed.
func (c *child) question(prompt string) (string, string) {
	printed := strings.ToValidUTF8(string(c.last[max(0, len(c.last)-400):]), "")
	if c.last = nil; prompt != "" {
		return prompt, printed
	}
	start := strings.LastIndex(strings.TrimSpace(printed), "\n") + 1
	start += len(printed) - len(strings.TrimLeft(printed, " \t\r\n"))
	return printed[start:], printed[:start]
}

// firstPrinted returns the first lines that the program printed. Go's println writes to stderr.
func (c *child) firstPrinted() (lines []string) {
	stderr, _ := splitTrace(string(c.stderr.text))
	for line := range strings.Lines(string(c.first) + stderr) {
		if line = strings.TrimRight(line, "\r\n"); len(lines) < keptLines {
			lines = append(lines, strings.ToValidUTF8(line[:min(len(line), 200)], ""))
		}
	}
	return lines
}

// askWhere has a program that is being stopped write its stacks, and waits for it to end.
func (c *child) askWhere() {
	c.Send(probe.Order{Where: true})
	ctx, cancel := context.WithTimeout(c.ctx, c.limits.Wait)
	defer cancel()
	for {
		if _, err := c.ReceiveLine(ctx, c.limits.Wait); err != nil {
			return
		}
	}
}
