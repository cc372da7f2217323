//go:build !windows

package cli

import (
	"os"
	"os/signal"
	"syscall"
)

func isGitBash(*os.File) bool { return false }

// stayAliveInBackground keeps the window from freezing when the game reads a terminal that
// the shell has, as after & or bg. The read fails instead, and Input tries again until fg.
func stayAliveInBackground() { signal.Ignore(syscall.SIGTTIN) }
