// turtlelife mark: a class's submissions in, grades and feedback out.

package cli

import (
	"errors"
	"strconv"

	"github.com/spf13/pflag"

	"turtlelife/game/internal/text/terminal"
	"turtlelife/game/mark"
)

var markCommand = command{
	name:    "mark",
	args:    "ZIP|DIR --out DIR",
	summary: "mark a whole class, from Moodle's zip or a folder",
	about: `Checks each student's program, and writes index.html, marks.csv and
feedback.zip. With --worksheet it also writes worksheet.csv, to upload to Moodle.
A student whom it cannot grade is listed under "needs a person", with no grade.

To choose a file, set or adjust a grade, or add a comment, fill in decisions.csv
in --out and run the same command again. --out remembers the students' files and
these options, so a later round may be given only what is new. A row of the
worksheet that a person has changed is never replaced.

The points are scaled to the maximum grade. The fade is a bonus, which never
takes a grade past the maximum. The default is
  ` + mark.DefaultPoints + `
A boundary that fails still earns half for right counting, a quarter for the
rule and a quarter for two passes. A program that one small edit mends earns
what the mended copy earns, less slip=1.

As in 'turtlelife check', a guard keeps each program to its own files, and off
the network. It is weaker on Windows and macOS than on Linux.`,
	example: "turtlelife mark submissions.zip --worksheet grades.csv --out marked\n" +
		"turtlelife mark class --out marked --points constant=5,periodic=3,fade=0",
	setup: func(flags *pflag.FlagSet) action {
		var o mark.Options
		flags.StringVar(&o.Out, "out", "", "write the results in `DIR`")
		flags.StringVar(&o.Worksheet, "worksheet", "", "fill in a copy of Moodle's grading worksheet, `FILE`")
		flags.StringVar(&o.Python, "python", "", "run programs with this `PYTHON`, not the one that check would use")
		allOrNothing := flags.Bool("all-or-nothing", false, "give a part all of its points or none, and allow no slip")
		flags.Func("points", "change some parts' points, in a `LIST` as above", o.SetPoints)
		flags.Func("columns", "name the worksheet's columns, in a `LIST`: grade=Nota,max=6", o.SetColumns)
		flags.Func("max", "the maximum grade is `N`, where no worksheet gives it", func(text string) (err error) {
			if o.Maximum, err = strconv.ParseFloat(text, 64); err != nil || !(o.Maximum > 0 && o.Maximum <= 10_000) {
				return errors.New("expected a number above 0, and up to 10000")
			}
			return nil
		})
		return func(c console, args []string) error {
			if o.Worksheet == "" && (flags.Changed("worksheet") || flags.Changed("columns")) {
				return usagef("expected --worksheet FILE, with the name of Moodle's grading worksheet")
			}
			if flags.Changed("all-or-nothing") {
				o.AllOrNothing = allOrNothing
			}
			return markClass(c, args, o)
		}
	},
}

func markClass(c console, args []string, o mark.Options) (err error) {
	if o.Submissions, err = atMostOne(args, "zip or folder"); err != nil {
		return err
	} else if o.Submissions == "" {
		return usagef("expected the name of Moodle's zip of submissions, or of a folder")
	} else if o.Out == "" {
		return usagef("expected --out DIR, the folder for the results")
	}
	o.Progress = terminal.Progress(c.stderr, "Checked")
	ctx, stop := interruptible()
	defer stop()
	if err = mark.Run(ctx, o, c.stdout); err != nil && ctx.Err() != nil {
		return errors.New("the marking was interrupted, and nothing was written")
	}
	return err
}
