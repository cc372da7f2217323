package check

import (
	"os/exec"
	"strings"
	"testing"
	"time"

	"turtlelife/game/internal/released"
	"turtlelife/turtle/turtletest"
)

// BenchmarkOrdinaryFile runs the command and the released one in turn, on the same file.
// Each metric is the ratio of their times: on the clock, and of the processor.
func BenchmarkOrdinaryFile(b *testing.B) {
	now, before := turtletest.Build(b, "turtlelife"), released.Program(b)
	for _, file := range []struct{ name, path, says string }{
		{"right", starterPath, ": pass"},
		{"wrong", save(b, edited(b, wrongGuard...)), "Look at line"},
	} {
		b.Run(file.name, func(b *testing.B) {
			var clock, processor [2]time.Duration
			for b.Loop() {
				for n, cmd := range []*exec.Cmd{
					exec.Command(now, "check", file.path), exec.Command(before, "check", file.path),
				} {
					began := time.Now()
					out, _ := cmd.Output() // a wrong file's exit code is 1
					if cmd.ProcessState == nil || n == 0 && !strings.Contains(string(out), file.says) {
						b.Fatalf("%s printed %s", cmd, out)
					}
					clock[n] += time.Since(began)
					processor[n] += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
				}
			}
			b.ReportMetric(clock[0].Seconds()/float64(b.N), "s/check")
			b.ReportMetric(float64(clock[0])/float64(clock[1]), "x-released")
			b.ReportMetric(float64(processor[0])/float64(processor[1]), "x-released-cpu")
		})
	}
}
