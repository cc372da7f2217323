//go:build full && unix

package check

import (
	"errors"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"turtlelife/game/turtletest"
)

func TestALoopThatCallsItselfFailsUnlessItEndsInTime(t *testing.T) {
	t.Parallel()
	for name, line := range map[string]int{"loop_calls_itself": 68, "timer_called": 62} {
		r := checkSource(t, verdict(t, name))
		if wantReport(t, r, Fail, "called again before it has returned"); r.First().Line != line {
			t.Errorf("want line %d in\n%s", line, report(r))
		}
	}
	expect(t, checkSource(t, edited(t, "    while not stop:", "    play(100)\ndef play(left):\n    if left and not stop:",
		theSleep, "play(left - 1)")), allPass)
}

// As when a laptop sleeps.
func TestTimeInWhichTheCheckerIsStoppedDoesNotCount(t *testing.T) {
	t.Parallel()
	var out strings.Builder
	cmd := exec.Command(turtletest.Build(t, "turtlelife"), "check", starterPath)
	cmd.Stdout = &out
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	children := func() []string {
		ids, _ := exec.Command("pgrep", "-P", strconv.Itoa(cmd.Process.Pid), "-f", "harness").Output()
		return strings.Fields(string(ids))
	}
	for waited := 0; len(children()) == 0; waited++ {
		if time.Sleep(10 * time.Millisecond); waited > 3000 {
			t.Fatal("Python was never started")
		}
	}
	group, _ := strconv.Atoi(children()[0])
	time.Sleep(200 * time.Millisecond)
	for _, signal := range []syscall.Signal{syscall.SIGSTOP, syscall.SIGCONT} {
		if err := errors.Join(cmd.Process.Signal(signal), syscall.Kill(-group, signal)); err != nil {
			t.Fatal(err)
		}
		if signal == syscall.SIGSTOP {
			time.Sleep(35 * time.Second)
		}
	}
	if err := cmd.Wait(); err != nil || !strings.Contains(out.String(), "starter.py: pass") {
		t.Errorf("got %v and\n%s", err, &out)
	}
}
