package speed

// The Go alone: when it is idle, under ten times the load, and over a long run.

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"turtlelife/game"
	"turtlelife/game/classroom"
	"turtlelife/game/turtletest"
	"turtlelife/turtle"
)

func BenchmarkIdle(b *testing.B) {
	display := turtletest.NewDisplay(b, 1280, 1024)
	process := display.Start(turtletest.Build(b, "turtlelife"), "glider")
	window := display.Window("Game of Life")

	seconds := func() float64 { return cpuSeconds(b, process) }
	waiting := percentBusy(seconds)
	window.Key("space", "2")
	report(b, map[string]float64{"waiting-%CPU": waiting, "paused-%CPU": percentBusy(seconds)})
}

func cpuSeconds(b *testing.B, process *turtletest.Process) float64 {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", process.Cmd.Process.Pid))
	if err != nil {
		b.Fatal(err)
	}
	user, _ := strconv.ParseFloat(strings.Fields(string(stat))[13], 64)
	system, _ := strconv.ParseFloat(strings.Fields(string(stat))[14], 64)
	return (user + system) / 100
}

// percentBusy returns by how much a count of processor time grows, as a share of one core.
func percentBusy(seconds func() float64) float64 {
	time.Sleep(time.Second)
	before := seconds()
	time.Sleep(10 * time.Second)
	return 100 * (seconds() - before) / 10
}

func heapMB() float64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}

func offscreen(b *testing.B, program func(*turtle.Screen)) {
	if err := turtle.RunOffscreen(program); err != nil {
		b.Fatal(err)
	}
}

// tenTimes compares n things with 10n, each followed by an Update, and then
// the cost of an Update in which one turtle has moved among them.
func tenTimes(b *testing.B, n int, add func(wn *turtle.Screen, pen *turtle.Turtle, random *rand.Rand)) {
	var seconds, megabytes, update [2][rounds]float64
	for round := range rounds {
		for size, count := range []int{n, 10 * n} {
			offscreen(b, func(wn *turtle.Screen) {
				wn.Setup(800, 800)
				wn.Tracer(0)
				pen, random := wn.NewTurtle(), rand.New(rand.NewPCG(1, 1))
				wn.Update()
				empty := heapMB()
				seconds[size][round] = timed(func() {
					for range count {
						add(wn, pen, random)
						wn.Update()
					}
				})
				megabytes[size][round] = heapMB() - empty

				pen.PenUp()
				update[size][round] = timed(func() {
					for range 5000 {
						pen.Goto(anywhere(random))
						wn.Update()
					}
				}) / 5000
			})
		}
	}
	report(b, map[string]float64{
		"time-x": ratio(seconds[1], seconds[0]), "memory-x": ratio(megabytes[1], megabytes[0]), "update-x": ratio(update[1], update[0]),
		"large-s": median(seconds[1]), "large-MB": median(megabytes[1]), "large-update-µs": 1e6 * median(update[1]),
	})
}

func anywhere(random *rand.Rand) (x, y float64) {
	return random.Float64()*780 - 390, random.Float64()*780 - 390
}

func BenchmarkTenTimesTheTurtles(b *testing.B) {
	tenTimes(b, 1225, func(wn *turtle.Screen, _ *turtle.Turtle, random *rand.Rand) {
		cell := wn.NewTurtle()
		cell.PenUp()
		cell.Shape("square")
		cell.ShapeSize(0.9, 0.9)
		cell.Goto(anywhere(random))
	})
}

func BenchmarkTenTimesTheStrokes(b *testing.B) {
	tenTimes(b, 10_000, func(_ *turtle.Screen, pen *turtle.Turtle, random *rand.Rand) {
		pen.SetHeading(pen.Towards(anywhere(random)) + random.Float64()*240 - 120)
		pen.Forward(30)
	})
}

func BenchmarkHundredThousandGenerations(b *testing.B) {
	heap := map[string]float64{}
	offscreen(b, func(wn *turtle.Screen) {
		banner := wn.NewTurtle()
		banner.HideTurtle()
		banner.Teleport(0, 365)
		generation := 0
		var eachGeneration func()
		eachGeneration = func() {
			generation++
			banner.Clear()
			banner.Write(fmt.Sprint("Banner ", generation), turtle.TextOptions{Size: 20})
			if generation == 10_000 || generation == 50_000 || generation == 100_000 {
				heap[fmt.Sprintf("MB-at-%d", generation)] = heapMB()
			}
			wn.OnTimer(eachGeneration, 1)
		}
		wn.Tracer(0)
		eachGeneration()
		classroom.Play(wn, classroom.Options{
			Board: board, Boundary: game.Periodic, Fade: true, Delay: time.Millisecond,
			Generations: 100_000, Exit: true, Stdout: io.Discard,
		})
	})
	report(b, heap)
}
