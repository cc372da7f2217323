package check

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"turtlelife/game/turtletest"
)

// BenchmarkTheCommand gives the processor time of one check.
func BenchmarkTheCommand(b *testing.B) {
	program := turtletest.Build(b, "turtlelife")
	beginners, _ := filepath.Glob("testdata/beginners/*")
	for _, set := range []struct {
		name, says string
		paths      []string
	}{
		{"right", ": pass", []string{starterPath}},
		{"beginners", ": FAIL", beginners},
	} {
		b.Run(set.name, func(b *testing.B) {
			var processor time.Duration
			for b.Loop() {
				for _, path := range set.paths {
					cmd := exec.Command(program, "check", path)
					if out, _ := cmd.Output(); !strings.Contains(string(out), set.says) { // a wrong file's exit code is 1
						b.Fatalf("%s printed %s", cmd, out)
					}
					processor += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
				}
			}
			b.ReportMetric(processor.Seconds()/float64(b.N*len(set.paths)), "s-cpu/check")
		})
	}
}
