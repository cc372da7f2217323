//go:build !unix && !windows

package typeahead

func takeUnread() (lines []string, isTerminal bool) { return nil, false }
