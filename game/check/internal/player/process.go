// One Python process, and the messages that it sends.

package player

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"time"
)

const boot = `import sys
sys.path[:] = [sys.argv[1]] + [folder for folder in sys.path if folder]
from standin.main import main
main(*sys.argv[2:])`

// longestMessage is several times the longest film, of a program that draws cell by cell.
const longestMessage = 64 << 20

type process struct {
	cmd    *exec.Cmd
	orders io.Writer
	lines  *bufio.Scanner
	stderr strings.Builder // the stand-in shuts this before it runs the program
	kill   func()          // ends Python and all that it started
}

// A message has one of these, or none if it only shows that Python is alive.
type message struct {
	Ready  bool
	Colour *string
	Film   *Film
}

func start(program Program, folder, file string) (*process, error) {
	cmd := exec.Command(program.Python, "-c", boot, folder, file, program.Home, strconv.Itoa(program.Limits.Memory))
	cmd.Dir = folder
	cmd.Env = append(os.Environ(),
		"DISPLAY=", "TMPDIR="+folder, "TEMP="+folder, "TMP="+folder,
		"PYTHONHASHSEED=0", "PYTHONINSPECT=", "PYTHONOPTIMIZE=", "PYTHONWARNINGS=ignore", "PYTHONPYCACHEPREFIX=",
		"OPENBLAS_NUM_THREADS=1", // numpy's threads would use up the memory limit
	)
	cmd.WaitDelay = time.Second
	p := &process{cmd: cmd}
	cmd.Stderr = &p.stderr
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	killGroup, err := startGroup(cmd, program.Limits.Memory)
	if err != nil {
		return nil, err
	}
	p.orders = stdin
	p.lines = bufio.NewScanner(stdout)
	p.lines.Buffer(nil, longestMessage)
	p.kill = sync.OnceFunc(func() {
		killGroup()
		_ = stdout.Close() // wakes receive, whoever still holds the other end
	})
	return p, nil
}

func (p *process) stop() {
	p.kill()
	_ = p.cmd.Wait() // it can only say that Python was killed
}

// lastWords returns the last line of Python's own complaint, once it has stopped.
func (p *process) lastWords() string {
	text := strings.TrimSpace(p.stderr.String())
	if text == "" {
		return "it ended without a word"
	}
	return text[strings.LastIndex(text, "\n")+1:]
}

// send ignores a failure, which the next receive reports.
func (p *process) send(value any) { _ = json.NewEncoder(p.orders).Encode(value) }

var errSilent = errors.New("no sign of life from Python")

// receive returns the next message. It kills Python if ctx is done first, or if
// none comes in time: one huge sum can keep the stand-in's own watch from running.
func (p *process) receive(ctx context.Context, within time.Duration) (message, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, within, errSilent)
	defer cancel()
	spare := context.AfterFunc(ctx, p.kill)
	arrived := p.lines.Scan()
	var m message
	switch {
	case !spare():
		return m, context.Cause(ctx)
	case !arrived:
		return m, io.ErrUnexpectedEOF
	}
	err := json.Unmarshal(p.lines.Bytes(), &m)
	return m, err
}

// ready reports whether Python asks for an order, and has not ended instead.
func (p *process) ready(ctx context.Context, within time.Duration) bool {
	for {
		m, err := p.receive(ctx, within)
		if err != nil || m.Colour != nil { // a program that is being stopped gets no answer
			return false
		}
		if m.Ready {
			return true
		}
	}
}
