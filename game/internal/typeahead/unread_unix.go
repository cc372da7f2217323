//go:build unix

package typeahead

import (
	"strings"

	"golang.org/x/sys/unix"
)

// takeUnread empties the terminal of whole lines.
func takeUnread() (lines []string, isTerminal bool) {
	if _, err := unix.IoctlGetWinsize(unix.Stdin, unix.TIOCGWINSZ); err != nil {
		return nil, false
	}
	line := make([]byte, 4096) // a terminal gives one line at each read
	for {
		var stdin unix.FdSet
		stdin.Set(unix.Stdin)
		if ready, _ := unix.Select(unix.Stdin+1, &stdin, nil, nil, &unix.Timeval{}); ready <= 0 {
			return lines, true
		}
		n, _ := unix.Read(unix.Stdin, line)
		if n <= 0 {
			return lines, true
		}
		lines = append(lines, strings.TrimSpace(string(line[:n])))
	}
}
