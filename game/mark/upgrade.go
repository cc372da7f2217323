// Going on from a folder that fad361b wrote, with a record of version 1, or 45fb296, with none.

package mark

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"turtlelife/game/mark/internal/handin"
	"turtlelife/game/mark/internal/worksheet"
)

// older is what version 1 knew of a student, who is found by their id or else their name.
type older struct {
	Written   []string // each grade that a round gave; and the checksums of comments with decisions, and of 45fb296's
	Last      string   // the last round's grade
	Files     string   // the digest of their files in that round
	Decision  string   // the checksum of all that a person had said about them
	DecidedOn string   // the digest of their files when that was said

	// These are set by the first round since.
	Ruling, NewFiles string
}

func (c *class) upgrade(data []byte) error {
	old := struct {
		Students map[string]*older
		Names    map[string]bool
	}{map[string]*older{}, map[string]bool{}}
	if err := json.Unmarshal(data, &old); data != nil && err != nil {
		return fmt.Errorf("%s cannot be read: %w", c.out.path(recordFile), err)
	}
	c.Older, c.Names = old.Students, old.Names
	for _, o := range c.Older {
		o.Files, o.DecidedOn = shortened(o.Files), shortened(o.DecidedOn)
	}
	if c.options.Worksheet == "" && !isMissing(c.out.path(sheetFile)) {
		return errors.New("the earlier rounds in this --out had a worksheet, and an older turtlelife kept no copy; give it with --worksheet")
	}
	c.learnSettings(data != nil)
	if data == nil {
		folders, _ := fs.Glob(os.DirFS(c.out.folder), "earlier-*")
		for _, folder := range append(folders, ".") {
			c.learnGrades(c.out.path(folder))
		}
	}
	return nil
}

func shortened(digest string) string {
	return cmp.Or(digest[:min(len(digest), handin.DigestLength)], noFiles)
}

var (
	pagesPoints = regexp.MustCompile(`(?m)^<p class="quiet">Points for .*`)
	partsPoints = regexp.MustCompile(`(?:[:,] (\w+)(?: boundary| \(bonus\))?|One (slip) costs) (\d+(?:\.\d+)?)`)
	unsealed    = regexp.MustCompile(`^(Marked |Not marked automatically\. )`) // starts a comment of 45fb296's
)

// learnSettings reads the last round's options from its results.
func (c *class) learnSettings(hasRecord bool) {
	page, _ := os.ReadFile(c.out.path("index.html"))
	words := string(pagesPoints.Find(page))
	c.Settings = Settings{Points: scheme{}, AllOrNothing: new(hasRecord && words != "" && !strings.Contains(words, "One slip"))}
	for _, match := range partsPoints.FindAllStringSubmatch(words, -1) {
		if worth, _ := strconv.ParseFloat(match[3], 64); worth != defaultScheme[match[1]+match[2]] {
			c.Settings.Points[match[1]+match[2]] = worth
		}
	}
	if !isMissing(c.out.path(sheetFile)) { // the worksheet gives the maximum
		return
	}
	marks, _ := readColumns(c.out.path("marks.csv"), nil, "id", "maximum")
	for _, row := range marks {
		if maximum, _ := worksheet.ParseNumber(row.cells["maximum"]); maximum != c.Settings.Points.total("life") {
			c.Settings.Maximum = maximum
		}
	}
}

// learnGrades reads the grades and comments of a round that left no record.
func (c *class) learnGrades(folder string) {
	marks, _ := readColumns(filepath.Join(folder, "marks.csv"), nil, "id", "name", "result", "grade", "note")
	for _, row := range marks {
		key := cmp.Or(row.cells["id"], row.cells["name"])
		o := cmp.Or(c.Older[key], &older{})
		if o.Last, o.Files = noGrade, ""; strings.Contains(row.cells["note"], noSubmission) {
			o.Files = noFiles
		}
		if grade, err := worksheet.ParseNumber(row.cells["grade"]); err == nil {
			if o.Last = number(grade); row.cells["result"] != string(kept) {
				o.Written = append(o.Written, o.Last)
			}
		}
		c.Older[key], c.Names[folded(row.cells["name"])] = o, true
	}
	sheet, err := worksheet.Read(filepath.Join(folder, sheetFile), worksheet.Options{Columns: c.options.Columns, Maximum: c.options.Maximum})
	if err != nil {
		return
	}
	for _, row := range sheet.Rows {
		if o := c.Older[row.ID]; o != nil && row.ForUpload && unsealed.MatchString(row.Comment) {
			o.Written = append(o.Written, olderWordsSum(row.Comment))
		}
	}
}

// meetOlder gives a new student what version 1 knew of them.
func (c *class) meetOlder(s *student, key string) {
	if o := c.Older[key]; o != nil {
		s.Older, s.Last, s.Files = o, o.Last, o.Files
		if o.hadDecision() { // it counts as made about these, which may be older still
			s.spokenOf = o.DecidedOn
		}
		delete(c.Older, key)
	}
}

func (o *older) hadDecision() bool { return o.Decision != "" && o.Decision != olderSum("") }

func olderSum(text string) string { return checksum(text)[:6] }

func olderWordsSum(comment string) string { return olderSum(folded(html.UnescapeString(comment))) }

// sealed matches a comment of fad361b's, which ends with checksums of itself and of its grade.
var sealed = regexp.MustCompile(`(?s)^(.*)\[turtlelife (and marker )?(\w+)-?(\w*)\]$`)

// wrote reports whether an older release wrote a comment, and whether it wrote this grade with it.
func (o *older) wrote(e entry) (comment, both bool) {
	o = cmp.Or(o, &older{})
	comment, gradeSum := slices.Contains(o.Written, olderWordsSum(e.Comment)), ""
	if match := sealed.FindStringSubmatch(e.Comment); match != nil { // what came from another folder's decisions is a person's here
		comment, gradeSum = match[3] == olderWordsSum(match[1]) && (match[2] == "" || slices.Contains(o.Written, match[3])), match[4]
	}
	isItsGrade := func(grade string) bool { return e.hasGrade(grade) && (gradeSum == "" || gradeSum == olderSum(grade)) }
	hasNone := e.Grade == "" && (gradeSum == "" || gradeSum == olderSum("0"))
	return comment, (comment || e.Comment == "") && (hasNone || gradeSum == olderSum(e.Grade) || slices.ContainsFunc(o.Written, isItsGrade))
}

// askAfterUpgrade holds back a grade that may be lower only because an older release remembered less, or added up otherwise.
func (s *student) askAfterUpgrade(grade float64) {
	o, d := s.Older, s.decision
	if o.NewFiles == "" {
		o.Ruling, o.NewFiles = s.Ruling, s.files
	}
	last, err := strconv.ParseFloat(o.Last, 64)
	switch {
	case err != nil || o.Ruling != s.Ruling || o.NewFiles != s.files || d.grade != nil:
	case o.hadDecision() && d.own && d.amounts > 1 && grade != last:
		s.ask("Adjustments now add up, which turns the %g of an older turtlelife into %g. To accept that, change their comment in %s.", last, grade, decisionsFile)
	case o.Files != s.files && o.Files != "" && !d.own && grade < last:
		s.ask("An older turtlelife gave %g to other files, and kept no copy of them. If those are newer, mark them again.", last)
	}
}
