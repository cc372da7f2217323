// The results of many files: a table to read, or JSON for a gradebook.

package check

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"turtlelife/game/internal/terminal"
)

// WriteTable writes a line for each result, and then the totals.
func WriteTable(w io.Writer, results []Result) {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "FILE\tRESULT\tCLICKING\tCONSTANT\tPERIODIC\tCOLOURS\tFADE\tNOTE")
	totals := map[Status]int{}
	for _, r := range results {
		totals[r.Status]++
		fmt.Fprintf(table, "%s\t%s\t", terminal.Plain(r.File), statusWords[r.Status])
		for _, l := range r.lines() {
			word := l.verdict()
			if l.part == unchecked || l.part.Status == Skipped {
				word = "-"
			}
			fmt.Fprintf(table, "%s\t", word)
		}
		fmt.Fprintln(table, terminal.Plain(r.note()))
	}
	_ = table.Flush() // a strings.Builder takes every write
	for row := range strings.Lines(text.String()) {
		fmt.Fprintln(w, strings.TrimRight(row, " \n"))
	}
	fmt.Fprintf(w, "\n%d pass, %d fail, %d cannot tell. Check one file by itself for its full report.\n",
		totals[Pass], totals[Fail], totals[Unknown])
}

// WriteJSON writes the results as a JSON list, one to a line.
func WriteJSON(w io.Writer, results []Result) error {
	lines := make([]string, len(results))
	for n, r := range results {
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

// note names the known mistakes or, with none, starts on the first explanation.
func (r Result) note() string {
	parts := []Part{r.Clicking, r.Constant, r.Periodic, r.Colours}
	if r.Program != nil {
		parts = []Part{*r.Program}
	}
	ids, reason := "", ""
	for _, part := range parts {
		if part.Mistake != "" && !strings.Contains(ids, part.Mistake) {
			ids += ", " + part.Mistake
		}
		if reason == "" && part.Status == r.Status {
			reason, _, _ = strings.Cut(part.Reason, ". ")
		}
	}
	if ids != "" {
		return ids[2:]
	}
	const longest = 60
	if letters := []rune(reason); len(letters) > longest {
		return string(letters[:longest-3]) + "..."
	}
	return strings.TrimSuffix(reason, ".")
}
