// The results of many files, as a table.

package check

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"turtlelife/game/check/internal/result"
	"turtlelife/game/internal/text/terminal"
	"turtlelife/game/internal/text/wrap"
)

// WriteTable writes a row for each result with its note below, and then the
// totals. It fits w's terminal, or else 80 columns.
func WriteTable(w io.Writer, results []Result) {
	width, isTerminal := terminal.Width(w)
	if !isTerminal {
		width = 80
	}
	totals := map[Status]int{}
	var life, lab []Result
	for _, r := range results {
		totals[r.Status]++
		if r.Exercise == result.LightsOut {
			lab = append(lab, r)
		} else {
			life = append(life, r)
		}
	}
	writeRows(w, life, width)
	writeRows(w, lab, width)
	fmt.Fprintf(w, "%d pass, %d fail, %d cannot tell. Check one file by itself for its full report.\n",
		totals[Pass], totals[Fail], totals[Unknown])
}

// writeRows writes the table of one exercise.
func writeRows(w io.Writer, results []Result, width int) {
	if len(results) == 0 {
		return
	}
	header := []string{"FILE", "RESULT"}
	for _, p := range tableParts(results[0]) {
		header = append(header, strings.ToUpper(p.Key))
	}
	rows := [][]string{header}
	for _, r := range results {
		rows = append(rows, tableRow(r))
	}
	widths := columnWidths(rows, width)
	for n, row := range rows {
		if ansi.StringWidth(row[0]) > widths[0] {
			fmt.Fprintln(w, row[0])
			row[0] = ""
		}
		line := ""
		for column, cell := range row {
			line += wrap.Pad(cell, widths[column]+columnGap)
		}
		fmt.Fprintln(w, strings.TrimRight(line, " "))
		if n > 0 {
			for _, line := range wrap.Words(terminal.Plain(note(results[n-1])), min(width, 100)-4) {
				fmt.Fprintln(w, "    "+line)
			}
		}
	}
	fmt.Fprintln(w)
}

const columnGap = 2

func tableParts(r Result) []NamedPart {
	return slices.DeleteFunc(r.Parts(), func(p NamedPart) bool { return p.Advisory })
}

func tableRow(r Result) []string {
	row := []string{terminal.Plain(r.File), r.Status.Words()}
	for _, p := range tableParts(r) {
		switch {
		case p.Status == Pass || p.Status == Fail:
			row = append(row, p.Verdict())
		case p.Status == Unknown && !p.IsUnchecked():
			row = append(row, "?")
		default:
			row = append(row, "-")
		}
	}
	return row
}

// columnWidths gives the names what room the verdicts leave. A longer name gets a line to itself.
func columnWidths(rows [][]string, room int) []int {
	widths := make([]int, len(rows[0]))
	for column := 1; column < len(widths); column++ {
		for _, row := range rows {
			widths[column] = max(widths[column], len(row[column]))
		}
		room -= columnGap + widths[column]
	}
	widths[0] = len(rows[0][0])
	for _, row := range rows {
		if name := ansi.StringWidth(row[0]); name <= room {
			widths[0] = max(widths[0], name)
		}
	}
	return widths
}

// note names the known mistakes or, with none, gives the first explanation.
func note(r Result) string {
	parts := r.Parts()
	if r.Program != nil {
		parts = []NamedPart{{Part: *r.Program}}
	}
	var ids []string
	reason := ""
	for _, p := range parts {
		if p.Bonus || p.Status != r.Status {
			continue
		}
		if p.Mistake != "" && p.Error == "" && !slices.Contains(ids, p.Mistake) {
			ids = append(ids, p.Mistake)
		}
		if reason == "" {
			reason = strings.TrimSpace(p.Reason + " " + p.Hint)
		}
	}
	switch {
	case len(ids) > 0:
		return strings.Join(ids, ", ")
	case r.Status == Pass:
		return strings.Join(append([]string{reason}, r.Warnings...), " ")
	}
	return reason
}
