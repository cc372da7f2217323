// Package mark marks a whole class: submissions in, grades and feedback out.
// Package check gives the verdicts.
package mark

import (
	"context"
	"fmt"
	"io"
	"os"

	"turtlelife/game/mark/internal/handin"
	"turtlelife/game/mark/internal/worksheet"
)

// Options says what to mark, and how. Only Submissions and Out are needed.
type Options struct {
	Submissions string  // a zip or a folder
	Out         string  // the folder for the results
	Worksheet   string  // Moodle's grading worksheet
	Maximum     float64 // the top grade, where no worksheet gives it
	Python      string  // as in check.Options

	Progress func(done, total int) // counts the programs that have been run

	points   scheme
	columns  worksheet.Named
	noSearch bool // for lines, so that a benchmark can tell what that costs
}

// SetPoints changes the points of the parts in a list such as "constant=5,fade=0".
func (o *Options) SetPoints(list string) (err error) {
	o.points, err = o.points.with(list)
	return err
}

// SetColumns names the worksheet's columns, in a list such as "grade=Cijfer,max=6".
func (o *Options) SetColumns(list string) error {
	if o.columns == nil {
		o.columns = worksheet.Named{}
	}
	return o.columns.Set(list)
}

// A class is everything that the results are written from.
type class struct {
	options  Options
	sheet    *worksheet.Sheet // nil without one
	students []*student       // those who need a person are first
	alike    [][]*student     // whose files are the same but for comments and spacing
	notes    []string         // what else the marker should know
}

// Run marks the class, writes the results in o.Out, and sums them up on w.
//
// When it returns, even because ctx is done, it has ended the processes that it
// started and removed its temporary files. It writes all of the results or none.
func Run(ctx context.Context, o Options, w io.Writer) error {
	c := &class{options: o}
	if o.Worksheet != "" {
		sheet, err := worksheet.Read(o.Worksheet, worksheet.Options{Columns: o.columns, Maximum: o.Maximum})
		if err != nil {
			return err
		}
		c.sheet, c.notes = sheet, sheet.Notes
	}
	out, err := prepareOutput(o.Out, o.Submissions)
	if err != nil {
		return err
	}
	if err = c.mark(ctx); err == nil {
		err = out.write(ctx, c.files())
	}
	out.discard()
	if err == nil {
		c.writeSummary(w, out)
	}
	return err
}

func (c *class) mark(ctx context.Context) error {
	work, err := os.MkdirTemp("", "turtlelife-mark-")
	if err != nil {
		return fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	defer func() { _ = os.RemoveAll(work) }() // it holds only copies
	o := c.options
	handedIn, err := handin.Unpack(ctx, o.Submissions, work, []string{o.Worksheet, o.Out, work})
	if err != nil {
		return err
	}
	if err := c.enrol(handedIn); err != nil {
		return err
	}

	runs := &runs{}
	for _, s := range c.students {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		s.findPrograms(runs)
	}
	if err := runs.checkAll(ctx, o); err != nil {
		return err
	}
	maximum := o.Maximum
	if c.sheet != nil {
		maximum = c.sheet.Students[0].Maximum // for those who are not in it
	}
	for _, s := range c.students {
		s.choose()
		s.score(o.points, maximum)
	}
	c.sort()
	c.findAlike()
	c.addNotes()
	return nil
}

// files lists the results.
func (c *class) files() []outputFile {
	files := []outputFile{{"index.html", c.writePage}, {"marks.csv", c.writeMarks}, {"feedback.zip", c.writeFeedback}}
	if c.sheet != nil {
		files = append(files, outputFile{"worksheet.csv", c.writeWorksheet})
	}
	return files
}
