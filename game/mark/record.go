// What one round leaves for the next.

package mark

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const recordFile, recordVersion = ".rounds.json", 2

// A record is saved as JSON, with the exported fields of all that it holds. Every later release must read it.
type record struct {
	Version  int
	Title    string
	Settings Settings
	Students []*student // those who need a person are first
	InGroups bool       // they hand in as groups

	Semicolons, DecimalComma bool // as the marker's spreadsheet has them

	Names       map[string]bool   // all that decisions.csv could name in some round, folded
	Decisions   int               // how many it had
	SheetSum    string            // of worksheet.csv as it was written
	SheetSaved  time.Time         // of the last worksheet that was given
	LastChanges []string          // of the last round that had any
	Older       map[string]*older `json:",omitempty"` // what version 1 knew of students who have not been met since
}

func (c *class) readRecord() error {
	path := c.out.path(recordFile)
	data, err := os.ReadFile(path)
	var head struct{ Version int }
	switch err = cmp.Or(err, json.Unmarshal(data, &head)); {
	case errors.Is(err, fs.ErrNotExist), err == nil && head.Version == 0:
		if err := c.upgrade(data); err != nil {
			return err
		}
	case err == nil && head.Version > recordVersion:
		return fmt.Errorf("%s was written by a later release of turtlelife; go on with that one", path)
	case cmp.Or(err, json.Unmarshal(data, &c.record)) != nil:
		return fmt.Errorf("%s, the record of earlier rounds, cannot be read; put back a copy of it, or start again with another --out", path)
	}
	for _, s := range c.where(func(s *student) bool { return s.ID != "" }) {
		c.byID[s.ID] = s
	}
	c.laterRound = len(c.Names) > 0
	c.Version, c.Names, c.Settings = recordVersion, merged(c.Names, nil), c.Settings.with(c.options.Settings)
	return c.Settings.Points.check()
}

func (c *class) writeRecord(w io.Writer) error {
	c.SheetSum = fileSum(filepath.Join(c.out.draft, sheetFile))
	return json.NewEncoder(w).Encode(c.record)
}

// remember notes what has changed for a student since the last round.
func (c *class) remember(s *student) {
	for _, name := range slices.Concat(s.names(), mistakeNames(s.result()), []string{s.Row.Group}) {
		c.Names[folded(name)] = folded(name) != ""
	}
	now := cmp.Or(s.grade, noGrade)
	if s.standing == leftAlone {
		now = cmp.Or(s.Last, now)
	} else if isNew := s.Files != "" && s.files != s.Files; c.laterRound && (now != s.Last || isNew) {
		change := fmt.Sprintf("%s: %s, was %s", s.label(), cmp.Or(s.grade, string(needsPerson)), cmp.Or(s.Last, "not marked"))
		if isNew {
			change += "; their files are new"
		}
		c.changes = append(c.changes, change+".")
	}
	s.Last, s.Files = now, s.files
}

const noGrade = "no grade"

func checksum(text string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(text))) }

// fileSum is empty for a file that cannot be read.
func fileSum(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	sum := sha256.New()
	_, err = io.Copy(sum, file)
	if cmp.Or(err, file.Close()) != nil {
		return ""
	}
	return fmt.Sprintf("%.8x", sum.Sum(nil))
}
