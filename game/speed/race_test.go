package speed

// The Go game against the Python twin, on one display and one board.

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"turtlelife/game"
	"turtlelife/game/classroom"
	"turtlelife/game/compare"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/pattern"
	"turtlelife/game/turtletest"
	"turtlelife/turtle"
)

const generations, rounds = 300, 9

var board game.Board = pattern.Random(0.3, 1)

// A window needs the main thread, so the benchmarks run this binary again to open one.
func TestMain(m *testing.M) {
	windows := map[string]func(*turtle.Screen){"race": raceInWindow, "launch": firstFrame}
	program := windows[os.Args[len(os.Args)-1]]
	if program == nil {
		os.Exit(m.Run())
	}
	if err := turtle.Run(program); err != nil {
		log.Fatal(err)
	}
}

// raceInWindow is the game as people play it, with its status line and history, but no delay.
func raceInWindow(wn *turtle.Screen) {
	var start time.Time
	wn.OnTimer(func() {
		start = time.Now()
		wn.FeedKey("2")
	}, 1000)
	classroom.Play(wn, classroom.Options{Board: board, Generations: generations, Exit: true, Stdout: io.Discard})
	fmt.Println(time.Since(start).Seconds()/generations, population(lifetest.Shown(wn.Image())))
}

// firstFrame is the whole game too: it asks its question once the grid, the margins and the banner are drawn.
func firstFrame(wn *turtle.Screen) {
	classroom.Play(wn, classroom.Options{Generations: -1, Stdout: readyAtQuestion{wn}})
}

type readyAtQuestion struct{ wn *turtle.Screen }

func (r readyAtQuestion) Write([]byte) (int, error) {
	for _, cell := range r.wn.Turtles()[1:3] { // a third frame is not taken until the first is on the screen
		cell.Color("gray0")
		r.wn.Update()
	}
	fmt.Println("ready")
	os.Exit(0)
	return 0, nil
}

func python(b *testing.B, display *turtletest.Display, generations int) *exec.Cmd {
	twin := filepath.Join(b.TempDir(), "life.py")
	if err := os.WriteFile(twin, []byte(compare.Twin), 0o600); err != nil {
		b.Fatal(err)
	}
	cmd := display.Command(turtletest.Python(b), "race.py", twin, fmt.Sprint(generations))
	cmd.Stdin = bytes.NewReader(pattern.Plaintext(board, ""))
	return cmd
}

func BenchmarkAGeneration(b *testing.B) {
	display := turtletest.NewDisplay(b, 1280, 1024)
	floorProgram := turtletest.Build(b, "turtlelife/turtle/internal/window/native/floor")
	want := population(lifetest.After(b, board, game.Periodic, generations))
	race := func(cmd *exec.Cmd) (seconds float64) {
		var got int
		if scanLastLine(b, cmd, &seconds, &got); got != want {
			b.Fatalf("%s ended with %d cells, want %d", cmd, got, want)
		}
		return seconds
	}

	var py, window, floor, offscreen [rounds]float64
	for round := range rounds {
		py[round] = race(python(b, display, generations))
		window[round] = race(display.Command(os.Args[0], "race"))
		scanLastLine(b, display.Command(floorProgram), &floor[round])
		offscreen[round] = raceOffscreen(b)
	}
	report(b, map[string]float64{
		"python-ms": 1000 * median(py), "window-ms": 1000 * median(window),
		"floor-ms": 1000 * median(floor), "offscreen-ms": 1000 * median(offscreen),
		"python/window": ratio(py, window), "python/floor": ratio(py, floor),
		"window/native/floor": ratio(window, floor), "python/offscreen": ratio(py, offscreen),
	})
}

func raceOffscreen(b *testing.B) (seconds float64) {
	lifetest.WithGame(b, func(wn *turtle.Screen, g *game.Game) {
		g.BoundaryCondition = game.Periodic
		g.SetBoard(board)
		wn.Update()
		seconds = timed(func() {
			for range generations {
				g.Step()
				wn.Update() // which paints the picture, off-screen too
			}
		}) / generations
	})
	return seconds
}

func BenchmarkLaunch(b *testing.B) {
	display := turtletest.NewDisplay(b, 1280, 1024)
	untilReady := func(cmd *exec.Cmd) float64 {
		output, err := cmd.StdoutPipe()
		seconds := timed(func() {
			if err == nil {
				err = cmd.Start()
			}
			for lines := bufio.NewScanner(output); err != nil || lines.Text() != "ready"; {
				if err != nil || !lines.Scan() {
					b.Fatalf("%s was never ready: %v", cmd, err)
				}
			}
		})
		if err := cmd.Wait(); err != nil {
			b.Fatal(err)
		}
		return seconds
	}

	var py, ours [rounds]float64
	for round := range rounds {
		py[round] = untilReady(python(b, display, 1))
		ours[round] = untilReady(display.Command(os.Args[0], "launch"))
	}
	report(b, map[string]float64{"python-ms": 1000 * median(py), "go-ms": 1000 * median(ours), "go/python": ratio(ours, py)})
}

func scanLastLine(b *testing.B, cmd *exec.Cmd, values ...any) {
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	if err == nil {
		lines := bytes.Split(bytes.TrimSpace(output), []byte("\n"))
		_, err = fmt.Sscan(string(lines[len(lines)-1]), values...)
	}
	if err != nil {
		b.Fatalf("%s: %v\n%s", cmd, err, output)
	}
}

func population(board game.Board) int { return bytes.Count(pattern.Plaintext(board, ""), []byte("O")) }

func timed(work func()) (seconds float64) {
	start := time.Now()
	work()
	return time.Since(start).Seconds()
}

func median(values [rounds]float64) float64 {
	slices.Sort(values[:])
	return values[rounds/2]
}

// ratio divides within each round, since a machine's speed drifts from one to the next.
func ratio(a, b [rounds]float64) float64 {
	for round := range rounds {
		a[round] /= b[round]
	}
	return median(a)
}

func report(b *testing.B, figures map[string]float64) {
	b.ReportMetric(0, "ns/op") // which hides it
	for unit, figure := range figures {
		b.ReportMetric(figure, unit)
	}
}
