//go:build unix

// Ending a program together with whatever it started, on Linux and macOS.

package run

import (
	"os/exec"
	"syscall"
)

// StartGroup starts cmd in a process group of its own, and returns a function
// that kills the group. The child sets its own memory limit here.
func StartGroup(cmd *exec.Cmd, _ int) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }, nil
}
