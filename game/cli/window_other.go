//go:build !windows

package cli

import "os"

func isGitBash(*os.File) bool { return false }
