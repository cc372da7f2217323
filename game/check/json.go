// The results as JSON, for a gradebook.

package check

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"turtlelife/game/internal/text/terminal"
)

// WriteJSON writes the results as a JSON list, one to a line.
func WriteJSON(w io.Writer, results []Result) error {
	lines := make([]string, len(results))
	for n, r := range results {
		r.Warnings = append([]string{}, r.Warnings...) // a list, and never null
		line, err := json.Marshal(r)
		if err != nil {
			return err
		}
		lines[n] = escapeControls(string(line))
	}
	_, err := fmt.Fprintf(w, "[\n%s\n]\n", strings.Join(lines, ",\n"))
	return err
}

// escapeControls escapes the characters that JSON allows in a string, but a terminal would obey.
func escapeControls(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if letter := string(r); terminal.Plain(letter) == letter {
			escaped.WriteString(letter)
		} else {
			fmt.Fprintf(&escaped, `\u%04x`, r)
		}
	}
	return escaped.String()
}
