//go:build full

package cli

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/turtletest"
)

// BenchmarkTryFirstBoard holds the time until the window shows its board against that of a check of the same file.
func BenchmarkTryFirstBoard(b *testing.B) {
	program, display := turtletest.Build(b, "turtlelife"), turtletest.NewDisplay(b, 1280, 1024)
	for _, file := range []struct {
		name, board string
		edits       []string
	}{{"right", "", nil}, {"one-pass", aBlinker, inOnePass}} {
		b.Run(file.name, func(b *testing.B) {
			path := saveProgram(b, filepath.Join(b.TempDir(), "a.py"), file.edits...)
			var checking, trying, checkingWork, tryingWork time.Duration
			for b.Loop() {
				began := time.Now()
				check := exec.Command(program, "check", path)
				if out, _ := check.Output(); !strings.Contains(string(out), "Checked with") {
					b.Fatalf("check printed %s", out)
				}
				checking += time.Since(began)

				began = time.Now()
				process := display.Start(program, "try", path)
				process.WaitForOutput("Right-click") // looking for the window any sooner would slow it
				display.Window("Game of Life").WaitFor("the board", func(shot *image.RGBA) bool { return lifetest.IsGrid(shot, lifetest.Board(file.board)) })
				trying += time.Since(began)
				process.Signal(os.Interrupt)
				process.Wait()
				checkingWork += check.ProcessState.UserTime() + check.ProcessState.SystemTime()
				tryingWork += process.Cmd.ProcessState.UserTime() + process.Cmd.ProcessState.SystemTime()
			}
			b.ReportMetric(trying.Seconds()/float64(b.N), "s/board")
			b.ReportMetric(float64(trying)/float64(checking), "x-check")
			b.ReportMetric(float64(tryingWork)/float64(checkingWork), "x-check-cpu")
		})
	}
}

// startCounting plays a right program that prints its process's number at every hundredth generation.
// It returns a function that waits for such a generation, and returns both processes' numbers.
func startCounting(b *testing.B, flags ...string) func(generation int) [2]int {
	path := saveProgram(b, filepath.Join(b.TempDir(), "a.py"), "import math", "import math, os",
		"time.sleep(0.05)", "wn.n = getattr(wn, 'n', 0) + 1; wn.n % 100 or print('at', wn.n, 'in', os.getpid()); time.sleep(0.05)")
	process := turtletest.NewDisplay(b, 1280, 1024).Start(turtletest.Build(b, "turtlelife"), append([]string{"try", path}, flags...)...)
	b.Cleanup(func() {
		process.Signal(os.Interrupt)
		process.Wait()
	})
	return func(generation int) [2]int {
		text, python := fmt.Sprint("at ", generation, " in "), 0
		process.WaitForOutput(text)
		_, after, _ := strings.Cut(process.Output(), text)
		must(fmt.Sscan(after, &python))
		return [2]int{process.Cmd.Process.Pid, python}
	}
}

func BenchmarkTryPace(b *testing.B) {
	reach := startCounting(b, "--random", "0.3", "--seed", "1", "--boundary", "periodic")
	reach(100)
	began := time.Now()
	reach(400)
	b.ReportMetric(300/time.Since(began).Seconds(), "generations/s")
}

// BenchmarkTryMemory compares generation 10,000 with 3,000, by which B's history is full.
func BenchmarkTryMemory(b *testing.B) {
	reach := startCounting(b, "glider", "--boundary", "periodic", "--delay", "0")
	pages := map[int][2]float64{}
	for generation := 100; generation <= 10_000; generation += 100 {
		var resident [2]float64
		for n, process := range reach(generation) {
			must(fmt.Sscan(string(must(os.ReadFile(fmt.Sprint("/proc/", process, "/statm")))), new(int), &resident[n]))
		}
		pages[generation] = resident
	}
	b.Log("resident pages at generations 100, 3,000 and 10,000:", pages[100], pages[3000], pages[10_000])
	b.ReportMetric(pages[10_000][0]/pages[3000][0], "x-memory")
	b.ReportMetric(pages[10_000][1]/pages[3000][1], "x-python-memory")
}
