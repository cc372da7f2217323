package mark

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"turtlelife/game/internal/released"
	"turtlelife/turtle/turtletest"
)

var classSize = flag.Int("files", 120, "the size of the benchmarks' class")

var slips = [][]string{
	{"n = counts[i][j]", "n = getNeighbors(i, j)"},
	{"elif 0 <= r < 35", "elif 0 < r < 35"},
	{"n == 2 and", "n == 4 and"},
	{"cells[r % 35]", "cells[r % 34]"},
	{"0 <= c < 35", "0 <= c <= 35"},
	{"counts[i][j] = getNeighbors(i, j)", "counts[j][i] = getNeighbors(i, j)"},
	{"    count = 0", "    count = 1"},
	{"for c in (j - 1, j, j + 1)", "for c in (j - 1, j)"},
}

// classOf writes files that all differ. Unless wrongEvery is 0, one in that many has a slip.
func classOf(b *testing.B, size, wrongEvery int) (folder string) {
	folder = b.TempDir()
	for n := range size {
		source := right
		if wrongEvery > 0 && n%wrongEvery == 0 {
			source = edited(slips[n/wrongEvery%len(slips)]...)
		}
		save(b, filepath.Join(folder, fmt.Sprintf("Student %d_%[1]d_assignsubmission_file", n+1), "life.py"), fmt.Sprintf("STUDENT = %d\n%s", n, source))
	}
	return folder
}

type cost struct {
	seconds, cpuSeconds float64
	megabytes           float64 // the most that all its processes held at once; 0 except on Linux
}

func measure(b *testing.B, want, program string, args ...string) (c cost) {
	var output strings.Builder
	cmd := exec.Command(program, args...)
	cmd.Stdout, cmd.Stderr = &output, &output
	began, ended := time.Now(), make(chan error)
	must(0, cmd.Start())
	go func() { ended <- cmd.Wait() }()
	for {
		select {
		case <-time.After(200 * time.Millisecond):
			c.megabytes = max(c.megabytes, megabytesOf(strconv.Itoa(cmd.Process.Pid)))
		case err := <-ended:
			if err != nil || !strings.Contains(output.String(), want) {
				b.Fatalf("%v, and no %q in\n%s", err, want, &output)
			}
			c.seconds, c.cpuSeconds = time.Since(began).Seconds(), (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
			return c
		}
	}
}

// megabytesOf adds up the resident memory of a process and all that it started.
func megabytesOf(pid string) float64 {
	var size, resident int
	text, _ := os.ReadFile("/proc/" + pid + "/statm")
	_, _ = fmt.Sscan(string(text), &size, &resident) // it may have ended
	total := float64(resident*os.Getpagesize()) / 1e6
	for _, path := range must(filepath.Glob("/proc/" + pid + "/task/*/children")) {
		children, _ := os.ReadFile(path)
		for child := range strings.FieldsSeq(string(children)) {
			total += megabytesOf(child)
		}
	}
	return total
}

func measureMark(b *testing.B, folder string, size int) cost {
	out := b.TempDir()
	c := measure(b, fmt.Sprintf(": %d graded", size), turtletest.Build(b, "turtlelife"), "mark", folder, "--out", out)
	for _, row := range marksIn(out) {
		if row["Grade"] != "10" {
			b.Fatalf("a right file got %q", row)
		}
	}
	return c
}

func BenchmarkRightClass(b *testing.B) {
	folder := classOf(b, *classSize, 0)
	for b.Loop() {
		old := measure(b, fmt.Sprintf("%d pass", *classSize), released.Program(b), "check", folder)
		now := measureMark(b, folder, *classSize)
		b.ReportMetric(now.seconds/float64(*classSize), "s/file")
		b.ReportMetric(now.seconds/old.seconds, "x-released")
		b.ReportMetric(now.cpuSeconds/old.cpuSeconds, "x-released-cpu")
		b.ReportMetric(100*now.cpuSeconds/now.seconds/float64(runtime.GOMAXPROCS(0)), "%-busy")
	}
}

func BenchmarkSearchForLines(b *testing.B) {
	folder := classOf(b, *classSize, 3)
	for b.Loop() {
		var seconds [2]float64
		out := b.TempDir()
		for n, noSearch := range []bool{true, false} {
			began := time.Now()
			markAll(b, Options{Submissions: folder, Out: out, noSearch: noSearch})
			seconds[n] = time.Since(began).Seconds()
		}
		marked := 0
		for report := range strings.SplitSeq(read(out, "index.html"), "<article") {
			if strings.Contains(report, "<mark>") {
				marked++
			}
		}
		b.ReportMetric(seconds[1]/seconds[0], "x-no-search")
		b.ReportMetric(float64(marked), "with-a-line")
	}
}

func BenchmarkTenTimesTheClass(b *testing.B) {
	size := *classSize
	small, large := classOf(b, size, 0), classOf(b, 10*size, 0)
	for b.Loop() {
		one, ten := measureMark(b, small, size), measureMark(b, large, 10*size)
		b.ReportMetric(ten.seconds/one.seconds, "x-time")
		b.ReportMetric(ten.megabytes, "peak-MB")
	}
}
