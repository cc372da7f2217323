// The results of many files, as a table.

package check

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"turtlelife/game/check/internal/result"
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
		fmt.Fprintf(table, "%s\t%s\t", terminal.Plain(r.File), r.Status.Words())
		for _, l := range r.Parts() {
			if l.Advisory {
				continue
			}
			word := l.Verdict()
			if l.Part == result.Unchecked || l.Status == Skipped {
				word = "-"
			}
			fmt.Fprintf(table, "%s\t", word)
		}
		fmt.Fprintln(table, terminal.Plain(note(r)))
	}
	_ = table.Flush() // a strings.Builder takes every write
	for row := range strings.Lines(text.String()) {
		fmt.Fprintln(w, strings.TrimRight(row, " \n"))
	}
	fmt.Fprintf(w, "\n%d pass, %d fail, %d cannot tell. Check one file by itself for its full report.\n",
		totals[Pass], totals[Fail], totals[Unknown])
}

// note names the known mistakes or, with none, starts on the first hint or explanation.
func note(r Result) string {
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
			reason, _, _ = strings.Cut(cmp.Or(part.Hint, part.Reason), ". ")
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
