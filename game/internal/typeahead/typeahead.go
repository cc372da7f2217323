// Package typeahead keeps what was typed during one run from answering for the next.
package typeahead

import "turtlelife/turtle"

// marker is printed, as every fed line is.
const marker = "A new game."

// Take returns the lines that a person has typed and that no Input has
// returned, and the error if the input has ended meanwhile.
// A pipe's lines are all meant, so they are left alone.
func Take(wn *turtle.Screen) (lines []string, ended error) {
	unread, isTerminal := takeUnread()
	if !isTerminal {
		return nil, nil
	}

	// The screen may have read a line already. It will come out before the marker.
	wn.FeedLine(marker)
	for {
		switch line, err := wn.Input(""); {
		case err != nil:
			ended = err
		case line == marker:
			return append(lines, unread...), ended
		default:
			lines = append(lines, line)
		}
	}
}
