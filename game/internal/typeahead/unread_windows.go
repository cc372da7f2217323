package typeahead

import "golang.org/x/sys/windows"

// takeUnread empties the console. Windows shows keys only as they are read,
// so the player never saw these, and need not be told of them.
func takeUnread() (lines []string, isTerminal bool) {
	return nil, windows.FlushConsoleInputBuffer(windows.Stdin) == nil
}
