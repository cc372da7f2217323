// decisions.csv: the marker's own file, which is written once and then only read.

package mark

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"turtlelife/game/internal/text/spell"
	"turtlelife/game/mark/internal/worksheet"
)

const decisionsFile = "decisions.csv"

var decisionColumns = []string{"student", "file", "grade", "adjust", "comment"}

// A ruling is a row of decisions.csv that has something filled in.
type ruling struct {
	line               int
	who, file, comment string
	grade, adjust      *float64 // at most one is set
	text               string   // all but who, to tell when it is changed
	used               bool
}

func (c *class) readDecisions() error {
	path := c.out.path(decisionsFile)
	if other := c.newerDecisions(); other != "" {
		return fmt.Errorf("%s is newer, and only %s is read; save it under that name as CSV UTF-8, or move it out of the folder", other, decisionsFile)
	} else if isMissing(path) && c.Decisions > 0 {
		return fmt.Errorf("it is gone, with its %s; put it back, or to drop them make one with only the header", count(c.Decisions, "decision"))
	}
	rows, err := readColumns(path, refuseLookalikes, decisionColumns...)
	if err != nil && !isMissing(path) {
		return err
	}
	for _, row := range rows {
		r := &ruling{line: row.line, who: row.cells["student"], file: row.cells["file"], comment: row.cells["comment"]}
		r.text = r.file + "/" + wordsSum(r.comment)
		if err := cmp.Or(r.readAmount(row, "grade", &r.grade), r.readAmount(row, "adjust", &r.adjust)); err != nil {
			return fmt.Errorf("line %d: %w", r.line, err)
		} else if r.grade != nil && r.adjust != nil {
			return fmt.Errorf("line %d: it has both a grade and an adjustment; empty one of them", r.line)
		} else if r.grade != nil || r.adjust != nil || r.file != "" || r.comment != "" {
			c.rulings = append(c.rulings, r)
		}
	}
	c.Decisions = len(c.rulings)
	return c.giveNearRulings()
}

func (r *ruling) readAmount(row namedCells, column string, amount **float64) error {
	if row.cells[column] == "" {
		return nil
	}
	x, err := worksheet.ParseNumber(row.cells[column])
	if err != nil {
		return fmt.Errorf("under %s, %w", column, err)
	}
	*amount, r.text = &x, r.text+column+number(x)
	return nil
}

var savedAs = regexp.MustCompile(`(?i)^decisions.*\.(csv|tsv|txt|xls[xmb]?|f?ods|numbers)$`)

// newerDecisions finds what a spreadsheet saved under another name, or in its own format.
func (c *class) newerDecisions() string {
	ours, missing := os.Stat(c.out.path(decisionsFile))
	others, _ := os.ReadDir(c.out.folder)
	for _, other := range others {
		if info, err := other.Info(); err == nil && savedAs.MatchString(other.Name()) && (missing != nil || info.ModTime().After(ours.ModTime())) &&
			fileSum(c.out.path(other.Name())) != fileSum(c.out.path(decisionsFile)) {
			return other.Name()
		}
	}
	return ""
}

var lookalike = regexp.MustCompile(`^(|marks?|late)$|grade|adjust|comment|file|point|score|penalt|bonus|feedback`)

// refuseLookalikes takes a column that is not read. It may be the marker's own, unless it seems meant for us.
func refuseLookalikes(header string, filled []string) error {
	if _, isClose := spell.Nearest(folded(header), decisionColumns[1:]); filled != nil && (isClose || lookalike.MatchString(folded(header))) {
		return fmt.Errorf("the column %q has %q in it, but only %s are read; call it one of those, or notes if it is only for you",
			header, filled[0], strings.Join(decisionColumns[1:], ", "))
	}
	return nil
}

type namedCells struct {
	line  int
	cells map[string]string
}

// readColumns reads some columns of a spreadsheet. It must have the first, and one of the others.
func readColumns(path string, checkOther func(header string, filled []string) error, names ...string) (rows []namedCells, err error) {
	var headers []string
	t, err := worksheet.ReadTable(path, func(t worksheet.Table) error {
		headers = nil
		for _, header := range t.Header {
			headers = append(headers, strings.TrimSuffix(folded(header), "s"))
		}
		if !slices.Contains(headers, names[0]) || len(headers) < 2 {
			return errors.New("no row has the headers " + strings.Join(names, ", "))
		}
		return nil
	})
	for _, line := range t.Lines {
		rows = append(rows, namedCells{line.Number, map[string]string{}})
	}
	for n, header := range t.Header {
		if first := slices.Index(headers, headers[n]); !slices.Contains(names, headers[n]) && checkOther != nil {
			err = cmp.Or(err, checkOther(header, t.Filled(n)))
		} else if first < n {
			err = cmp.Or(err, fmt.Errorf("columns %d and %d are both called %q", first+1, n+1, header))
		}
		for at, line := range t.Lines {
			rows[at].cells[headers[n]] = line.Cell(n)
		}
	}
	return rows, err
}

func (c *class) writeDecisions(w io.Writer) error {
	rows := [][]string{append(slices.Clone(decisionColumns), "first round")}
	for _, s := range c.Students {
		note := strings.TrimSuffix(s.outcome()+", "+s.grade, ", ")
		if s.standing == needsPerson {
			note = s.doubtForMarker()
		}
		rows = append(rows, []string{asText(s.label()), "", "", "", "", asText(note)})
	}
	return c.writeCSV(w, rows)
}
