package cli

import (
	"os"
	"regexp"
	"unsafe"

	"golang.org/x/sys/windows"
)

// isGitBash reports whether a file is the terminal of Git Bash or Cygwin, which
// reaches a program as a pipe with a name of its own.
func isGitBash(file *os.File) bool {
	var pipe struct {
		length uint32
		name   [windows.MAX_PATH]uint16
	}
	err := windows.GetFileInformationByHandleEx(windows.Handle(file.Fd()), windows.FileNameInfo,
		(*byte)(unsafe.Pointer(&pipe)), uint32(unsafe.Sizeof(pipe)))
	return err == nil && regexp.MustCompile(`\\(msys|cygwin)-\w+-pty\d+-from-master`).MatchString(windows.UTF16ToString(pipe.name[:]))
}

func stayAliveInBackground() {}
