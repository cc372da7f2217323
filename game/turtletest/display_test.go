package turtletest

import (
	"bufio"
	"os/exec"
	"testing"
)

func TestStopKillsOnlyAServerThatMissesTheSignal(t *testing.T) {
	Need(t, "sh")
	for script, want := range map[string]string{
		"echo; exec sleep 30":               "signal: terminated",
		"trap '' TERM; echo; exec sleep 30": "signal: killed",
	} {
		server := exec.Command("sh", "-c", script)
		output, err := server.StdoutPipe()
		check(t, err)
		check(t, server.Start())
		_, err = bufio.NewReader(output).ReadString('\n')
		check(t, err)

		if stop(server); server.ProcessState.String() != want {
			t.Errorf("%s: got %v, want %s", script, server.ProcessState, want)
		}
	}
}
