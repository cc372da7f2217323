// Package mark marks a whole class, in rounds: submissions in, grades and feedback out.
// Package check gives the verdicts. Four rules keep a later round from undoing an earlier one:
//
//   - A row of the worksheet that a person has touched is theirs (row.go, sheet.go).
//   - The folder of results remembers the assignment (record.go, versions.go).
//   - In doubt, ask a person (settle.go).
//   - Like work gets like points (points.go).
package mark

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"

	"turtlelife/game/mark/internal/handin"
	"turtlelife/game/mark/internal/worksheet"
)

// A class is everything that the results are written from.
type class struct {
	record
	options    Options
	out        *output
	sheet      *worksheet.Sheet // nil without one
	isSheetNew bool             // no earlier round had this very file
	byID       map[string]*student
	rulings    []*ruling
	usual      worksheet.Usual
	exercises  []string     // that were marked, the commoner first
	alike      [][]*student // whose files are the same but for comments and spacing
	notes      []string     // what else the marker should know

	saved      savedRuns
	ran        int // programs, in this round
	laterRound bool
	changes    []string // in this round
}

// Run marks the class, writes the results in o.Out, and sums them up on w.
//
// When it returns, even because ctx is done, it has ended the processes that it
// started and removed its temporary files. It writes all of the results or none.
func Run(ctx context.Context, o Options, w io.Writer) (err error) {
	c := &class{options: o, byID: map[string]*student{}}
	if c.out, err = prepareOutput(o.Out, o.Submissions); err != nil {
		return err
	}
	defer c.out.discard()
	for _, step := range []func(context.Context) error{c.read, c.checkAll, c.grade, c.write} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	c.writeSummary(w)
	return nil
}

// read takes in what Out remembers, the submissions, the worksheet and the decisions.
func (c *class) read(ctx context.Context) error {
	o := c.options
	if err := c.readRecord(); err != nil {
		return err
	}
	handedIn, err := handin.Unpack(ctx, o.Submissions, c.out.draft, []string{o.Worksheet, o.Out, c.out.scratch})
	if err != nil {
		return err
	}
	if err := c.readSheet(handedIn); err != nil {
		return err
	}
	if err := c.enrol(handedIn); err != nil {
		return err
	}
	return c.inDecisions(c.readDecisions())
}

func (c *class) inDecisions(err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", c.out.path(decisionsFile), err)
	}
	return nil
}

// grade goes from verdicts to grades and notes.
func (c *class) grade(context.Context) error {
	maximum := c.Settings.Maximum
	for _, s := range c.Students {
		s.choose()
		maximum = cmp.Or(s.Row.Maximum, maximum) // for those who are not in the worksheet
	}
	c.exercises = c.findExercises()
	for _, s := range c.Students {
		exercise := cmp.Or(s.result().Exercise, append(c.exercises, "life")[0])
		s.score(c.Settings, cmp.Or(s.Row.Maximum, maximum, c.Settings.Points.total(exercise)))
		if err := c.decide(s); err != nil {
			return c.inDecisions(err)
		}
		c.settle(s)
	}
	if err := c.checkTypedMarks(); err != nil {
		return err
	}
	c.sort()
	for _, s := range c.Students {
		c.upload(s)
		c.remember(s)
	}
	if c.changes != nil {
		c.LastChanges = c.changes
	}
	c.findAlike()
	c.addNotes()
	return c.inDecisions(c.checkUnused())
}

// write ends with the files that replace another in place, since that cannot be taken back.
func (c *class) write(ctx context.Context) error {
	files := []outputFile{{"index.html", c.writePage}, {"marks.csv", c.writeMarks}, {"feedback.zip", c.writeFeedback}}
	if c.sheet != nil {
		files = append(files, outputFile{sheetFile, c.sheet.Write})
	}
	if isMissing(c.out.path(decisionsFile)) {
		files = append(files, outputFile{decisionsFile, c.writeDecisions})
	}
	if c.ran > 0 {
		files = append(files, outputFile{runsFile, c.saved.write})
	}
	c.Title = cmp.Or(c.Title, filepath.Base(c.options.Submissions))
	return c.out.write(ctx, append(files, outputFile{recordFile, c.writeRecord}))
}
