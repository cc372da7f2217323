//go:build unix

package tab

import (
	"os/exec"
	"syscall"
)

// detach keeps Ctrl-C in the console from ending the browser too, with all its other tabs.
func detach(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }
