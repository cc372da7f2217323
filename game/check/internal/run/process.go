// The process behind a session, and its lines.

package run

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"time"

	"turtlelife/game/check/internal/script"
)

type process struct {
	cmd    *exec.Cmd
	stdin  io.Writer
	lines  chan []byte // closed when its stdout is
	ticks  *time.Ticker
	stderr tail
	kill   func() // ends it, and all that it started
	busy   bool   // it has a request, and has not sent the ending
}

// inherited are the only variables of ours that a program sees. A language needs them to find its own files.
var inherited = []string{"PATH", "HOME", "LANG", "LC_ALL", "LC_CTYPE", "LD_LIBRARY_PATH", "SYSTEMROOT", "USERPROFILE", "APPDATA"}

// Environment returns those variables.
func Environment() (env []string) {
	for _, name := range inherited {
		if value, set := os.LookupEnv(name); set {
			env = append(env, name+"="+value)
		}
	}
	return env
}

const tick = 100 * time.Millisecond

func start(s *Session) (*process, error) {
	cmd := exec.Command(s.Command[0], s.Command[1:]...)
	p := &process{cmd: cmd, lines: make(chan []byte, 8)}
	cmd.Dir, cmd.Stderr, cmd.WaitDelay = s.Folder, &p.stderr, time.Second
	cmd.Env = append(append(Environment(), s.Env...), "TMPDIR="+s.scratch(), "TEMP="+s.scratch(), "TMP="+s.scratch())
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	err := errors.Join(inErr, outErr)
	if err == nil {
		err = confined(s.Folder, s.Readable, func() (err error) {
			p.kill, err = StartGroup(cmd, s.Limits.Memory)
			return err
		})
	}
	if err != nil {
		return nil, err
	}
	p.stdin, p.ticks = stdin, time.NewTicker(tick)
	go func() {
		defer close(p.lines)
		lines := bufio.NewScanner(stdout)
		for lines.Buffer(make([]byte, 64<<10), 64<<20); lines.Scan(); {
			p.lines <- bytes.Clone(lines.Bytes())
		}
	}()
	return p, nil
}

func (p *process) stop() (stderr string) {
	p.kill()
	p.ticks.Stop()
	_ = p.cmd.Wait() // it can only say that the process was killed
	for range p.lines {
	}
	return string(p.stderr)
}

// send ignores a failure, which the next receive reports.
func (p *process) send(request script.Request) {
	p.busy = true
	_ = json.NewEncoder(p.stdin).Encode(request)
}

var errSilent = errors.New("no sign of life from the program")

// receive waits for a line. It counts ticks and not the clock, so time in which we were stopped does not count.
func (p *process) receive(ctx context.Context, within time.Duration) (tag byte, body []byte, err error) {
	for ; within >= 0; within -= tick {
		select {
		case line, open := <-p.lines:
			if !open {
				return 0, nil, io.EOF
			}
			if len(line) > 0 {
				return line[0], line[1:], nil
			}
		case <-ctx.Done():
			return 0, nil, ctx.Err()
		case <-p.ticks.C:
		}
	}
	return 0, nil, errSilent
}

// ready reports whether the process asks for a request, and has not ended instead.
func (p *process) ready(ctx context.Context) bool {
	for {
		if tag, _, err := p.receive(ctx, time.Minute); err != nil || tag == script.ReadyTag {
			return err == nil
		}
	}
}

// A tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(more []byte) (int, error) {
	const kept = 1 << 20
	if *t = append(*t, more...); len(*t) > 2*kept {
		*t = bytes.Clone((*t)[len(*t)-kept:])
	}
	return len(more), nil
}
