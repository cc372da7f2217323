//go:build full

package golang_test

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"turtlelife/game/turtletest"
)

// The truth about a program shares nothing with the checker: an ordinary build
// in a real window, real clicks and keys, screenshots, and rules of its own.

type cells [35][35]bool

func (c cells) next(wraps bool) (after cells) {
	for i := range 35 {
		for j := range 35 {
			live := 0
			for k := range 9 {
				r, s := i+k/3-1, j+k%3-1
				if wraps {
					r, s = (r+35)%35, (s+35)%35
				}
				if k != 4 && min(r, s) >= 0 && max(r, s) < 35 && c[r][s] {
					live++
				}
			}
			after[i][j] = live == 3 || live == 2 && c[i][j]
		}
	}
	return after
}

const (
	displaySize = 900
	firstCell   = displaySize/2 - 340 // its middle, in a window that is centred

	generationsWatched = 25
	generationsKnown   = 3000
)

// seeded is crowded round the edges and across the middle, and does not settle while it is watched.
func seeded(random *rand.Rand, wraps bool) (history []cells) {
	for len(history) == 0 || slices.Index(history, history[2*generationsWatched]) < 2*generationsWatched {
		var c cells
		for i := range 35 {
			for j := range 35 {
				c[i][j] = (min(i, j, 34-i, 34-j) < 3 || max(i-17, 17-i, j-17, 17-j) < 4) && random.IntN(5) < 2
			}
		}
		for history = []cells{c}; len(history) < generationsKnown; {
			history = append(history, history[len(history)-1].next(wraps))
		}
	}
	return history
}

// A realWindow plays the programs that are put in one folder.
type realWindow struct {
	t        *testing.T
	display  *turtletest.Display
	program  string
	patience time.Duration // for a picture that never comes
}

// build reports whether the folder's program compiles.
func (r *realWindow) build(folder string) bool {
	build := exec.Command("go", "build", "-ldflags=-s -w", "-o", r.program, ".")
	build.Dir = folder
	output, err := build.CombinedOutput()
	if err != nil && !strings.Contains(string(output), ".go:") {
		r.t.Fatalf("%v\n%s", err, output)
	}
	return err == nil
}

func newRealWindow(t *testing.T) *realWindow {
	return &realWindow{t: t, display: turtletest.NewDisplay(t, displaySize, displaySize), program: filepath.Join(t.TempDir(), "life")}
}

// fault returns what is wrong with the program that was built, or "". steps is what its user does, in order.
func (r *realWindow) fault(steps string, seed uint64) string {
	for boundary := 1; boundary <= 2; boundary++ {
		if fault := r.play(steps, boundary, rand.New(rand.NewPCG(seed, uint64(boundary)))); fault != "" {
			return fmt.Sprintf("boundary %d: %s", boundary, fault)
		}
	}
	return ""
}

func (r *realWindow) play(steps string, boundary int, random *rand.Rand) string {
	cmd := r.display.Command(r.program)
	cmd.Env = append(cmd.Env, "TURTLE_WINDOW=native")
	console, _ := cmd.StdinPipe()
	if err := cmd.Start(); err != nil {
		r.t.Fatal(err)
	}
	ended := make(chan struct{})
	go func() { _ = cmd.Wait(); close(ended) }()
	defer func() { _ = cmd.Process.Kill(); <-ended }()

	// await returns what look does, once it has anything to say. The window may go at any moment.
	await := func(what string, look func() (done bool, fault string)) string {
		for began := time.Now(); time.Since(began) < r.patience; time.Sleep(30 * time.Millisecond) {
			select {
			case <-ended:
				return "it ended before " + what
			default:
			}
			if done, fault := look(); done || fault != "" {
				return fault
			}
		}
		return "it never showed " + what
	}
	history := seeded(random, boundary == 2)
	for step := range strings.FieldsSeq(steps) {
		switch step {
		case "type":
			_, _ = fmt.Fprintln(console, boundary)
		case "key":
			r.xdotool("key", strconv.Itoa(boundary))
		case "Return":
			r.xdotool("key", "Return")
		case "click":
			if fault := await("an empty grid", r.shows(cells{})); fault != "" {
				return fault
			}
			r.click(history[0], random)
			if fault := await("the board that was clicked", r.shows(history[0])); fault != "" {
				return fault
			}
		}
	}

	// A screenshot may miss generations, or fall in the middle of one being presented.
	reached, strays := 0, 0
	return await("enough generations", func() (bool, string) {
		c, ok := r.look()
		if n := slices.Index(history[reached:], c); ok && n >= 0 {
			reached, strays = reached+n, 0
		} else if strays++; strays == 4 {
			return false, fmt.Sprintf("it left the rules after generation %d", reached)
		}
		return reached >= generationsWatched, ""
	})
}

func (r *realWindow) shows(wanted cells) func() (bool, string) {
	return func() (bool, string) {
		c, ok := r.look()
		return ok && c == wanted, ""
	}
}

// look reads the display, since the window may have gone. ok is false if a cell is neither black nor a dead cell's grey.
func (r *realWindow) look() (c cells, ok bool) {
	dump, err := r.display.Command("xwd", "-root", "-silent").Output()
	if err != nil {
		return c, false
	}
	field := func(n int) int { return int(binary.BigEndian.Uint32(dump[4*n:])) }
	pixels, pixelBytes, lineBytes := dump[field(0)+12*field(19):], field(11)/8, field(12)
	for i := range 35 {
		for j := range 35 {
			pixel := pixels[(firstCell+20*i)*lineBytes+(firstCell+20*j)*pixelBytes:]
			grey := pixel[0]
			if c[i][j] = grey == 0; pixel[1] != grey || pixel[2] != grey || !slices.Contains([]byte{0, 127, 153, 179, 204, 229}, grey) {
				return c, false
			}
		}
	}
	return c, true
}

func (r *realWindow) xdotool(args ...string) {
	if output, err := r.display.Command("xdotool", args...).CombinedOutput(); err != nil {
		r.t.Fatalf("xdotool: %v\n%s", err, output)
	}
}

// click also clicks some dead cells on and off again, each time anywhere within the cell.
func (r *realWindow) click(board cells, random *rand.Rand) {
	var args []string
	for i := range 35 {
		for j := range 35 {
			clicks := 1
			if !board[i][j] {
				clicks = 2 * (random.IntN(100) / 99)
			}
			for range clicks {
				x, y := firstCell+20*j+random.IntN(17)-8, firstCell+20*i+random.IntN(17)-8
				args = append(args, "mousemove", strconv.Itoa(x), strconv.Itoa(y), "mousedown", "1", "mouseup", "1")
			}
		}
	}
	r.xdotool(args...)
}
