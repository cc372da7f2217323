// Package driver is compiled into a student's Go program, where it plays one script.Life.
// The hooks in package turtle, and the program's own sleeps and questions, report here.
package driver

import (
	"bufio"
	"encoding/json"
	"io"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
	"time"

	"turtlelife/game/check/internal/script"
)

var (
	request script.Request
	plan    script.Life

	pipe          = os.Stdout
	Stderr        = os.Stderr // the real one, which is kept open for Go's report of a crash
	printed       *os.File    // stands in for the console, so that the program cannot write into the pipe
	ownGoroutines int
	progress      atomic.Int64

	sending sync.Mutex // guards what follows
	doubt   string
	output  string // since the last frame
	tail    string // since the last question
	room    = 2000 // for output, unless the run is live
	flood   [2]int // the progress at the last print, and how much has been printed since
)

// The request is read before any of the program runs, since its variables may need random numbers.
func init() {
	if os.Getenv("TURTLELIFE_DRIVER") == "" { // the checker itself imports this package, for its names
		return
	}
	_, _ = pipe.Write([]byte{script.ReadyTag, '\n'})
	request.Script = &plan
	if json.NewDecoder(bufio.NewReader(os.Stdin)).Decode(&request) != nil || os.Chdir(filepath.Dir(request.Program)) != nil {
		os.Exit(0)
	}
	numbers.seeded.Seed(uint64(request.Seed), 0)
	debug.SetMaxStack(64 << 20) // so that endless recursion is not taken for eating memory
	printed, _ = os.Create("../printed")
	os.Stdout, _ = os.OpenFile("../printed", os.O_WRONLY|os.O_APPEND, 0)
	os.Stdin, _ = os.Open(os.DevNull)
	os.Stderr = os.Stdout
	log.SetOutput(os.Stdout)
	go beat()
	ownGoroutines = runtime.NumGoroutine()
}

// beat also keeps the limits on memory and on output.
func beat() {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	seen := int64(-1)
	for n := 1; ; n++ {
		time.Sleep(script.BeatInterval * time.Millisecond / 2)
		if metrics.Read(samples); int(samples[0].Value.Uint64()-samples[1].Value.Uint64()) > request.Memory/8*7 { // it takes more before it has stopped
			end(script.Memory, script.Slip{})
		}
		if readOutput(); n%2 == 0 {
			e := soFar()
			if seen == progress.Load() || n%40 == 0 {
				e.Crash.Stack = stacks()
			}
			seen = progress.Load()
			send(script.BeatTag, e)
		}
	}
}

func stacks() string {
	text := make([]byte, 32<<10)
	return string(text[:runtime.Stack(text, true)])
}

// readOutput takes what the program has printed.
func readOutput() {
	sending.Lock()
	text, _ := io.ReadAll(io.LimitReader(printed, int64(request.Output)+1))
	if now := int(progress.Load()); flood[0] != now {
		flood = [2]int{now, 0}
	}
	flood[1] += len(text)
	if tail += string(text); !request.Live {
		text = text[:min(len(text), room)]
	}
	output, tail, room = output+string(text), tail[max(0, len(tail)-400):], max(0, room-len(text))
	floods := flood[1] > request.Output
	sending.Unlock()
	if floods {
		end(script.Flood, script.Slip{})
	}
}

func soFar() script.Ending {
	sending.Lock()
	defer sending.Unlock()
	return script.Ending{Progress: int(progress.Load()), Worked: processorTime().Seconds(), Doubt: doubt, Output: output}
}

// Doubt notes that the program has done something that the checker cannot see.
func Doubt(id string) {
	sending.Lock()
	defer sending.Unlock()
	doubt = id
}

func send(tag byte, message any) {
	line, _ := json.Marshal(message)
	if _, err := pipe.Write(append(append([]byte{tag}, line...), '\n')); err != nil {
		os.Exit(0) // the checker has gone, so nobody else will stop the program
	}
}

func sendFrame(frame script.Frame) {
	readOutput()
	sending.Lock()
	frame.Output, output = output, ""
	sending.Unlock()
	send(script.FrameTag, frame)
}

// end sends the ending, and leaves at once. The caller has recorded the last frame, if it is the person's turn.
func end(why script.End, cause script.Slip) {
	e := soFar()
	e.End, e.Crash = why, script.Crash{Stack: stacks(), Cause: cause}
	if why != script.Memory && why != script.Flood && why != script.Guarded { // which come at any time
		cells.census(&e)
	}
	sending.Lock()
	send(script.EndingTag, e)
	os.Exit(0)
}

// Path is the guard on each path that the program hands to Go's library.
func Path(path string) string {
	whole, _ := filepath.Abs(path)
	within, err := filepath.Rel(filepath.Dir(filepath.Dir(request.Program)), whole)
	if path != "" && path != os.DevNull && (err != nil || !filepath.IsLocal(within)) {
		end(script.Guarded, script.Slip{ID: "outside", Values: []string{"uses", whole}})
	}
	return path
}
