package mark

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"turtlelife/game/turtletest"
)

var classSize = flag.Int("files", 120, "the size of BenchmarkTwoRounds' class")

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

// classOf writes a class that hands in so many different programs. One program in three has a mistake.
func classOf(b *testing.B, size, different int) (folder string) {
	folder = b.TempDir()
	for student := range size {
		n, source := student%different, right
		if n%3 == 0 {
			source = edited(slips[n/3%len(slips)]...)
		}
		save(b, filepath.Join(folder, fmt.Sprintf("Student %d_%[1]d_assignsubmission_file", student+1), "life.py"), fmt.Sprintf("PROGRAM = %d\n%s", n, source))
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

// BenchmarkTwoRounds marks a class of which a third are wrong, and then again unchanged.
func BenchmarkTwoRounds(b *testing.B) {
	folder, want := classOf(b, *classSize, *classSize), fmt.Sprintf(": %d graded", *classSize)
	program := turtletest.Build(b, "turtlelife")
	for b.Loop() {
		out := b.TempDir()
		first := measure(b, want, program, "mark", folder, "--out", out)
		second := measure(b, "Ran 0 programs", program, "mark", folder, "--out", out)
		b.ReportMetric(first.seconds, "s")
		b.ReportMetric(first.cpuSeconds, "s-cpu")
		b.ReportMetric(second.seconds/first.seconds, "x-second")
		b.ReportMetric(second.cpuSeconds/first.cpuSeconds, "x-second-cpu")
		b.ReportMetric(float64(strings.Count(read(out, "marks.csv"), "Marked as one slip")), "slips")
	}
}

// BenchmarkLargeClass runs few programs, to be quick. Each student's source and report is still held apart.
func BenchmarkLargeClass(b *testing.B) {
	folder, program := classOf(b, 1200, 12), turtletest.Build(b, "turtlelife")
	for b.Loop() {
		b.ReportMetric(measure(b, ": 1200 graded", program, "mark", folder, "--out", b.TempDir()).megabytes, "peak-MB")
	}
}
