//go:build unix

package cli

import (
	"os/signal"
	"syscall"
)

// A program started with & is frozen, window and all, when it reads the
// terminal. With this signal ignored the read fails instead, and the game says
// that its keys still work.
func init() { signal.Ignore(syscall.SIGTTIN) }
