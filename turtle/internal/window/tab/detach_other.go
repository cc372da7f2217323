//go:build !unix

package tab

import "os/exec"

// detach has nothing to do: on Windows a browser leaves the console by itself.
func detach(*exec.Cmd) {}
