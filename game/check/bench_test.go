package check

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"turtlelife/game/turtletest"
)

// work runs a command that has to print a phrase, and returns its processor time.
func work(b *testing.B, phrase, program string, args ...string) time.Duration {
	cmd := exec.Command(program, args...)
	if out, _ := cmd.Output(); !strings.Contains(string(out), phrase) { // a wrong file's exit code is 1
		b.Fatalf("%s printed %s", cmd, out)
	}
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

// BenchmarkTheCommand gives the processor time of one check, and its ratio to the limit: the time that
// the finished starter's two functions take by themselves, for as many generations as a right file is played.
func BenchmarkTheCommand(b *testing.B) {
	const generations = 107
	program, py, starter := turtletest.Build(b, "turtlelife"), pythonOf(testChecker(b)).Path, edited(b)
	steps := fmt.Sprintf(`import random
class Cell:
    def color(self, name): pass
cells = [[Cell() for j in range(35)] for i in range(35)]
for cell in sum(cells, []): cell.state = random.choice([0, 0, 1])
%s
for boundaryCondition in ([1, 2, 2] * 99)[:%d]: updateCells()
print("done")`, starter[strings.Index(starter, "def getNeighbors"):strings.Index(starter, "def esc")], generations)

	for _, set := range [][3]string{
		{"starter", starterPath, ": pass"},
		{"right", "internal/accuracy/testdata/unseen/*.py", ": pass"},
		{"wrong", "testdata/beginners/*", ": FAIL"},
		{"go", "internal/golang/testdata/right/*", ": pass"},
		{"lab", "internal/lab/testdata/unseen/*", ": pass"},
	} {
		b.Run(set[0], func(b *testing.B) {
			paths, _ := filepath.Glob(set[1])
			var checking, stepping time.Duration
			for b.Loop() {
				for _, path := range paths {
					checking += work(b, set[2], program, "check", "--python", py, path)
					stepping += work(b, "done", py, "-S", "-c", steps)
				}
			}
			b.ReportMetric(checking.Seconds()/float64(b.N*len(paths)), "s-cpu/check")
			b.ReportMetric(float64(checking)/float64(stepping), "x-steps")
		})
	}
}
